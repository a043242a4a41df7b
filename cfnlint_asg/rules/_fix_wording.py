"""Helps to word a fix so that it suits the template or CDK app that the user edits."""

from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueOrigin
from cfnlint_asg.model.group import Group

SIGNAL_ON_EXIT = "Call userData.addSignalOnExitCommand() with the group"
"""How to send a signal in the CDK. This call also signals a failure."""


def instance_refresh(group: Group) -> str:
    return "UpdatePolicy.instanceRefresh()" if group.template.is_from_cdk else "AutoScalingInstanceRefresh"


def rolling_update(group: Group) -> str:
    return "UpdatePolicy.rollingUpdate()" if group.template.is_from_cdk else "AutoScalingRollingUpdate"


def varies_independently(cause: Value, line: Value) -> bool:
    """Return whether `cause` can differ between deployments that share `line`, so no single fix suits all."""
    is_from_input = cause.origin not in (ValueOrigin.LITERAL, ValueOrigin.COMPUTED, ValueOrigin.AWS_DEFAULT)
    return is_from_input or not set(cause.conditions) <= set(line.conditions)
