"""Disregards a value that is invalid or misspelt, so that one mistake gives one finding."""

from collections.abc import Container, Iterable

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.limits.breaches import breaches
from cfnlint_asg.schemas import Schema

_MISSPELLING_SIMILARITY = 0.8


def unless_invalid(value: Value, schema: Schema) -> Value:
    """The value, or an unknown if it breaks the schema."""
    return value.disregarded if any(breaches(value, schema)) else value


def unless_misspelt(owner: Value, key: str, allowed: Container[str]) -> Value:
    """`owner[key]`, or an unknown if it is absent only because its key is misspelt."""
    value = owner[key]
    return value.disregarded if value.absent and has_stray_key_like(owner, key, allowed) else value


def has_stray_key_like(owner: Value, key: str, allowed: Container[str]) -> bool:
    """Whether a key that does not belong in this object looks like an attempt at `key`."""
    return has_stray_like(owner.keys(), key, allowed)


def has_stray_like(written: Iterable[str], meant: str, allowed: Container[str]) -> bool:
    strays = [name.lower() for name in written if name not in allowed]
    if not strays:
        return False
    from difflib import get_close_matches  # only a broken template pays for the import

    return bool(get_close_matches(meant.lower(), strays, cutoff=_MISSPELLING_SIMILARITY))
