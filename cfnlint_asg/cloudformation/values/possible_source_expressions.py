"""Finds the expressions that may go into a value in any scenario, without evaluating anything."""

from collections.abc import Iterator, Mapping
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import (
    FnSubVariable,
    as_dict,
    copies_of,
    function_of,
    if_arguments,
    is_list_of,
    split_sub,
    sub_arguments,
    text_of,
)

_REFERENCES = ("Ref", "Fn::GetAtt", "Fn::ImportValue", "Fn::GetStackOutput")


def contributing_expressions(node: Any) -> Iterator[Any]:
    """Yield the scalars, references and mapping lookups that a value is built from, in any branch."""
    pending, seen = [node], set()
    while pending:
        node = pending.pop()
        if not isinstance(node, dict | list):
            yield node
            continue
        if id(node) in seen:
            continue
        seen.add(id(node))
        function, argument = function_of(node)
        if branches := if_arguments(node):
            pending += branches[1:]
        elif function == "Fn::FindInMap" and is_list_of(argument, 3, 4):
            yield node
            pending += argument[3:]
        elif function == "Fn::Sub" and (sub := sub_arguments(argument)):
            text, given = sub
            pending += (text, *given.values())
            variables = (part for part in split_sub(text) if isinstance(part, FnSubVariable))
            yield from (part.expression for part in dict.fromkeys(variables) if part.name not in given)
        elif function in _REFERENCES:
            yield node
        else:
            pending += node.values() if isinstance(node, dict) else node


def whole_values(node: Any, *, as_list: bool = False) -> Iterator[Any]:
    """Yield the scalars, references and mapping lookups that may make up the entire value, in any branch.

    With `as_list`, a text with commas is read as a list, and an expression that makes up one entire item is
    yielded too.
    """
    pending, seen = [node], set()
    for node in pending:
        function, argument = function_of(node)
        if not isinstance(node, dict | list) or function in _REFERENCES:
            yield node
            continue
        if id(node) in seen:
            continue
        seen.add(id(node))
        if function == "Fn::FindInMap" and is_list_of(argument, 3, 4):
            yield node
            pending += (as_dict(option).get("DefaultValue") for option in argument[3:])
        else:
            pending += _passed_on_by(node, as_list)


def _passed_on_by(node: Any, as_list: bool) -> list[Any]:
    """Return the items of a list, or the arguments to which a function adds only white space or commas."""
    function, argument = function_of(node)
    if isinstance(node, list):
        return node
    if branches := if_arguments(node):
        return branches[1:]
    if function in ("Fn::Base64", "Fn::ToJsonString"):
        return [argument]
    if function == "Fn::Sub" and (sub := sub_arguments(argument)):
        text, given = sub
        items = ([*split_sub(item.strip())] for item in (text.split(",") if as_list else [text]))
        variables = [item[0] for item in items if len(item) == 1 and isinstance(item[0], FnSubVariable)]
        has_own_text = any(isinstance(part, str) and part.strip(", \n") for part in split_sub(text))
        return [text] * has_own_text + [given.get(one.name, one.expression) for one in variables]
    if function not in ("Fn::Join", "Fn::Select", "Fn::Split") or not is_list_of(argument, 2):
        return []
    first, items = text_of(argument[0]), argument[1]
    if not isinstance(items, list):
        return [items]
    if function == "Fn::Select":
        return [item for index, item in enumerate(items) if first in (None, str(index))]
    filled = [item for item in items if not isinstance(item, str) or item.strip()]
    return filled if len(filled) == 1 or (as_list and (first or "").strip() == ",") else []


def entries_for(arguments: Any, body: Mapping[Any, Any]) -> list[Any]:
    """Return every entry that an `Fn::FindInMap` may select. A key that is not literal may be any key."""
    nodes = [body.get("Mappings")]
    for wanted in map(text_of, arguments[:3] if isinstance(arguments, list) else [None]):
        levels = (as_dict(copy) for node in nodes for copy in copies_of(node))
        nodes = [child for level in levels for key, child in level.items() if wanted in (None, text_of(key))]
    return nodes
