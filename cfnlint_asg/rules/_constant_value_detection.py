"""Tests whether a value is the same in every deployment, so that a fix can suggest a specific number."""

from cfnlint_asg.cloudformation.values.evaluated_value import Value


def is_constant(value: Value) -> bool:
    """Return whether the value is a literal that no parameter, mapping or condition chooses."""
    return value.is_literal and not value.conditions
