"""Finds the line and column in a file for a path in its template.

A marked node has a `start_mark` and an `end_mark`. The nodes of cfn-lint's parser have them too, so `locate`
works with both parsers.
"""

import re
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import Path, has_step

_INDENT = 2
_TRAILING_BLANK_LINES = 2


LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
"""The characters that YAML counts as line breaks."""


class SourceSpan(NamedTuple):
    """A range in a file. Lines and columns count from 0, and the end is just after the last character."""

    line: int
    column: int
    end_line: int
    end_column: int


def span_of(node: Any) -> SourceSpan | None:
    if not hasattr(node, "start_mark"):
        return None
    return SourceSpan(node.start_mark.line, node.start_mark.column, node.end_mark.line, node.end_mark.column)


def locate(body: Any, path: Path, text_line: int | None = None) -> SourceSpan:
    """Return the span of the last key or list item on the path that exists in the file."""
    span, node, holder = SourceSpan(0, 0, 0, 1), body, body
    for step in path:
        if step == 0 and isinstance(node, str):
            continue  # linking has rewritten an Fn::Sub into its long form
        if not has_step(node, step):
            return span
        marked = next(key for key in node if key == step) if isinstance(node, dict) else node[step]
        span = span_of(marked) or span
        holder, node = node, node[step]
    if text_line is None or not isinstance(node, str):
        return span
    # The string argument of a short-form function has no marks of its own.
    return _line_in_block(node if hasattr(node, "start_mark") else holder, node, text_line, span)


def _line_in_block(marked: Any, text: str, text_line: int, otherwise: SourceSpan) -> SourceSpan:
    """Return the span of one line of a block scalar, or `otherwise` if the lines cannot be matched.

    Only a literal block (`|`) has one line in the file for each line of its text.
    """
    lines = text.rstrip("\n").split("\n")
    if not hasattr(marked, "start_mark") or text_line >= len(lines):
        return otherwise
    first = marked.start_mark.line + 1
    spare = marked.end_mark.line - first - len(lines) + (marked.end_mark.column > 0)
    if not 0 <= spare <= _TRAILING_BLANK_LINES:
        return otherwise
    margin = otherwise.column + _INDENT if otherwise.line == first - 1 else 0
    line = lines[text_line]
    return SourceSpan(
        first + text_line, margin + len(line) - len(line.lstrip()), first + text_line, margin + len(line)
    )
