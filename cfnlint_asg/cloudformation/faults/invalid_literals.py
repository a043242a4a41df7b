"""Finds keys and literal values that the provider schemas or the CloudFormation reference do not allow.

AWS adds properties and values over time, and a build step may replace a placeholder, so only obvious mistakes
are reported.
"""

import re
from collections.abc import Iterator
from typing import Any, TypeGuard

from cfnlint_asg.cloudformation.diff.resource_update_behavior import REQUIRED
from cfnlint_asg.cloudformation.raw_template_inspection import text_of
from cfnlint_asg.cloudformation.values.deployment_inputs import ParameterOrPseudoParameter

FaultText = tuple[str, str, str]
"""The noun, the name and the problem of a fault."""

_PLAIN_TYPES = ("String", "Number", "CommaDelimitedList")
_POLICY_VALUES = ("Delete", "Retain", "RetainExceptOnCreate", "Snapshot")
_POLICIES = ("DeletionPolicy", "UpdateReplacePolicy")
_ATTRIBUTES = ("CreationPolicy", "UpdatePolicy", "DependsOn", "Condition", "Metadata", *_POLICIES)
# Text that has punctuation, or is all in capitals, may be a placeholder.
_WORDS = re.compile(r"[A-Za-z0-9 ]*[a-z][A-Za-z0-9 ]*")


def is_plain_word(node: Any) -> TypeGuard[str]:
    """Return whether a value is certainly neither a number nor a placeholder."""
    return isinstance(node, str) and bool(_WORDS.fullmatch(node)) and not re.fullmatch(r"\d+e\d+", node)


def mistakes_in_entry(section: str, name: str, fields: dict[Any, Any]) -> Iterator[tuple[str, FaultText]]:
    """Yield the mistakes in the definition of a parameter or resource, each with the key that contains it."""
    for key in _POLICIES if section == "Resources" else ():
        if is_plain_word(fields.get(key)) and fields[key] not in _POLICY_VALUES:
            yield key, (f"{key} of", name, "is unknown to CloudFormation")
    if section != "Parameters":
        return
    if is_plain_word(fields.get("Type")) and fields["Type"] not in _PLAIN_TYPES:
        yield "Type", ("type of parameter", name, "is unknown to CloudFormation")
    if isinstance(fields.get("AllowedValues"), list) and is_plain_word(default := fields.get("Default")):
        declared = ParameterOrPseudoParameter(name, fields)
        # YAML parses an unquoted True as a boolean, so its original spelling is not known.
        are_texts = all(map(text_of, filter(None, fields["AllowedValues"])))
        if are_texts and not (declared.may_admit(default) or default.lower() in ("true", "false")):
            yield "Default", ("Default of", name, "is not among its AllowedValues")
    elif fields.get("Type") == "Number" and "AllowedValues" not in fields:
        text = text_of(fields.get("Default")) or ""
        if (text.isdecimal() or is_plain_word(text)) and not ParameterOrPseudoParameter(
            name, fields
        ).may_admit(text):
            yield "Default", ("Default of", name, "is not a number that the parameter allows")


def mistakes_in_properties(node: dict[Any, Any], shapes: dict[str, Any]) -> Iterator[FaultText]:
    """Yield the missing, misplaced and misspelt keys of one map inside `Properties`."""
    for key in shapes.get(REQUIRED, ()):
        if key not in node:
            yield "required property", key, "is missing"
    for key in (str(key) for key in node if key not in shapes):
        if key in _ATTRIBUTES:
            yield "attribute", key, "stands among the properties, and belongs beside Properties"
        elif intended := next((known for known in shapes if _is_misspelling(key, known)), None):
            yield "property", key, f"is unknown, and looks like a misspelling of {intended}"


def _is_misspelling(key: str, known: str) -> bool:
    """Return whether two names differ only in case, in a plural ending, or by one letter."""
    one, other = (re.sub(r"ies$", "y", text.lower()) for text in (key, known))
    return one == other or (
        len(known) > 4 and not _deletion_variants(one).isdisjoint(_deletion_variants(other))
    )


def _deletion_variants(text: str) -> set[str]:
    """Return the text itself, and each variant of it with one letter removed."""
    return {
        text,
        *(text[:index] + text[index + 1 :] for index, character in enumerate(text) if character.isalpha()),
    }
