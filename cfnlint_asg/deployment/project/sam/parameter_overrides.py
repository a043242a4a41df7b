"""Reads SAM's `parameter_overrides`, which can be a string of pairs, a mapping, a file or a list of these."""

import posixpath
import re
from typing import Any, NamedTuple

from cfnlint_asg.deployment.aws_cli_parameter_shorthand import KEY, VALUE
from cfnlint_asg.deployment.parameter_file_markers import FILE_PREFIX
from cfnlint_asg.deployment.project.project_files_base_class import Project
from cfnlint_asg.deployment.project.sam.samconfig_parser import read_sam_document
from cfnlint_asg.inputs import InputError

_INCLUDE = "$include"
_NAME = r"""([A-Za-z0-9"']+)"""
# Only a space or a double quote ends an unquoted value. A line break does not.
_TEXT = r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:\\.|[^ "\\])+)"""
_LONG_PAIR = re.compile(f"{KEY}={_NAME},{VALUE}={_TEXT}")
_SHORT_PAIR = re.compile(f" {_NAME}={_TEXT}")


class _SamParameterOverrideValue(NamedTuple):
    text: str
    file: str


_OverrideValues = dict[str, _SamParameterOverrideValue]


class SamParameterOverrides:
    """The overrides of one environment. Reading continues after a fault, to find every included file."""

    def __init__(self, project: Project, config: str, written: Any) -> None:
        self._project, self._config = project, config
        self._included: dict[str, _OverrideValues] = {}
        self._open_files: set[str] = set()
        self.faults: list[str] = []
        """Why the values cannot be used. No fault quotes a value."""
        settings = self._settings(written, config)
        self.values = {name: setting.text for name, setting in settings.items()}
        self.sources = {name: setting.file for name, setting in settings.items()}
        """The file that gives each value."""
        self.files = tuple(self._included)
        """The included files, including files that are missing or cannot be read."""

    def _settings(self, written: Any, file: str) -> _OverrideValues:
        """Read overrides and remove one pair of quotes, as the SAM CLI does at each level of inclusion."""
        entries = {} if written == "" else self._entries(written, file)
        return {
            _unquoted(name): value._replace(text=_unquoted(value.text)) for name, value in entries.items()
        }

    def _entries(self, written: Any, file: str) -> _OverrideValues:
        """Read overrides in any form. If a parameter has two values, the later value wins."""
        if isinstance(written, list):
            return {name: value for item in written for name, value in self._entries(item, file).items()}
        if isinstance(written, dict):
            return self._of_mapping(written, file)
        if isinstance(written, str) and written.startswith(FILE_PREFIX):
            return self._of_file(written.removeprefix(FILE_PREFIX), file)
        if isinstance(written, str):
            return self._of_string(written, file)
        if written is not None:
            self._reject(file, "has an entry that is not a string, a list or a mapping")
        return {}

    def _of_string(self, written: str, file: str) -> _OverrideValues:
        """Read a string of pairs.

        Text between the pairs is dropped. `KEY=VALUE` pairs are dropped too if any pair has the long form.
        """
        text = f" {written.strip()}"
        pairs = _LONG_PAIR.findall(text) or _SHORT_PAIR.findall(text)
        if not pairs:
            self._reject(file, "has a string without any KEY=VALUE pair")
        return {name: _SamParameterOverrideValue(value, file) for name, value in pairs}

    def _of_mapping(self, written: dict[Any, Any], file: str) -> _OverrideValues:
        if KEY in written or isinstance(written.get("Parameters"), dict | list):
            self._add_fault(
                file, "has values in the AWS CLI's or CodePipeline's form, which the SAM CLI ignores"
            )
        entries: _OverrideValues = {}
        for name, value in written.items():
            if name != _INCLUDE:
                entries[str(name)] = _SamParameterOverrideValue(_text_of(value), file)
            elif isinstance(value, str | list):
                entries |= self._settings(value, file)
            elif value is not None:
                self._reject(file, f"has an {_INCLUDE} that is not a string or a list")
        return entries

    def _of_file(self, path: str, includer: str) -> _OverrideValues:
        """Read an included file, assuming that `sam deploy` runs in the folder of the `samconfig` file."""
        scope = self._project.scope(self._config)
        name = self._project.within(scope, posixpath.join(posixpath.dirname(includer), path))
        if name is None:
            self._add_fault(includer, "includes a file outside the project")
            return {}
        if name in self._open_files:
            self._reject(name, "includes itself")
        elif name not in self._included:
            self._included[name] = {}
            self._open_files.add(name)
            self._included[name] = self._settings(self._document(name), name)
            self._open_files.remove(name)
        return self._included[name]

    def _document(self, name: str) -> Any:
        try:
            return self._project.read_once(read_sam_document, name)
        except InputError as error:
            self._add_fault(name, error.cause)
            return None

    def _reject(self, file: str, fault: str) -> None:
        self._add_fault(file, f"{fault}, so the SAM CLI rejects it")

    def _add_fault(self, file: str, fault: str) -> None:
        self.faults.append(f"{'the setting' if file == self._config else self._project.file(file)} {fault}")


def _text_of(value: Any) -> str:
    """Convert a value with Python's `str`, as the SAM CLI does. A boolean becomes `True` or `False`."""
    if isinstance(value, list):
        return ",".join(str(item).strip() for item in value if item is not None and item != "")
    return "" if value is None else str(value)


def _unquoted(text: str) -> str:
    if text.startswith(("'", '"')) and text.endswith(text[0]):
        text = text[1:-1]
    return re.sub(r"""\\([ "'])""", r"\1", text)
