"""Compares a live or reported property value with the template's value, ignoring differences of format."""

import re
from decimal import Decimal
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import text_of
from cfnlint_asg.drift.api_to_cfn_properties import (
    ADDED_IDENTIFIERS,
    COMMA_SEPARATED,
    DECIMAL_TEXT,
    DEFAULTS,
    UNORDERED,
    Defaults,
    split_commas,
)

_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,30})?")


def are_equivalent(expected: Any, found: Any, name: str, defaults: Defaults = DEFAULTS) -> bool:
    """Return whether two values of the property `name` are equivalent.

    An absent value (None) is not equal to any value, including 0, false and the empty string.
    """
    if expected is None or found is None:
        return False
    if name in COMMA_SEPARATED:
        expected, found = split_commas(expected), split_commas(found)
    if isinstance(expected, dict) and isinstance(found, dict):
        return _are_equal_objects(expected, found, defaults)
    if isinstance(expected, list) and isinstance(found, list):
        if name in UNORDERED or name in COMMA_SEPARATED:
            expected, found = sorted(expected, key=_sort_key), sorted(found, key=_sort_key)
        return len(expected) == len(found) and all(
            are_equivalent(*pair, "") for pair in zip(expected, found, strict=True)
        )
    if isinstance(expected, bool) or isinstance(found, bool):
        return str(expected).lower() == str(found).lower()
    # Two strings are compared as strings, because the tag values "1.0" and "1" are different.
    if (
        isinstance(expected, str)
        and isinstance(found, str)
        and (expected == found or name not in DECIMAL_TEXT)
    ):
        return expected == found
    return (number := as_number(expected)) is not None and number == as_number(found)


def as_number(value: Any) -> Decimal | None:
    """Return the value as a number, or None if it is neither a number nor a numeric string."""
    text = text_of(value) or ""
    return Decimal(text) if _NUMBER.fullmatch(text) else None


def _are_equal_objects(expected: dict[str, Any], found: dict[str, Any], defaults: Defaults) -> bool:
    return all(
        _is_api_default(key, found.get(key), defaults)
        if expected.get(key) is None
        else are_equivalent(expected[key], found.get(key), key, defaults)
        for key in {*expected, *found}
    )


def _is_api_default(key: str, value: Any, defaults: Defaults) -> bool:
    """Return whether the Auto Scaling API returns this value even if the template does not set it."""
    if isinstance(value, dict):
        return all(are_equivalent(defaults.get(inner), child, inner) for inner, child in value.items())
    return key in ADDED_IDENTIFIERS or value in (None, []) or are_equivalent(defaults.get(key), value, key)


def _sort_key(item: Any) -> str:
    if isinstance(item, dict):
        item = item.get("Identifier", item.get("Key"))
    return text_of(item) or ""
