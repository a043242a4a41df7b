"""The baseline on disk. `schemas/baseline.json` is its format."""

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

from cfnlint_asg.check.clauses import InputClause
from cfnlint_asg.check.result import BaselineEntry
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.documents import is_json, json_document, validate
from cfnlint_asg.inputs.files import MAX_DATA_BYTES, EmptyError, read_text

FORMAT = 1


@contextmanager
def _termination_deferred() -> Iterator[None]:
    """These signals would end the process without any cleaning up. Windows sends neither."""
    if sys.platform == "win32":
        yield
        return
    previous = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM, signal.SIGHUP})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous)


class Baseline:
    """Files are named from the baseline's own folder, so that it serves in any clone and from any folder."""

    def __init__(self, path: str) -> None:
        self.path, self._real_path = path, os.path.realpath(path)
        self._folder = os.path.dirname(self._real_path)
        self.entries: defaultdict[str, set[BaselineEntry]] = defaultdict(set)

    @classmethod
    def read(cls, path: str) -> "Baseline":
        baseline = cls(path)
        for name, template in _document(path)["templates"].items():
            baseline.entries[name] = {_entry(name, one) for one in template["findings"]}
        return baseline

    @classmethod
    def to_rewrite(cls, path: str) -> "Baseline":
        """Any other file is refused, so that a slip of the hand overwrites no template."""
        try:
            return cls.read(path) if os.path.exists(path) else cls(path)
        except EmptyError:
            return cls(path)
        except InputError as error:
            raise InputError(path, f"{error.cause}; it is not overwritten, so mend or delete it") from error

    def name_of(self, file: str) -> str:
        return os.path.relpath(os.path.realpath(file), self._folder).replace(os.sep, "/")

    def path_of(self, name: str) -> str:
        return os.path.normpath(os.path.join(self._folder, name))

    @_termination_deferred()
    def write(self) -> None:
        """All of it or nothing: the text goes to another file, which then takes this one's place."""
        draft = f"{self._real_path}.{os.urandom(4).hex()}.tmp"
        try:
            with open(draft, "x", encoding="ascii", newline="\n") as file:
                file.write(self._text())
                file.flush()
                os.fsync(file.fileno())
            if os.path.exists(self._real_path):
                shutil.copymode(self._real_path, draft)
            os.replace(draft, self._real_path)
        except OSError as error:
            raise InputError(self.path, f"cannot be written: {error.strerror}") from error
        finally:
            with suppress(FileNotFoundError, NotADirectoryError):
                os.unlink(draft)

    def _text(self) -> str:
        """git cannot merge edits to neighbouring lines, so two lines stand around each template's entries."""
        blocks = []
        for name, entries in sorted(self.entries.items()):
            lines = ",".join(f"\n        {line}" for line in sorted(map(_line, entries)))
            blocks.append(f'\n    {json.dumps(name)}: {{\n      "findings": [{lines}\n      ]\n    }}')
        return f'{{\n  "format": {FORMAT},\n  "templates": {{{",".join(blocks)}\n  }}\n}}\n'


def _entry(file: str, fields: dict[str, Any]) -> BaselineEntry:
    when = tuple(
        tuple(InputClause(name, test, tuple(values)) for name in case for test, values in case[name].items())
        for case in fields.get("when", [{}])
    )
    names = ("id", "logical_id", "fingerprint", "stack", "given", "place", "region")
    texts = {name: fields[name] for name in names if name in fields}
    items, declared_in = (tuple(fields.get(name, ())) for name in ("items", "declared_in"))
    return BaselineEntry(file, **texts, when=when, items=items, declared_in=declared_in)


def _line(entry: BaselineEntry) -> str:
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


def _document(path: str) -> Any:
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
