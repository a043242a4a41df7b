"""Wraps styled lines to the width of a terminal without breaking words."""

import re
from collections.abc import Callable, Iterator

StyledText = tuple[str, str]
"""A text and its style, in the notation of the `rich` library."""
Line = list[str | StyledText]

_HANGING_INDENT = 4
_MIN_ROOM = 20


class LabelledLine(list[str | StyledText]):
    """A line that starts with a label. Continuation lines are indented to the end of the label."""


class VerbatimLine(list[str | StyledText]):
    """A line of source code or a command, which is never wrapped."""


def wrap_line(line: Line, width: int | None, escape: Callable[[str], str]) -> Iterator[list[StyledText]]:
    """Yield the lines into which `line` wraps. `escape` converts a text to the form that is printed."""
    pieces = [
        (escape(piece), "") if isinstance(piece, str) else (escape(piece[0]), piece[1]) for piece in line
    ]
    text = "".join(text for text, _ in pieces).rstrip()
    if width is None or isinstance(line, VerbatimLine) or display_width(text) <= width:
        yield pieces
        return
    margin = len(text) - len(text.lstrip())
    indent = display_width(pieces[0][0]) if isinstance(line, LabelledLine) else margin + _HANGING_INDENT
    indent = min(indent, max(width - _MIN_ROOM, 0))
    spans: list[tuple[int, int]] = []
    for start, end in _words(text, width):
        if spans and display_width(text[spans[-1][0] : end]) + indent * bool(spans[-1][0]) <= width:
            spans[-1] = (spans[-1][0], end)
        else:
            spans.append((start if spans or display_width(text[:end]) > width else 0, end))
    for start, end in spans:
        room = width - display_width(text[start:end])  # a long word may start further left
        yield [(" " * min(indent, room) if start else "", ""), *_cut(pieces, start, end)]


def _words(text: str, width: int) -> Iterator[tuple[int, int]]:
    """Yield the span of each word. A word that is too long for a line is split after slashes, dots and
    commas.
    """
    for word in re.finditer("[^ ]+", text):
        if display_width(word[0]) <= width:
            yield word.span()
        else:
            yield from (part.span() for part in re.compile("[^/.,]*[/.,]+|.+").finditer(text, *word.span()))


def _cut(pieces: list[StyledText], start: int, end: int) -> Iterator[StyledText]:
    for text, style in pieces:
        if part := text[max(start, 0) : max(end, 0)]:
            yield part, style
        start, end = start - len(text), end - len(text)


def display_width(text: str) -> int:
    """Return the number of terminal columns that the text occupies."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)
