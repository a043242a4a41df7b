"""Expands `Fn::ForEach`. A loop over an unknown or very large list is left as it is, and stays unknown.

A name that a function builds from constants, as in `Ref: !Sub Launch${Item}`, becomes a literal name.
"""

import copy
import re
from collections.abc import Mapping
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import (
    FnSubVariable,
    as_dict,
    function_of,
    is_list_of,
    split_sub,
    sub_arguments,
    text_of,
)
from cfnlint_asg.cloudformation.values.deployment_inputs import is_no_echo

LOOP = "Fn::ForEach::"
MAX_LOOP_NODES = 250_000
_PLACEHOLDER = re.compile(r"([$&])\{([A-Za-z0-9]+)\}")


class _LoopExpansionTooLargeError(Exception):
    pass


def expand_loops(body: dict[Any, Any], supplied: Mapping[str, str]) -> dict[Any, Any]:
    try:
        return as_dict(_ForEachLoopExpander(body, supplied).expand(body, {}))
    except _LoopExpansionTooLargeError:
        return body


def loops_are_too_large(body: dict[Any, Any]) -> bool:
    return expand_loops(body, {}) is body


class _ForEachLoopExpander:
    def __init__(self, body: dict[Any, Any], supplied: Mapping[str, str]) -> None:
        self._body, self._supplied = body, supplied
        self._nodes = 0

    def expand(self, node: Any, bound: dict[str, str]) -> Any:
        self._nodes += 1
        if self._nodes > MAX_LOOP_NODES:
            raise _LoopExpansionTooLargeError
        function, argument = function_of(node)
        if function == "Ref" and isinstance(argument, str) and argument in bound:
            return bound[argument]
        if not isinstance(node, dict | list):
            return node
        result = copy.copy(node)  # keeps the parser's position marks
        if isinstance(result, list):
            result[:] = [self.expand(item, bound) for item in node]
            return result
        result.clear()
        for key, child in as_dict(node).items():
            items = self._collection(child, bound) if str(key).startswith(LOOP) else None
            if items is None:
                result[_fill(key, bound)] = _with_plain_names(
                    key, self.expand(_fill_argument(key, child, bound), bound)
                )
            for item in items or []:
                result.update(as_dict(self.expand(child[2], {**bound, child[0]: item})))
        return result

    def _collection(self, loop: Any, bound: dict[str, str]) -> list[str] | None:
        if not is_list_of(loop, 3) or not isinstance(loop[0], str) or not isinstance(loop[2], dict):
            return None
        items = self.expand(loop[1], bound)
        function, argument = function_of(items)
        if function == "Ref" and isinstance(argument, str):
            declared = as_dict(as_dict(self._body.get("Parameters")).get(argument))
            written = self._supplied.get(argument, text_of(declared.get("Default")))
            # The items become parts of logical ids, which are shown.
            if written is None or "SSM" in str(declared.get("Type")) or is_no_echo(declared):
                return None
            items = [item.strip() for item in written.split(",") if item.strip()]
        elif function == "Fn::FindInMap" and is_list_of(argument, 3):
            items = self._body.get("Mappings")
            for key in argument:
                items = as_dict(items).get(text_of(key))
        texts = [text_of(item) for item in items] if isinstance(items, list) else [None]
        return None if None in texts else [text or "" for text in texts]


def _with_plain_names(key: Any, argument: Any) -> Any:
    """Replace computed names by literal ones. The argument is an expanded copy, which may be modified."""
    if key in ("Ref", "Fn::GetAtt", "Condition") and isinstance(argument, dict):
        return _constant_text(argument) or argument
    if key in ("Fn::GetAtt", "Fn::If", "Fn::FindInMap") and isinstance(argument, list):
        for index, name in enumerate(argument if key == "Fn::GetAtt" else argument[:1]):
            if isinstance(name, dict):
                argument[index] = _constant_text(name) or name
    return argument


def _constant_text(node: Any) -> str | None:
    """Return the text of a scalar, or of an `Fn::Sub` or `Fn::Join` of constants."""
    function, argument = function_of(node)
    if function == "Fn::Sub" and (sub := sub_arguments(argument)):
        delimiter = ""
        parts = [
            sub[1].get(part.name) if isinstance(part, FnSubVariable) else part for part in split_sub(sub[0])
        ]
    elif function == "Fn::Join" and is_list_of(argument, 2) and isinstance(argument[1], list):
        delimiter, parts = argument
    else:
        return text_of(node)
    texts = [*map(_constant_text, parts)]
    if None in texts or not isinstance(delimiter, str):
        return None
    return delimiter.join(text or "" for text in texts)


def _fill_argument(key: Any, argument: Any, bound: dict[str, str]) -> Any:
    if not bound or key not in ("Fn::Sub", "Fn::If", "Fn::GetAtt", "Ref", "Condition"):
        return argument
    if isinstance(argument, list) and argument:
        filled = copy.copy(argument)
        filled[0] = _fill(argument[0], bound)
        return filled
    return _fill(argument, bound)


def _fill(text: Any, bound: dict[str, str]) -> Any:
    def replacement(match: re.Match[str]) -> str:
        value = bound.get(match[2])
        if value is None:
            return match[0]
        return value if match[1] == "$" else "".join(filter(str.isalnum, value))

    filled = _PLACEHOLDER.sub(replacement, text) if bound and isinstance(text, str) else text
    if filled != text and isinstance(filled, str) and hasattr(text, "start_mark"):
        return type(text)(filled, text.start_mark, text.end_mark)
    return filled if filled != text else text
