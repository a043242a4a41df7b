"""What may go into a value in any scenario, found without resolving anything."""

from collections.abc import Iterator, Mapping
from typing import Any

from cfnlint_asg.cloudformation.syntax import (
    Variable,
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


def ingredients(node: Any) -> Iterator[Any]:
    """The scalars, references and lookups that a value is put together from, in any branch."""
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
            variables = (part for part in split_sub(text) if isinstance(part, Variable))
            yield from (part.expression for part in dict.fromkeys(variables) if part.name not in given)
        elif function in _REFERENCES:
            yield node
        else:
            pending += node.values() if isinstance(node, dict) else node


def entries_for(arguments: Any, body: Mapping[Any, Any]) -> list[Any]:
    """All that an `Fn::FindInMap` may select. A key that is not spelt out may be any."""
    nodes = [body.get("Mappings")]
    for wanted in map(text_of, arguments[:3] if isinstance(arguments, list) else [None]):
        levels = (as_dict(copy) for node in nodes for copy in copies_of(node))
        nodes = [child for level in levels for key, child in level.items() if wanted in (None, text_of(key))]
    return nodes
