"""Detects renamed files by matching each added file with a similar deleted file."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict, values_by_key
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.deployment.file_versions import FileVersion
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.template_detection import GROUP_TYPE, is_template
from cfnlint_asg.inputs.template_loader import parse_template
from cfnlint_asg.inputs.yaml_and_json_parsing import parse
from cfnlint_asg.inputs.yaml_event_tree_builder import MANIFEST

# The first is git's own threshold, and applies to tracked files. An untracked file may not belong to the
# change, so it must reach the second.
_RENAME_SIMILARITY = 0.5
_CLOSE_SIMILARITY = 0.9
# The files of different environments differ in only a few lines, so the path must be able to decide.
_PATH_WEIGHT = 0.5
# Any two templates of the same kind have the same values for these keys.
_COMMON_KEYS = ("AWSTemplateFormatVersion", "Type", "Ref", "Fn::GetAtt", "apiVersion", "kind")


class _FileRenameCandidate:
    def __init__(self, name: str, version: FileVersion, is_in_change: bool = True) -> None:
        """`is_in_change` is true for a file that git tracks or that the user has named."""
        self.name, self.version, self.is_in_change = name, version, is_in_change
        self.is_template = is_template(version.text)
        self.without_suffix = posixpath.splitext(name)[0]

    @cached_property
    def _documents(self) -> list[Any]:
        try:
            text, path = self.version.readable_text(), self.version.path
            if self.is_template:
                return [parse_template(text, path).body]
            return parse(text, path, MANIFEST).documents
        except InputError:
            return []  # the file can still be paired by its lines, and planning it reports the error

    @cached_property
    def ids(self) -> set[str]:
        """The logical ids of the file's groups, or of all its resources if it has no group."""
        if not self.is_template:
            return {
                str(as_dict(as_dict(document).get("metadata")).get("name")) for document in self._documents
            }
        templates = map(Template.of, self._documents)
        return {name for template in templates for name in template.of_type(GROUP_TYPE) or template.resources}

    @cached_property
    def lines(self) -> set[Any]:
        return _as_multiset(self.version.text.splitlines())

    @cached_property
    def values(self) -> set[Any]:
        return _as_multiset(entry for entry in values_by_key(self._documents) if entry[0] not in _COMMON_KEYS)

    @cached_property
    def path_bigrams(self) -> set[Any]:
        return _as_multiset(zip(self.name, self.name[1:], strict=False))


def pair_renamed(
    gone: Mapping[str, FileVersion], added: Mapping[str, FileVersion], untracked: Collection[str]
) -> dict[str, str]:
    """Return the old name of each added file that is a renamed file."""
    old = {name: _FileRenameCandidate(name, version) for name, version in gone.items()}
    new = {
        name: _FileRenameCandidate(name, version, name not in untracked) for name, version in added.items()
    }
    former = {}

    def pair(old_name: str, new_name: str) -> None:
        if old_name in old and new_name in new:
            former[new_name] = old_name
            del old[old_name], new[new_name]

    # Files in a moved folder keep the ends of their paths. Matching on those avoids comparing all pairs.
    for depth in range(max((name.count("/") + 1 for name in new), default=0), 0, -1):
        old_ends, new_ends = _by_suffix(old.values(), depth), _by_suffix(new.values(), depth)
        for end in old_ends.keys() & new_ends.keys():
            (before, *rivals), (after, *more_rivals) = old_ends[end], new_ends[end]
            if not rivals and not more_rivals and _similarity(before, after):
                pair(before.name, after.name)
    scored = [
        (
            similarity + _PATH_WEIGHT * set_similarity(before.path_bigrams, after.path_bigrams),
            before.name,
            after.name,
        )
        for before in old.values()
        for after in new.values()
        if (similarity := _similarity(before, after))
    ]
    for _, old_name, new_name in sorted(scored, reverse=True):
        pair(old_name, new_name)
    return former


def _by_suffix(
    files: Iterable[_FileRenameCandidate], depth: int
) -> dict[tuple[str, ...], list[_FileRenameCandidate]]:
    by_suffix = defaultdict(list)
    for file in files:
        by_suffix[tuple(file.without_suffix.split("/")[-depth:])].append(file)
    return by_suffix


def _similarity(old: _FileRenameCandidate, new: _FileRenameCandidate) -> float:
    """Return how similar two files are, from 0 to 1. Return 0 if they are too different to be a rename."""
    if old.is_template != new.is_template or not new.version.text:
        return 0
    if old.version.text == new.version.text:
        return 1
    lines = set_similarity(old.lines, new.lines)
    if old.ids.isdisjoint(new.ids):
        return lines if new.is_in_change and lines >= _CLOSE_SIMILARITY else 0
    if old.without_suffix == new.without_suffix:
        return 1  # for example rewritten from YAML to JSON, which changes every line
    if lines >= _CLOSE_SIMILARITY:
        return lines
    # Half of the lines can be keys and types that every template has, so the values must be similar too.
    values = set_similarity(old.values, new.values)
    if (
        values >= _CLOSE_SIMILARITY
        and len({posixpath.basename(file.without_suffix) for file in (old, new)}) == 1
    ):
        return values
    return lines if new.is_in_change and min(lines, values) >= _RENAME_SIMILARITY else 0


def set_similarity(old: set[Any], new: set[Any]) -> float:
    """Return the proportion of their members that two sets have in common."""
    return 2 * len(old & new) / max(len(old) + len(new), 1)


def _as_multiset(items: Iterable[Any]) -> set[Any]:
    """Return the items as a set in which each repetition is a separate member."""
    return {(item, number) for item, count in Counter(items).items() for number in range(count)}
