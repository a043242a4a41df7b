"""Helpers that inspect a parsed template as it is written, without evaluating its functions."""

import datetime
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

Path = tuple[str | int, ...]

COMPUTED_NAME = "*"
"""A placeholder for a name or attribute that a function computes, and that can therefore be anything."""

_CONTAINERS = (dict, list)  # `dict | list` would be built anew for each node
_SUB_VARIABLE = re.compile(r"\$\{(!|[^${}!][^${}]*\})")


class FnSubVariable(NamedTuple):
    """A `${Name}` in the text of `Fn::Sub`."""

    name: str

    @property
    def expression(self) -> dict[str, Any]:
        resource, dot, attribute = self.name.partition(".")
        return {"Fn::GetAtt": [resource, attribute]} if dot else {"Ref": self.name}


class RepeatedKeyValues(dict[str, list[Any]]):
    """The value of a key that an object repeats with different values. Any of the `copies` may apply.

    It has the form of a function that cannot be evaluated, so a search of the template sees every copy.
    """

    FUNCTION = "Fn::RepeatedKey"

    def __init__(self, copies: list[Any]) -> None:
        super().__init__({self.FUNCTION: copies})

    @property
    def copies(self) -> list[Any]:
        return self[self.FUNCTION]


class InlinedCrossStackExpression(dict[str, Any]):
    """An expression that another stack passes in. It can be evaluated like any other intrinsic function."""

    CONCEALED = "Fn::Concealed"
    """A function that wraps the value of a NoEcho parameter and makes that value unknown."""

    through: str
    """The parameter or output through which the expression arrives."""
    function: str | None
    """The function with which another deployment reads the output, such as `Fn::ImportValue`."""

    @classmethod
    def of(cls, node: Any, through: str, function: str | None = None) -> "InlinedCrossStackExpression":
        is_bare = isinstance(node, dict) and not isinstance(node, RepeatedKeyValues)
        is_wrapped = not is_bare or (isinstance(node, InlinedCrossStackExpression) and function is not None)
        passed = cls({"Fn::Sub": ["${value}", {"value": node}]} if is_wrapped else node)
        # A value from another deployment keeps its origin when it is passed on to a nested stack.
        kept = (
            node
            if isinstance(node, InlinedCrossStackExpression) and node.function and not is_wrapped
            else None
        )
        passed.through, passed.function = (kept.through, kept.function) if kept else (through, function)
        return passed


class _ListParameterDelimiter(str):
    def __repr__(self) -> str:
        return "PARAMETER_COMMA"  # equal expressions are recognised by their repr


PARAMETER_COMMA = _ListParameterDelimiter(",")
"""A delimiter that makes `Fn::Split` trim the items, as CloudFormation does for a list parameter."""


def copies_of(node: Any) -> list[Any]:
    """Return the values that a node may have: the node itself, unless its key is repeated."""
    return node.copies if isinstance(node, RepeatedKeyValues) else [node]


def function_of(node: Any) -> tuple[str | None, Any]:
    """Return the name and argument of an intrinsic function, or two Nones for any other node."""
    if isinstance(node, dict) and len(node) == 1:
        for name, argument in node.items():
            if isinstance(name, str) and (name == "Ref" or name.startswith("Fn::")):
                return name, argument
    return None, None


def text_of(node: Any) -> str | None:
    """Return a scalar as CloudFormation sees it, where `2` and `'2'` are the same."""
    if isinstance(node, str):
        return str(node)
    if isinstance(node, bool):
        return "true" if node else "false"
    if isinstance(node, int | float):
        return str(node)
    if isinstance(node, datetime.date):
        return node.isoformat().replace("+00:00", "Z")
    return None


def is_unquoted(node: Any) -> bool:
    """Return whether JSON writes the scalar without quotes."""
    return isinstance(node, (int, float))


def is_list_of(node: Any, *lengths: int) -> bool:
    return isinstance(node, list) and len(node) in lengths


def has_step(node: Any, step: Any) -> bool:
    """Return whether `node[step]` exists."""
    if isinstance(node, list):
        return isinstance(step, int) and step < len(node)
    return isinstance(node, dict) and step in node


def value_at(node: Any, path: Path, missing: Any = None) -> Any:
    """Return the node at the path, or `missing` if the path does not exist."""
    for step in path:
        if not has_step(node, step):
            return missing
        node = node[step]
    return node


def key_path(path: Path) -> Path:
    """Return the path of the key that holds a value, without the `Fn::If` branches below that key."""
    while len(path) > 2 and path[-2] == "Fn::If":
        path = path[:-2]
    return path


def keys_in(path: Path) -> tuple[str, ...]:
    """Return the path without its list indexes and function names."""
    return tuple(step for step in path if isinstance(step, str) and not step.startswith("Fn::"))


def as_dict(node: Any) -> dict[Any, Any]:
    return node if isinstance(node, dict) else {}


def may_have_key(node: Any, keys: tuple[str, ...]) -> bool:
    """Return whether the node is an object with one of these keys in any `Fn::If` branch."""
    pending = [node]
    while pending:
        node = pending.pop()
        function, argument = function_of(node)
        if function == "Fn::If" and is_list_of(argument, 3):
            pending += argument[1:]
        elif any(key in keys or str(key).startswith("Fn::") for key in as_dict(node)):
            return True
    return False


def sub_arguments(argument: Any) -> tuple[str, dict[Any, Any]] | None:
    """Return the text and the variable map of either form of `Fn::Sub`."""
    if isinstance(argument, str):
        return argument, {}
    if is_list_of(argument, 2) and isinstance(argument[0], str) and isinstance(argument[1], dict):
        return argument[0], argument[1]
    return None


def if_arguments(node: Any) -> list[Any] | None:
    """Return the condition and both branches of a well-formed `Fn::If`."""
    name, argument = function_of(node)
    return argument if name == "Fn::If" and is_list_of(argument, 3) and isinstance(argument[0], str) else None


def is_no_value(node: Any) -> bool:
    return function_of(node) == ("Ref", "AWS::NoValue")


@lru_cache(maxsize=1024)  # a script is split for each stack, each version and each question about it
def split_sub(text: str) -> tuple[str | FnSubVariable, ...]:
    return tuple(
        ("${" if piece == "!" else FnSubVariable(piece[:-1].strip())) if index % 2 else piece
        for index, piece in enumerate(_SUB_VARIABLE.split(text))
        if piece
    )


def attribute_arguments(argument: Any) -> list[Any] | None:
    """Return the resource and attribute of either form of `Fn::GetAtt`."""
    parts = argument.split(".", 1) if isinstance(argument, str) else argument
    return parts if isinstance(parts, list) and len(parts) >= 2 else None


def objects_in(node: Any) -> Iterator[dict[Any, Any]]:
    """Yield every object at any depth. An object that YAML aliases share is yielded once."""
    pending, seen = [node], set()
    while pending:
        node = pending.pop()
        if type(node) is not str and isinstance(node, _CONTAINERS) and (key := id(node)) not in seen:
            seen.add(key)
            if isinstance(node, dict):
                yield node
                pending += node.values()
            else:
                pending += node


def functions_in(node: Any) -> Iterator[tuple[str, Any]]:
    """Yield the name and argument of every intrinsic function at any depth."""
    return functions_among(objects_in(node))


def functions_among(objects: Iterable[dict[Any, Any]]) -> Iterator[tuple[str, Any]]:
    for candidate in objects:
        if len(candidate) == 1 and (call := function_of(candidate))[0] is not None:
            yield call[0], call[1]


def mentions_in(node: Any) -> Iterator[tuple[str, str]]:
    """Yield each name that the node refers to, with the attribute that is read (empty for a `Ref`)."""
    for function, argument in functions_in(node):
        if function == "Ref":
            yield _name_of(argument), ""
        elif function == "Fn::GetAtt":
            if parts := [argument] * 2 if isinstance(argument, dict) else attribute_arguments(argument):
                yield _name_of(parts[0]), _name_of(parts[1])
        elif function == "Fn::Sub" and (sub := sub_arguments(argument)):
            for part in split_sub(sub[0]):
                if isinstance(part, FnSubVariable) and part.name not in sub[1]:
                    name, _, attribute = part.name.partition(".")
                    yield name, attribute


def _name_of(node: Any) -> str:
    return COMPUTED_NAME if isinstance(node, dict) else text_of(node) or ""


def names_in(node: Any) -> set[str]:
    """Return the parameters and resources that the node refers to by a literal name, in any branch."""
    return {name for name, _ in mentions_in(node)} - {"", COMPUTED_NAME}


def text_in(node: Any) -> str:
    """Return every key and string of the node as one text, in lower case."""
    return strings_in(node).lower()


def strings_in(node: Any) -> str:
    """Return every key and string of the node as one text."""
    strings, pending, seen = [], [node], set()
    while pending:  # every template comes through here, and `nodes_in` takes twice as long
        node = pending.pop()
        if isinstance(node, str):
            strings.append(node)
        elif (key := id(node)) not in seen:
            seen.add(key)
            if isinstance(node, dict):
                pending += node
                pending += node.values()
            elif isinstance(node, list):
                pending += node
    return "\n".join(strings)


def nodes_in(node: Any) -> Iterator[Any]:
    """Yield the node and every key and value below it. A node that YAML aliases share is yielded once."""
    pending, seen = [node], set()
    while pending:
        node = pending.pop()
        if id(node) not in seen:
            seen.add(id(node))
            yield node
            if isinstance(node, dict | list):
                pending += [*node, *node.values()] if isinstance(node, dict) else node


def has_unanalyzable_parts(text: str) -> bool:
    """Return whether the result of `text_in` shows an include, a macro or a repeated key."""
    return "fn::transform" in text or RepeatedKeyValues.FUNCTION.lower() in text


def values_by_key(node: Any, key: str = "") -> Iterator[tuple[str, str | None]]:
    """Yield each scalar in a node, with the nearest key above the scalar."""
    if isinstance(node, dict):
        for inner, child in node.items():
            yield from values_by_key(child, str(inner))
    elif isinstance(node, list):
        for child in node:
            yield from values_by_key(child, key)
    else:
        yield key, text_of(node)
