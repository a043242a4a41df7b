"""Treats an invalid value or a misspelt key as unknown, so that one mistake gives only one finding."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache

from cfnlint_asg.cloudformation.raw_template_inspection import objects_in
from cfnlint_asg.cloudformation.safe_quoting import closest
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.property_limits.schema_violations import AwsValueLimitViolation, limit_violations
from cfnlint_asg.schemas import Schema

_MISSPELLING_SIMILARITY = 0.8


def unless_invalid(value: Value, schema: Schema) -> Value:
    """Return the value, or an unknown value if it violates the schema."""
    return value.disregarded if any(limit_violations(value, schema)) else value


def unless_misspelt(owner: Value, key: str, allowed: Container[str]) -> Value:
    """Return `owner[key]`, or an unknown value if it is absent only because the key is misspelt."""
    value = owner[key]
    return value.disregarded if value.absent and find_misspelling(owner.keys(), key, allowed) else value


def find_misspelling(written: Iterable[str], meant: str, allowed: Container[str]) -> str | None:
    """Return the written name that is not allowed and looks like a misspelling of `meant`, if any."""
    similar = {
        name.lower(): name for name in written if name not in allowed and _share_enough_letters(name, meant)
    }
    match = closest(meant.lower(), similar, _MISSPELLING_SIMILARITY) if similar else None
    return similar[match] if match else None


@lru_cache(maxsize=1024)
def _share_enough_letters(name: str, meant: str) -> bool:
    """Return whether two names have enough letters in common, in any order, to be similar."""
    letters, wanted = Counter(name.lower()), Counter(meant.lower())
    return 2 * (letters & wanted).total() / (letters.total() + wanted.total()) >= _MISSPELLING_SIMILARITY


def misspellings(
    owner: Value, keys: Iterable[str], allowed: Container[str]
) -> Iterator[AwsValueLimitViolation]:
    """Yield a violation for each of the keys that `unless_misspelt` treats as unknown."""
    for key in keys:
        if (
            (misspelt := find_misspelling(owner.keys(), key, allowed))
            and owner[key].absent
            and owner[misspelt].present
        ):
            yield AwsValueLimitViolation(
                owner[misspelt].key, f"has the unknown key {misspelt}", key, about_shape=True
            )


def misspellings_in_items(
    listed: Value, keys: Sequence[str], allowed: Container[str]
) -> Iterator[AwsValueLimitViolation]:
    """Yield the `misspellings` of each item in a list. Items without a suspicious key are not resolved."""
    written = sorted({str(key) for node in objects_in(listed.data) for key in node})
    suspects = [name for key in keys if (name := find_misspelling(written, key, allowed))]
    for item in listed.each(*suspects) if suspects else ():
        yield from misspellings(item, keys, allowed)
