"""Helpers for the rules that report a side effect of replacing the whole group."""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.change import Change


def replacement_cause(change: Change) -> Value:
    """Return the place in the new template that makes CloudFormation replace the group."""
    return change.after.node.key if change.renames_group else change.after.will_replace


def how_to_keep_group(change: Change) -> str:
    """Return the start of a fix that tells the user how to avoid the replacement."""
    return "Keep the name" if change.renames_group else "Use a rolling update"
