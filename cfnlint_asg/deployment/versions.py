"""Finds the two versions of each file: in another file, or at a git revision."""

import difflib
import os
from functools import cache
from typing import NamedTuple

from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.inputs import ArgumentError
from cfnlint_asg.inputs.files import MAX_TEMPLATE_BYTES, STDIN, decode, name_of, read_bytes, read_text, skim
from cfnlint_asg.inputs.git import Revision
from cfnlint_asg.inputs.recognition import GROUP_TYPE, SUFFIXES, is_manifest, is_template
from cfnlint_asg.inputs.templates import parse_template

# git's own measure for a file that it tracks. Nothing says that an untracked one belongs to the change.
_RENAME_LIKENESS = 0.5
_CLOSE_LIKENESS = 0.9


class Version(NamedTuple):
    path: str
    """At a git revision, `REVISION:PATH`."""
    text: str


class Versions(NamedTuple):
    file: str
    before: Version | None
    after: Version | None
    against: str | None
    """None when there is no old version to compare with, as opposed to an old version without this file."""
    is_discovered: bool = False


def find_versions(paths: list[str], against: str | None) -> list[Versions]:
    paths = list(dict.fromkeys(paths))
    if against is None:
        return [Versions(path, None, _read(path), None) for path in paths]
    if against == STDIN or (os.path.exists(against) and not os.path.isdir(against)):
        if len(paths) != 1:
            raise ArgumentError(
                "against", f"{against} is a file, so name exactly one TEMPLATE to compare with it"
            )
        after = _read(paths[0])
        return [Versions(paths[0], _read(against), after, name_of(against))]
    if not paths:
        return _Checkout(Revision(against, ".")).changed()
    return [_Checkout(Revision(against, _nearest_folder(path))).named(path) for path in paths]


def _read(path: str) -> Version:
    return Version(path, read_text(path, MAX_TEMPLATE_BYTES))


def _nearest_folder(path: str) -> str:
    folder = os.path.dirname(os.path.realpath(path))
    while not os.path.isdir(folder):
        folder = os.path.dirname(folder)
    return folder


class _Checkout:
    """Paths here run from the repository's root."""

    def __init__(self, revision: Revision) -> None:
        self._revision = revision

    def named(self, file: str) -> Versions:
        if file == STDIN:
            raise ArgumentError(
                "against", "standard input can be compared with a file, not with a git revision"
            )
        path = os.path.relpath(os.path.realpath(file), self._revision.root).replace(os.sep, "/")
        before = self._old(path)
        after = _read(file) if before is None or os.path.lexists(file) else None
        if before is None and after is not None:
            gone = [
                other for other in self._revision.changed_files() if not os.path.lexists(self._file(other))
            ]
            candidates = [old for other in gone if self._had_group(other) and (old := self._old(other))]
            before = _former_self(after, candidates, is_meant=True)
        return Versions(file, before, after, self._revision.name)

    def changed(self) -> list[Versions]:
        untracked = set(self._revision.untracked_files())
        paths = [
            path for path in sorted({*self._revision.changed_files(), *untracked}) if self._matters(path)
        ]
        old = {path: self._old(path) for path in paths}
        new = {path: _read(self._file(path)) for path in paths if os.path.isfile(self._file(path))}
        gone = {version: path for path, version in old.items() if version and path not in new}
        for path in (path for path in new if old[path] is None):
            if former := _former_self(new[path], list(gone), is_meant=path not in untracked):
                old[path] = old.pop(gone.pop(former))
        return [
            Versions(self._file(path), old[path], new.get(path), self._revision.name, True) for path in old
        ]

    def _file(self, path: str) -> str:
        return os.path.relpath(os.path.join(self._revision.root, path))

    def _old(self, path: str) -> Version | None:
        content, source = self._revision.content(path, MAX_TEMPLATE_BYTES), f"{self._revision.name}:{path}"
        return None if content is None else Version(source, decode(content, source, MAX_TEMPLATE_BYTES))

    def _had_group(self, path: str) -> bool:
        return path.lower().endswith(SUFFIXES) and _holds_group(
            self._revision.content(path, MAX_TEMPLATE_BYTES)
        )

    def _matters(self, path: str) -> bool:
        file = self._file(path)
        if not path.lower().endswith(SUFFIXES) or os.path.islink(file):
            return False
        has_group = os.path.isfile(file) and _holds_group(read_bytes(file, MAX_TEMPLATE_BYTES))
        return has_group or self._had_group(path)


def _holds_group(content: bytes | None) -> bool:
    text = skim(content or b"")
    return (GROUP_TYPE in text and is_template(text)) or is_manifest(text)


def _former_self(new: Version, candidates: list[Version], is_meant: bool) -> Version | None:
    """`is_meant`: the new file is tracked or named, and so belongs to the change."""

    group_ids = cache(_group_ids)  # parses a template

    def likeness(old: Version) -> float:
        """Zero for a file that is not like enough."""
        if is_template(old.text) != is_template(new.text):
            return 0
        shares_group = not is_template(new.text) or bool(group_ids(old) & group_ids(new))
        if shares_group and _stem(old) == _stem(new):
            return 1  # rewritten from YAML to JSON, say, which leaves no line alike
        ratio = difflib.SequenceMatcher(None, old.text.splitlines(), new.text.splitlines()).quick_ratio()
        least = _RENAME_LIKENESS if shares_group and is_meant else _CLOSE_LIKENESS
        return ratio if (shares_group or is_meant) and ratio >= least else 0

    best = max(candidates, key=likeness, default=None)
    return best if best is not None and likeness(best) else None


def _stem(version: Version) -> str:
    return os.path.splitext(os.path.basename(version.path.rpartition(":")[2]))[0]


def _group_ids(version: Version) -> set[str]:
    return set(Template.of(parse_template(version.text, version.path).body).of_type(GROUP_TYPE))
