"""Compares values with AWS's fixed lists of names, ignoring letter case.

No source says that the letter case of these names matters, and `DEFAULT` is known to work for `Default`.
"""

from collections.abc import Iterable

from cfnlint_asg.cloudformation.values.evaluated_value import Value


def matching_name(value: Value, *names: str) -> str | None:
    """Return the one of the names that equals the value in any letter case, or None."""
    return None if value.text is None else match_ignoring_case(value.text, names)


def with_aws_letter_case(value: Value, *names: str) -> Value:
    """Return the value, converted to AWS's letter case if it is one of the names."""
    name = matching_name(value, *names)
    if name in (None, value.text):
        return value
    spelt = value.moved_to(value.path)
    spelt.data = name
    return spelt


def match_ignoring_case(text: str, names: Iterable[object]) -> str | None:
    lowered = text.lower()
    return next((name for name in names if isinstance(name, str) and name.lower() == lowered), None)
