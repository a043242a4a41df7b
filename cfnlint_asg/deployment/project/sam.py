"""`samconfig.toml`: one stack for each environment that can be deployed."""

import posixpath
import re
from collections.abc import Iterator
from typing import Any

from cfnlint_asg.cloudformation.syntax import as_dict, text_of, value_at
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.cloudformation.values.inputs import is_region, parameter_texts
from cfnlint_asg.deployment.project.config import read_toml
from cfnlint_asg.deployment.project.files import Project
from cfnlint_asg.deployment.project.kinds import SAM_CONFIGS
from cfnlint_asg.deployment.stack import Declaration
from cfnlint_asg.deployment.versions import Version
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.documents import parse_document

_TEMPLATES = ("template.yaml", "template.yml", "template.json")
_BUILD_FOLDER = ".aws-sam/"
_WORD = r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:\\.|[^\s"\\])*)"""
_OVERRIDE = re.compile(
    rf"""(?:ParameterKey=["']?(\w+)["']?,ParameterValue|["']?(\w+)["']?)={_WORD}(?:\s+|$)"""
)


def sam_stacks(project: Project, name: str, version: Version) -> Iterator[Declaration]:
    folder, base = posixpath.split(name)
    if any(project.version(posixpath.join(folder, one)) for one in SAM_CONFIGS[: SAM_CONFIGS.index(base)]):
        return
    is_toml = base == SAM_CONFIGS[0]
    document = read_toml(version) if is_toml else parse_document(version.readable_text(), version.path)
    sections = {
        str(environment): [as_dict(value_at(commands, (one, "parameters"))) for one in ("global", "deploy")]
        for environment, commands in as_dict(document).items()
    }
    for environment, (shared, deploy) in sections.items():
        options = shared | deploy
        # `sam init` writes a default environment, which a project with others often never deploys.
        is_idle = environment == "default" and options.keys().isdisjoint(
            ("stack_name", "parameter_overrides")
        )
        if not options or (is_idle and sum(any(parts) for parts in sections.values()) > 1):
            continue
        stack_name, region = text_of(options.get("stack_name")), text_of(options.get("region"))
        place = f"the parameter_overrides of {quoted(environment)}"
        yield Declaration(
            source=name,
            name=stack_name or f"{name}:{environment}",
            template=_template(project, name, options),
            is_deployed_name=bool(stack_name),
            parameters=_overrides(options.get("parameter_overrides", ""), version.path, place),
            region=region if region and is_region(region) else None,
        )


def _template(project: Project, name: str, options: dict[str, Any]) -> str:
    """What `sam build` has made of a template is not what the user edits."""
    folder, given = posixpath.dirname(name), text_of(options.get("template_file", options.get("template")))
    paths = [given] if given and _BUILD_FOLDER not in given else _TEMPLATES
    names = [project.within(project.scope(name), posixpath.join(folder, path)) for path in paths]
    found = next((one for one in names if one and project.version(one)), names[0])
    if found is None:
        raise InputError(project.file(name), "its template is outside the project")
    return found


def _overrides(given: Any, source: str, place: str) -> dict[str, str]:
    if isinstance(given, dict):
        return parameter_texts(given)
    if isinstance(given, list):
        return {key: value for item in given for key, value in _overrides(item, source, place).items()}
    text, start, values = str(given).strip(), 0, {}
    while start < len(text):
        found = _OVERRIDE.match(text, start)
        if found is None:
            raise InputError(source, f"{place} are not KEY=VALUE pairs; quote a value that has a space")
        value, start = found[3], found.end()
        is_quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "\"'"
        values[found[1] or found[2]] = re.sub(r"""\\([ "'])""", r"\1", value[1:-1] if is_quoted else value)
    return values
