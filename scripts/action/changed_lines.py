"""Finds the files and lines that differ between the base version and the checkout."""

from difflib import SequenceMatcher
from functools import cache

from old_file_versions import OldFileVersions, new_text

_MIN_RENAME_SIMILARITY = 0.5


class ChangedLines:
    """Reports whether a file, or a range of lines in a file, differs from the base version."""

    def __init__(self, old_files: OldFileVersions) -> None:
        self._old_files = old_files
        self._lines_of = cache(self._changed_line_numbers)

    def has_file(self, file: str) -> bool:
        return self._lines_of(file) is not None

    def has_lines(self, file: str, first: int, last: int) -> bool:
        """Return whether any line from `first` to `last`, counted from 1, is new or edited."""
        return not (self._lines_of(file) or set()).isdisjoint(range(first, last + 1))

    def _changed_line_numbers(self, file: str) -> set[int] | None:
        """Return the numbers of the new or edited lines, or None if the file is not known to have changed."""
        old, new = self._old_files.text(file), new_text(file)
        if old is None or old == new:
            return None
        lines = new.split("\n")
        edits = SequenceMatcher(None, old.split("\n") if old else self._lines_before_rename(lines), lines)
        spans = (range(start, end) for kind, _, _, start, end in edits.get_opcodes() if kind != "equal")
        return {line + 1 for span in spans for line in span}

    def _lines_before_rename(self, lines: list[str]) -> list[str]:
        """Return the lines of the deleted template that a new file was probably renamed from, if any."""

        def similarity(old: list[str]) -> float:
            return SequenceMatcher(None, old, lines).quick_ratio()

        deleted = (text.split("\n") for text in self._old_files.deleted_templates.values())
        closest = max(deleted, key=similarity, default=[])
        return closest if similarity(closest) >= _MIN_RENAME_SIMILARITY else []
