"""Keys and literal values that the provider schemas or the template reference rule out.

AWS adds properties and values, and a build may replace a placeholder, so only plain slips are named.
Each function yields or returns the noun, the name and the problem of a fault.
"""

import re
from collections.abc import Iterator
from typing import Any, TypeGuard

from cfnlint_asg.cloudformation.diff.resource_types import REQUIRED
from cfnlint_asg.cloudformation.syntax import text_of
from cfnlint_asg.cloudformation.values.inputs import Input

Slip = tuple[str, str, str]

_PLAIN_TYPES = ("String", "Number", "CommaDelimitedList")
_POLICY_VALUES = ("Delete", "Retain", "RetainExceptOnCreate", "Snapshot")
_POLICIES = ("DeletionPolicy", "UpdateReplacePolicy")
_ATTRIBUTES = ("CreationPolicy", "UpdatePolicy", "DependsOn", "Condition", "Metadata", *_POLICIES)
_WORDS = re.compile(r"[A-Za-z0-9 ]*[a-z][A-Za-z0-9 ]*")  # capitals alone, and marks, may be a placeholder


def is_plain_word(node: Any) -> TypeGuard[str]:
    """Whether a value is certainly neither a number nor a placeholder."""
    return isinstance(node, str) and bool(_WORDS.fullmatch(node)) and not re.fullmatch(r"\d+e\d+", node)


def slips_in_entry(section: str, name: str, fields: dict[Any, Any]) -> Iterator[tuple[str, Slip]]:
    """Those of a parameter or a resource, each with the key that holds it."""
    for key in _POLICIES if section == "Resources" else ():
        if is_plain_word(fields.get(key)) and fields[key] not in _POLICY_VALUES:
            yield key, (f"{key} of", name, "is unknown to CloudFormation")
    if section != "Parameters":
        return
    if is_plain_word(fields.get("Type")) and fields["Type"] not in _PLAIN_TYPES:
        yield "Type", ("type of parameter", name, "is unknown to CloudFormation")
    if isinstance(fields.get("AllowedValues"), list) and is_plain_word(default := fields.get("Default")):
        declared = Input(name, fields)
        # YAML has made a boolean of an unquoted True, whose spelling is then lost.
        are_texts = all(map(text_of, filter(None, fields["AllowedValues"])))
        if are_texts and not (declared.may_admit(default) or default.lower() in ("true", "false")):
            yield "Default", ("Default of", name, "is not among its AllowedValues")
    elif fields.get("Type") == "Number" and "AllowedValues" not in fields:
        text = text_of(fields.get("Default")) or ""
        if (text.isdecimal() or is_plain_word(text)) and not Input(name, fields).may_admit(text):
            yield "Default", ("Default of", name, "is not a number that the parameter allows")


def slips_in_properties(node: dict[Any, Any], shapes: dict[str, Any]) -> Iterator[Slip]:
    """For one map within `Properties`."""
    for key in shapes.get(REQUIRED, ()):
        if key not in node:
            yield "required property", key, "is missing"
    for key in (str(key) for key in node if key not in shapes):
        if key in _ATTRIBUTES:
            yield "attribute", key, "stands among the properties, and belongs beside Properties"
        elif meant := next((known for known in shapes if _is_misspelling(key, known)), None):
            yield "property", key, f"is unknown, and looks like a misspelling of {meant}"


def _is_misspelling(key: str, known: str) -> bool:
    """Whether they differ only in case, in a plural, or by one letter."""
    one, other = (re.sub(r"ies$", "y", text.lower()) for text in (key, known))
    return one == other or (len(known) > 4 and not _shortened(one).isdisjoint(_shortened(other)))


def _shortened(text: str) -> set[str]:
    return {text, *(text[:index] + text[index + 1 :] for index, mark in enumerate(text) if mark.isalpha())}
