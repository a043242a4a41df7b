"""Fits lines to a terminal without breaking words."""

import re
from collections.abc import Callable, Iterator

Piece = tuple[str, str]
"""A text and its rich style."""
Line = list[str | Piece]

_HANG = 4
_MIN_ROOM = 20


class Labelled(list[str | Piece]):
    """Its first piece is a label, and further lines start where that ends."""


class Verbatim(list[str | Piece]):
    """Source code or a command, which a break would change."""


def wrapped(line: Line, width: int | None, shown: Callable[[str], str]) -> Iterator[list[Piece]]:
    """`shown` gives the text that reaches the terminal."""
    pieces = [(shown(piece), "") if isinstance(piece, str) else (shown(piece[0]), piece[1]) for piece in line]
    text = "".join(text for text, _ in pieces).rstrip()
    if width is None or isinstance(line, Verbatim) or cells(text) <= width:
        yield pieces
        return
    margin = len(text) - len(text.lstrip())
    indent = cells(pieces[0][0]) if isinstance(line, Labelled) else margin + _HANG
    indent = min(indent, max(width - _MIN_ROOM, 0))
    spans: list[tuple[int, int]] = []
    for start, end in _words(text, width):
        if spans and cells(text[spans[-1][0] : end]) + indent * bool(spans[-1][0]) <= width:
            spans[-1] = (spans[-1][0], end)
        else:
            spans.append((start if spans or cells(text[:end]) > width else 0, end))
    for start, end in spans:
        room = width - cells(text[start:end])  # a long word may start further left
        yield [(" " * min(indent, room) if start else "", ""), *_cut(pieces, start, end)]


def _words(text: str, width: int) -> Iterator[tuple[int, int]]:
    """A path or a list that no line can hold is parted after its slashes, dots and commas."""
    for word in re.finditer("[^ ]+", text):
        if cells(word[0]) <= width:
            yield word.span()
        else:
            yield from (part.span() for part in re.compile("[^/.,]*[/.,]+|.+").finditer(text, *word.span()))


def _cut(pieces: list[Piece], start: int, end: int) -> Iterator[Piece]:
    for text, style in pieces:
        if part := text[max(start, 0) : max(end, 0)]:
            yield part, style
        start, end = start - len(text), end - len(text)


def cells(text: str) -> int:
    """The columns that it takes on a terminal."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)
