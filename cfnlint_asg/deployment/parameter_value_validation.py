"""Checks the known parameter values of a stack against the constraints of the parameters."""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.deployment_inputs import (
    ParameterOrPseudoParameter,
    StackParameterLookup,
)
from cfnlint_asg.deployment.stack import Stack


def rejected_values(stack: Stack) -> Iterator[ParameterOrPseudoParameter]:
    """Yield the parameters whose known value does not meet their constraints."""
    inputs = StackParameterLookup(stack.template.parameters, {}, ())
    for name, value in stack.supplied.items():
        if declared := inputs.get(name):
            # A dynamic reference or a placeholder may become any value. The exception is a root stack's
            # parameter with AllowedValues, for which the user must give one of those values.
            is_replaced = "{{" in value and (stack.nest is not None or declared.allowed is None)
            if not is_replaced and not declared.may_admit(value):
                yield declared
