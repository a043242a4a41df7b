"""Flattens nested `Fn::Sub`, `Fn::Join` and `Fn::If` into literal, unresolved and conditional parts."""

import base64
from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import (
    FnSubVariable,
    Path,
    function_of,
    if_arguments,
    is_list_of,
    is_no_value,
    split_sub,
    sub_arguments,
    text_of,
)

# Nested Fn::Sub and YAML aliases can grow exponentially. Past a limit, the text is one unresolved part.
_MAX_DEPTH = 60
_MAX_NODES = 50_000
_MAX_CHARACTERS = 1_000_000


class LiteralTextPart(NamedTuple):
    """Literal text, with its position in the template."""

    text: str
    path: Path
    line: int | None = None
    """The line at which the text starts in the string at `path`, if that string has several lines."""


class UnevaluatedTextPart(NamedTuple):
    """A part whose value depends on the scenario. Evaluate it with `scenario.evaluate(node, path)`."""

    node: Any
    path: Path
    hides_branches: bool = False
    """Whether the part replaces the branches of an `Fn::If` whose condition cannot be evaluated."""


class ConditionalTextPart(NamedTuple):
    """An `Fn::If` within a text, with the parts of each branch."""

    condition: str
    if_true: "list[TextPart]"
    if_false: "list[TextPart]"
    path: Path


TextPart = LiteralTextPart | UnevaluatedTextPart | ConditionalTextPart


def parts_of(node: Any, path: Path, *, encoded: bool = False) -> list[TextPart]:
    """Return the parts of a text. With `encoded`, decode the base64 that the node yields."""
    try:
        return _StringExpressionFlattener(encoded).flatten(node, path, 0)
    except _FlattenedTextTooLargeError:
        return [UnevaluatedTextPart(node, path)]


def parts_in_all_branches(parts: list[TextPart]) -> Iterator[LiteralTextPart | UnevaluatedTextPart]:
    """Yield the literal and unresolved parts of all branches."""
    for part in parts:
        if isinstance(part, ConditionalTextPart):
            yield from parts_in_all_branches(part.if_true + part.if_false)
        else:
            yield part


def decode_base64(text: str) -> str | None:
    """Return the decoded text, or None if the text is not base64-encoded UTF-8."""
    try:
        return base64.b64decode("".join(text.split()), validate=True).decode()
    except ValueError:
        return None


class _FlattenedTextTooLargeError(Exception):
    pass


class _StringExpressionFlattener:
    def __init__(self, encoded: bool) -> None:
        self._encoded = encoded
        self._nodes = self._characters = 0

    def _count_against_limits(self, depth: int, text: str = "") -> None:
        self._nodes += 1
        self._characters += len(text)
        if depth > _MAX_DEPTH or self._nodes > _MAX_NODES or self._characters > _MAX_CHARACTERS:
            raise _FlattenedTextTooLargeError

    def flatten(
        self, node: Any, path: Path, depth: int, around: tuple[str, str] = ("", "")
    ) -> list[TextPart]:
        """`around` has the delimiters before and after the text, which vanish if it is `AWS::NoValue`."""
        self._count_against_limits(depth, "".join(around))
        if branches := if_arguments(node):
            sides = [self.flatten(branches[at], (*path, "Fn::If", at), depth + 1, around) for at in (1, 2)]
            return [ConditionalTextPart(str(branches[0]), sides[0], sides[1], path)]
        if is_no_value(node):
            return []
        parts = self._decoded(node, path, depth) if self._encoded else self._plain(node, path, depth)
        before, after = ([LiteralTextPart(text, path)] if text else [] for text in around)
        return [*before, *([UnevaluatedTextPart(node, path)] if parts is None else parts), *after]

    def _decoded(self, node: Any, path: Path, depth: int) -> list[TextPart] | None:
        name, argument = function_of(node)
        if name == "Fn::Base64":
            self._encoded = False
            parts = self.flatten(argument, (*path, name), depth + 1)
            self._encoded = True
            return parts
        if not isinstance(node, str):
            return None
        self._count_against_limits(depth, node)
        text = decode_base64(node)
        return None if text is None else [LiteralTextPart(text, path)]

    def _plain(self, node: Any, path: Path, depth: int) -> list[TextPart] | None:
        if (text := text_of(node)) is not None:
            self._count_against_limits(depth, text)
            return [LiteralTextPart(text, path, _first_line(text))] if text else []
        name, argument = function_of(node)
        if name == "Fn::Sub":
            return self._sub(argument, (*path, name), depth)
        if name == "Fn::Join" and is_list_of(argument, 2) and isinstance(argument[0], str):
            return self._join(argument[0], argument[1], (*path, name, 1), depth)
        return None

    def _sub(self, argument: Any, path: Path, depth: int) -> list[TextPart] | None:
        arguments = sub_arguments(argument)
        if arguments is None:
            return None
        text, variables = arguments
        text_path = path if isinstance(argument, str) else (*path, 0)
        line = _first_line(text)
        parts: list[TextPart] = []
        for piece in split_sub(text):
            self._count_against_limits(depth, piece if isinstance(piece, str) else "")
            if not isinstance(piece, FnSubVariable):
                parts.append(LiteralTextPart(piece, text_path, line))
                line = None if line is None else line + piece.count("\n")
            elif piece.name in variables:
                parts += self.flatten(variables[piece.name], (*path, 1, piece.name), depth + 1)
            elif piece.name != "AWS::NoValue":
                parts.append(UnevaluatedTextPart(piece.expression, text_path))
        return parts

    def _join(self, delimiter: str, items: Any, path: Path, depth: int) -> list[TextPart] | None:
        self._count_against_limits(depth)
        if branches := if_arguments(items):
            yes, no = (self._join(delimiter, branches[at], (*path, "Fn::If", at), depth + 1) for at in (1, 2))
            return (
                None if yes is None or no is None else [ConditionalTextPart(str(branches[0]), yes, no, path)]
            )
        if not isinstance(items, list):
            return None
        # One item is always present. Each other item carries the delimiter on the side that faces it.
        anchor = next((at for at, item in enumerate(items) if not self._may_vanish(item, depth)), None)
        if anchor is None and delimiter and len(items) > 1:
            return None
        parts: list[TextPart] = []
        for at, item in enumerate(items):
            around = (delimiter * (at > (anchor or 0)), delimiter * (at < (anchor or 0)))
            parts += self.flatten(item, (*path, at), depth + 1, around)
        return parts

    def _may_vanish(self, node: Any, depth: int) -> bool:
        self._count_against_limits(depth)
        sides = (if_arguments(node) or [])[1:]
        return is_no_value(node) or any(self._may_vanish(side, depth + 1) for side in sides)


def _first_line(text: str) -> int | None:
    return 0 if "\n" in text.rstrip("\n") else None
