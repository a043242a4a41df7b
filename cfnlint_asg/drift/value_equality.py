"""Whether a value that was found means the same as the template's."""

import re
from decimal import Decimal
from typing import Any

from cfnlint_asg.cloudformation.syntax import text_of
from cfnlint_asg.drift.vocabulary import (
    COMMA_SEPARATED,
    DECIMAL_TEXT,
    DEFAULTS,
    ECHOED,
    UNORDERED,
    Defaults,
    split_commas,
)

_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,30})?")


def same(wanted: Any, found: Any, name: str, defaults: Defaults = DEFAULTS) -> bool:
    """`name` is the property that holds both. An absent value equals nothing: not 0, not false, not ''."""
    if wanted is None or found is None:
        return False
    if name in COMMA_SEPARATED:
        wanted, found = split_commas(wanted), split_commas(found)
    if isinstance(wanted, dict) and isinstance(found, dict):
        return _same_object(wanted, found, defaults)
    if isinstance(wanted, list) and isinstance(found, list):
        if name in UNORDERED or name in COMMA_SEPARATED:
            wanted, found = sorted(wanted, key=_identity), sorted(found, key=_identity)
        return len(wanted) == len(found) and all(same(*pair, "") for pair in zip(wanted, found, strict=True))
    if isinstance(wanted, bool) or isinstance(found, bool):
        return str(wanted).lower() == str(found).lower()
    # Two texts are compared as texts: the tag values 1.0 and 1 differ.
    if isinstance(wanted, str) and isinstance(found, str) and (wanted == found or name not in DECIMAL_TEXT):
        return wanted == found
    return (number := number_in(wanted)) is not None and number == number_in(found)


def number_in(value: Any) -> Decimal | None:
    text = text_of(value) or ""
    return Decimal(text) if _NUMBER.fullmatch(text) else None


def _same_object(wanted: dict[str, Any], found: dict[str, Any], defaults: Defaults) -> bool:
    return all(
        _is_filled_in(key, found.get(key), defaults)
        if wanted.get(key) is None
        else same(wanted[key], found.get(key), key, defaults)
        for key in {*wanted, *found}
    )


def _is_filled_in(key: str, value: Any, defaults: Defaults) -> bool:
    """Whether the API returns this without anyone having set it."""
    if isinstance(value, dict):
        return all(same(defaults.get(inner), child, inner) for inner, child in value.items())
    return key in ECHOED or value in (None, []) or same(defaults.get(key), value, key)


def _identity(item: Any) -> str:
    if isinstance(item, dict):
        item = item.get("Identifier", item.get("Key"))
    return text_of(item) or ""
