"""Reads and writes the baseline file. `schemas/baseline.json` describes its format."""

import json
import os
import re
import shutil
import signal
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from cfnlint_asg.check.baseline_when_clauses import BaselineParameterTest
from cfnlint_asg.check.result import BaselineEntry
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.json_and_yaml_data_loader import is_json, json_document, validate
from cfnlint_asg.inputs.text_file_reader import MAX_DATA_BYTES, EmptyFileError, read_text

FORMAT = 1


@contextmanager
def _termination_deferred() -> Iterator[None]:
    """Defer SIGTERM and SIGHUP, which would end the process without cleaning up. Windows sends neither."""
    if sys.platform == "win32":
        yield
        return
    previous = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM, signal.SIGHUP})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous)


class BaselineFile:
    """The entries of a baseline file, keyed by template.

    Template paths are relative to the baseline's own folder, so that the baseline works in any clone and from
    any working directory.
    """

    def __init__(self, path: str) -> None:
        self.path, self._real_path = path, os.path.realpath(path)
        self._folder = os.path.dirname(self._real_path)
        self.entries: defaultdict[str, set[BaselineEntry]] = defaultdict(set)

    @classmethod
    def read(cls, path: str) -> "BaselineFile":
        baseline = cls(path)
        for name, template in _read_document(path)["templates"].items():
            baseline.entries[name] = {_parse_entry(name, one) for one in template["findings"]}
        return baseline

    @classmethod
    def to_rewrite(cls, path: str) -> "BaselineFile":
        """Read the baseline in order to replace it, or start a new one if the file is missing or empty.

        Any other file is rejected, so that a mistyped command cannot overwrite a template.
        """
        try:
            return cls.read(path) if os.path.exists(path) else cls(path)
        except EmptyFileError:
            return cls(path)
        except InputError as error:
            raise InputError(path, f"{error.cause}; it is not overwritten, so repair or delete it") from error

    def name_of(self, file: str) -> str:
        return os.path.relpath(os.path.realpath(file), self._folder).replace(os.sep, "/")

    def path_of(self, name: str) -> str:
        return os.path.normpath(os.path.join(self._folder, name))

    @_termination_deferred()
    def write(self) -> None:
        """Replace the file atomically, by writing a temporary file and renaming it."""
        temporary = f"{self._real_path}.{os.urandom(4).hex()}.tmp"
        try:
            with open(temporary, "x", encoding="ascii", newline="\n") as file:
                file.write(self._format())
                file.flush()
                os.fsync(file.fileno())
            if os.path.exists(self._real_path):
                shutil.copymode(self._real_path, temporary)
            os.replace(temporary, self._real_path)
        except OSError as error:
            raise InputError(self.path, f"cannot be written: {error.strerror}") from error
        finally:
            with suppress(FileNotFoundError, NotADirectoryError):
                os.unlink(temporary)

    def _format(self) -> str:
        """Return the JSON text, with two fixed lines before and after the entries of each template.

        Git cannot merge edits to adjacent lines, so this lets branches that change different templates merge.
        """
        blocks = []
        for name, entries in sorted(self.entries.items()):
            lines = ",".join(f"\n        {line}" for line in sorted(map(_format_entry, entries)))
            blocks.append(f'\n    {json.dumps(name)}: {{\n      "findings": [{lines}\n      ]\n    }}')
        return f'{{\n  "format": {FORMAT},\n  "templates": {{{",".join(blocks)}\n  }}\n}}\n'


def _parse_entry(file: str, fields: dict[str, Any]) -> BaselineEntry:
    when = tuple(
        tuple(
            BaselineParameterTest(name, test, tuple(values))
            for name in case
            for test, values in case[name].items()
        )
        for case in fields.get("when", [{}])
    )
    names = ("id", "logical_id", "fingerprint", "stack", "given", "place", "region")
    texts = {name: fields[name] for name in names if name in fields}
    items, declared_in = (tuple(fields.get(name, ())) for name in ("items", "declared_in"))
    return BaselineEntry(file, **texts, when=when, items=items, declared_in=declared_in)


def _format_entry(entry: BaselineEntry) -> str:
    when = [{name: {test: values} for name, test, values in case} for case in entry.when]
    fields = {
        "logical_id": entry.logical_id,
        "id": entry.id,
        "stack": entry.stack,
        "region": entry.region,
        "declared_in": entry.declared_in or None,
        "given": entry.given,
        "when": when if all(when) else None,
        "items": entry.items or None,
        "place": entry.place,
        "fingerprint": entry.fingerprint,
    }
    return json.dumps({name: value for name, value in fields.items() if value is not None})


def _read_document(path: str) -> Any:
    text = read_text(path, MAX_DATA_BYTES)
    if re.search("^<{7} ", text, re.MULTILINE):
        raise InputError(path, "has an unresolved merge conflict")
    if not is_json(text):
        raise InputError(path, "is not a baseline, which is JSON")
    document = json_document(text, path)
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is int and version > FORMAT:
        raise InputError(path, f"has format {version}, which needs a newer cfn-asg")
    validate(document, "baseline", path, "a baseline")
    return document
