"""From a path in a template to a place in its file.

A marked node has a `start_mark` and an `end_mark`, as those of cfn-lint's parser do, so one `locate` serves
both readers.
"""

import re
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.syntax import Path, has_step

_INDENT = 2
_TRAILING_BLANK_LINES = 2


LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
"""As YAML counts lines."""


class Span(NamedTuple):
    """Counted from 0. The end is the place after the last character."""

    line: int
    column: int
    end_line: int
    end_column: int


def span_of(node: Any) -> Span | None:
    if not hasattr(node, "start_mark"):
        return None
    return Span(node.start_mark.line, node.start_mark.column, node.end_mark.line, node.end_mark.column)


def locate(body: Any, path: Path, text_line: int | None = None) -> Span:
    """The last key or list item on the path that is written in the file."""
    span, node, holder = Span(0, 0, 0, 1), body, body
    for step in path:
        if step == 0 and isinstance(node, str):
            continue  # linking has given an Fn::Sub its long form
        if not has_step(node, step):
            return span
        marked = next(key for key in node if key == step) if isinstance(node, dict) else node[step]
        span = span_of(marked) or span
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
