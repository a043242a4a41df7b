"""From a path in a template to a place in its file, by the marks that cfn-lint's parser leaves."""

from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.syntax import Path, has_step

_INDENT = 2
_TRAILING_BLANK_LINES = 2


class Span(NamedTuple):
    """Counted from 0, as the host does."""

    line: int
    column: int
    end_line: int
    end_column: int


def locate(body: Any, path: Path, text_line: int | None = None) -> Span:
    """The last key or list item on the path that is written in the file."""
    span, node, holder = Span(0, 0, 0, 1), body, body
    for step in path:
        if not has_step(node, step):
            return span
        marked = next(key for key in node if key == step) if isinstance(node, dict) else node[step]
        if hasattr(marked, "start_mark"):
            start, end = marked.start_mark, marked.end_mark
            span = Span(start.line, start.column, end.line, end.column)
        holder, node = node, node[step]
    if text_line is None or not isinstance(node, str):
        return span
    # The text of a short-form function has no marks of its own.
    return _line_in_block(node if hasattr(node, "start_mark") else holder, node, text_line, span)


def _line_in_block(marked: Any, text: str, text_line: int, otherwise: Span) -> Span:
    """Only a literal block (`|`) has one line in the file for each line of its text."""
    lines = text.rstrip("\n").split("\n")
    if not hasattr(marked, "start_mark") or text_line >= len(lines):
        return otherwise
    first = marked.start_mark.line + 1
    spare = marked.end_mark.line - first - len(lines) + (marked.end_mark.column > 0)
    if not 0 <= spare <= _TRAILING_BLANK_LINES:
        return otherwise
    margin = otherwise.column + _INDENT if otherwise.line == first - 1 else 0
    line = lines[text_line]
    return Span(
        first + text_line, margin + len(line) - len(line.lstrip()), first + text_line, margin + len(line)
    )
