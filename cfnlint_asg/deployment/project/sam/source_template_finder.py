"""Finds the source template of a SAM environment: the file that the user edits, not SAM's build output."""

import posixpath
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import text_of
from cfnlint_asg.deployment.project.project_files_base_class import Project, is_in
from cfnlint_asg.deployment.project.sam.samconfig_command_options import options_of
from cfnlint_asg.inputs import InputError

_DEFAULT_NAMES = ("template.yaml", "template.yml", "template.json")
_WORK_FOLDER = ".aws-sam"
_BUILD_FOLDER = f"{_WORK_FOLDER}/build"


def template_of(project: Project, config: str, environment: Any, default_environment: Any) -> str:
    """Return the name of an environment's template in the project. The file does not have to exist."""
    folder, scope = posixpath.dirname(config), project.scope(config)
    paths = _candidates(environment, default_environment)
    names = [project.within(scope, posixpath.join(folder, path)) for path in paths]
    found = next((name for name in names if name and project.version(name)), names[0])
    if found is None:
        raise InputError(project.file(config), "its template is outside the project")
    return found


def _candidates(environment: Any, default_environment: Any) -> list[str]:
    """Return the possible template paths, tracing back from `sam deploy` through `package` to `build`."""
    deploy, package, build = (options_of(environment, command) for command in ("deploy", "package", "build"))
    build_folder = _path(build, "build_dir") or _BUILD_FOLDER
    path = _template_path(deploy)
    if path and path == _path(package, "output_template_file"):
        path = _template_path(package)
    if path and not is_in(path, [build_folder]) and _WORK_FOLDER not in path.split("/"):
        return [path]
    # Unless it is given a template, `sam deploy` finds only what was built into the default folder.
    if (path or build_folder == _BUILD_FOLDER) and (source := _template_path(build)):
        return [source]
    # A project often builds once, without --config-env, and deploys the result to each environment.
    return [*_DEFAULT_NAMES, *filter(None, [_template_path(options_of(default_environment, "build"))])]


def _template_path(options: dict[str, Any]) -> str | None:
    return _path(options, "template_file") or _path(options, "template")


def _path(options: dict[str, Any], key: str) -> str | None:
    text = text_of(options.get(key))
    return posixpath.normpath(text.replace("\\", "/")) if text else None
