"""Parses a `samconfig` file, or a file that it includes."""

import warnings
from typing import Any

from cfnlint_asg.deployment.file_versions import FileVersion
from cfnlint_asg.deployment.project.cfn_asg_toml import read_toml
from cfnlint_asg.deployment.project.file_role_detection import SAM_SUFFIXES
from cfnlint_asg.deployment.project.project_files_base_class import Project
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.text_file_reader import EmptyFileError
from cfnlint_asg.inputs.yaml_and_json_parsing import parse
from cfnlint_asg.inputs.yaml_event_tree_builder import DATA


def read_sam_document(project: Project, name: str) -> Any:
    """Parse a file as TOML or YAML, according to its suffix. Return None for an empty file."""
    version = project.version(name)
    if version is None:
        raise InputError(project.file(name), "does not exist")
    if not name.endswith(SAM_SUFFIXES):
        raise InputError(version.path, "is not a .toml, .yaml or .yml file, so the SAM CLI rejects it")
    if isinstance(version.error, EmptyFileError):
        return None
    return read_toml(version) if name.endswith(".toml") else _read_yaml(version)


def _read_yaml(version: FileVersion) -> Any:
    """Parse YAML 1.2 with ruamel.yaml, as the SAM CLI does. Its types decide how each value is spelt."""
    from ruamel.yaml import YAML  # slow to import, and most projects use TOML
    from ruamel.yaml.constructor import DuplicateKeyError

    text = version.readable_text()
    parse(text, version.path, DATA)  # enforces the limits, and describes a syntax error without quoting it
    try:
        # The warnings and errors of ruamel.yaml quote the file, which may hold secrets.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return YAML().load(text)
    except Exception as error:  # an invalid number or date raises one of several built-in errors
        mark = getattr(error, "problem_mark", None)
        place = f"line {mark.line + 1}: " if mark else ""
        problem = "a key is repeated" if isinstance(error, DuplicateKeyError) else "the SAM CLI rejects it"
        raise InputError(version.path, f"is not one valid YAML 1.2 document: {place}{problem}") from None
