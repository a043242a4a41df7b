"""`samconfig.toml`: one stack for each environment that can be deployed."""

import posixpath
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from cfnlint_asg.cloudformation.syntax import as_dict, text_of, value_at
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.cloudformation.values.inputs import is_region, parameter_texts
from cfnlint_asg.deployment.parameter_words import FILE_PREFIX
from cfnlint_asg.deployment.project.config import read_toml
from cfnlint_asg.deployment.project.files import Project
from cfnlint_asg.deployment.project.kinds import SAM_CONFIGS
from cfnlint_asg.deployment.stack import Declaration
from cfnlint_asg.deployment.versions import Version
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.documents import parse_document

_TEMPLATES = ("template.yaml", "template.yml", "template.json")
_BUILD_FOLDER = ".aws-sam/"
_WORD = r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?!["'])(?:\\.|[^\s\\])*)"""
_OVERRIDE = re.compile(
    rf"""(?:ParameterKey=["']?(\w+)["']?,ParameterValue|["']?(\w+)["']?)={_WORD}(?:\s+|$)"""
)


def sam_stacks(project: Project, name: str, version: Version) -> Iterator[Declaration]:
    folder, base = posixpath.split(name)
    preferred = SAM_CONFIGS[: SAM_CONFIGS.index(base)] if base in SAM_CONFIGS else ()
    if any(project.version(posixpath.join(folder, one)) for one in preferred):
        return
    is_toml = base.endswith(".toml")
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
        files: list[str] = []
        overrides = _overrides(
            options.get("parameter_overrides", ""), partial(_in_file, project, name, files)
        )
        if overrides is None:
            raise InputError(
                version.path, f"the parameter_overrides of {quoted(environment)} are not understood"
            )
        yield Declaration(
            source=name,
            name=stack_name or f"{name}:{environment}",
            template=_template(project, name, options),
            is_deployed_name=bool(stack_name),
            parameters=overrides,
            other_files=tuple(files),
            environment=environment,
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


def _in_file(project: Project, config: str, files: list[str], path: str) -> Any:
    name = project.within(project.scope(config), posixpath.join(posixpath.dirname(config), path))
    version = project.version(name) if name else None
    if name is None or version is None:
        return None
    files.append(name)
    return (
        read_toml(version)
        if path.endswith(".toml")
        else parse_document(version.readable_text(), version.path)
    )


def _overrides(given: Any, read: Callable[[str], Any] | None) -> dict[str, str] | None:
    """None for a form that is not understood. A file that they name cannot name another."""
    if isinstance(given, dict):
        return parameter_texts(given)
    if isinstance(given, list):
        parts = [_overrides(item, read) for item in given]
        return (
            None if None in parts else {key: value for part in parts for key, value in (part or {}).items()}
        )
    if not isinstance(given, str):
        return None
    text, start, values = given.strip(), 0, {}
    if text.startswith(FILE_PREFIX):
        return _overrides(read(text.removeprefix(FILE_PREFIX)), None) if read else None
    while start < len(text):
        found = _OVERRIDE.match(text, start)
        if found is None:
            return None
        value, start = found[3], found.end()
        is_quoted = value[:1] in ("'", '"')
        values[found[1] or found[2]] = re.sub(r"""\\([ "'])""", r"\1", value[1:-1] if is_quoted else value)
    return values
