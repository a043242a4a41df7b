"""The files and lines that differ from the base."""

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from difflib import SequenceMatcher
from functools import cache

from base_version import Base

from cfnlint_asg.deployment.change.sides import Sides
from cfnlint_asg.deployment.project.kinds import may_matter
from cfnlint_asg.deployment.version_search import find_sides
from cfnlint_asg.deployment.versions import Version


class ChangedLines:
    def __init__(self, texts: Mapping[str, tuple[str, str]] | None = None) -> None:
        """`texts` has the old and the new text of each changed file, by its real path."""
        self._texts = texts or {}
        self._lines_of = cache(self._compare)

    @classmethod
    def since(cls, base: Base, paths: list[str]) -> "ChangedLines":
        """The files are paired as for the plan, so a renamed file has only its edited lines."""
        with ExitStack() as processes:
            texts = {
                os.path.realpath(file): (before.text if before else "", after.text)
                for sides in find_sides(paths, base.name, base.takes_merge_base, None, processes)
                for file, before, after in _versions(sides)
                if after
            }
        return cls({file: (old, new) for file, (old, new) in texts.items() if old != new})

    def has_file(self, file: str) -> bool:
        return os.path.realpath(file) in self._texts

    def has_lines(self, file: str, first: int, last: int) -> bool:
        """Whether any of these lines, counted from 1, is new or edited."""
        return self.has_file(file) and not self._lines_of(os.path.realpath(file)).isdisjoint(
            range(first, last + 1)
        )

    def _compare(self, file: str) -> set[int]:
        old, new = (text.split("\n") for text in self._texts[file])
        edits = SequenceMatcher(None, old, new).get_opcodes()
        return {line + 1 for kind, _, _, start, end in edits if kind != "equal" for line in range(start, end)}


def _versions(sides: Sides) -> Iterator[tuple[str, Version | None, Version | None]]:
    """A later entry for a file overrides an earlier one: only `sides.files` knows of renames."""
    for name in filter(may_matter, sides.changed):
        yield sides.new.file(name), *sides.versions_of(name)
    for versions in sides.files:
        yield versions.file, versions.before, versions.after
