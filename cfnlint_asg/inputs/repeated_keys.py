"""Handles a key that occurs more than once in an object.

Parsers differ in which copy they keep, so all copies are kept here.
"""

from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import RepeatedKeyValues, as_dict, copies_of, text_of
from cfnlint_asg.inputs.template_file import RepeatedKey

_NAMED_ENTRIES = ("Parameters", "Mappings", "Conditions", "Resources")
_NO_VALUE = {"Ref": "AWS::NoValue"}


def resolve_repeated_key(key: str | None, copies: list[tuple[int, Any]]) -> tuple[Any, RepeatedKey]:
    """Return the value to use for a repeated key, and a record of the repetition.

    `copies` has the line and the value of each occurrence. If they differ, return `RepeatedKeyValues`.
    """
    lines, (first, *others) = zip(*copies, strict=True)
    agree = all(_agree(first, other) for other in others)
    return first if agree else RepeatedKeyValues([first, *others]), RepeatedKey(key, lines, agree)


def _agree(first: Any, other: Any) -> bool:
    if isinstance(first, dict) and isinstance(other, dict):
        return first.keys() == other.keys() and all(_agree(first[key], other[key]) for key in first)
    if isinstance(first, list) and isinstance(other, list):
        return len(first) == len(other) and all(map(_agree, first, other))
    return first == other if text_of(first) is None else text_of(first) == text_of(other)


def split_ambiguous_sections(body: dict[Any, Any]) -> dict[Any, Any]:
    """Turn each ambiguous section or resource into ambiguous entries, so that their names stay visible."""
    body = {key: _split_entries(node) if key in _NAMED_ENTRIES else node for key, node in body.items()}
    if isinstance(body.get("Resources"), dict):
        body["Resources"] = {name: _split_resource(node) for name, node in body["Resources"].items()}
    return body


def _split_entries(node: Any) -> Any:
    if not isinstance(node, RepeatedKeyValues):
        return node
    copies = list(map(as_dict, node.copies))
    found: dict[Any, list[Any]] = {}
    for copy in copies:
        for key, child in copy.items():
            found.setdefault(key, []).extend(copies_of(child))
    return {
        key: RepeatedKeyValues(nodes + [_NO_VALUE] * (len(nodes) < len(copies)))
        for key, nodes in found.items()
    }


def _split_resource(node: Any) -> Any:
    """Split an ambiguous resource into entries.

    If its type is ambiguous, the resource gets an ambiguous condition, so that no rule or plan relies on it.
    """
    entries = _split_entries(node)
    types = as_dict(entries).get("Type")
    if not isinstance(types, RepeatedKeyValues):
        return entries
    names = [name for name in types.copies if isinstance(name, str)]
    # A group must not drop out of a plan because its logical id is also used for another resource.
    kind = max(names, key=lambda name: ("AutoScalingGroup" in name, "AutoScaling" in name), default=None)
    return {**entries, "Type": kind, "Condition": RepeatedKeyValues([types, entries.get("Condition")])}
