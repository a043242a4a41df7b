"""Reads the steps of a simple or step scaling policy."""

from itertools import pairwise
from typing import NamedTuple

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.property_limits.invalid_values_as_unknown import unless_misspelt
from cfnlint_asg.model.scaling.settings_by_policy_type import SIMPLE, STEP, defining_setting

LOWER, UPPER = "MetricIntervalLowerBound", "MetricIntervalUpperBound"
UNBOUNDED = float("inf")


class ScalingStepAdjustment(NamedTuple):
    """An adjustment, and the range of offsets from the alarm's threshold in which it applies.

    A bound that the template leaves out is infinite.
    """

    at: Value
    lower: float
    upper: float
    adjustment: Value


def bound_of(step: Value, key: str) -> Value:
    return unless_misspelt(step, key, (LOWER, UPPER, "ScalingAdjustment"))


def read_step(step: Value) -> ScalingStepAdjustment | None:
    """Return the step, or None if one of its bounds is unknown."""
    lower, upper = bound_of(step, LOWER), bound_of(step, UPPER)
    low, high = -UNBOUNDED if lower.absent else lower.number, UNBOUNDED if upper.absent else upper.number
    return (
        None
        if low is None or high is None
        else ScalingStepAdjustment(step, low, high, step["ScalingAdjustment"])
    )


def ascending(steps: list[ScalingStepAdjustment]) -> list[ScalingStepAdjustment]:
    return sorted(steps, key=lambda step: (step.lower, step.upper))


def steps_of(policy: ScalingPolicy) -> list[ScalingStepAdjustment]:
    """Return the policy's steps in ascending order, or no steps unless all are known and contiguous.

    A simple scaling policy has one step without bounds.
    """
    if (adjustment := defining_setting(policy, SIMPLE)).present:
        return [ScalingStepAdjustment(adjustment, -UNBOUNDED, UNBOUNDED, adjustment)]
    written = defining_setting(policy, STEP).items() or []
    steps = ascending([step for step in map(read_step, written) if step and step.lower < step.upper])
    are_contiguous = all(one.upper == other.lower for one, other in pairwise(steps))
    return steps if are_contiguous and len(steps) == len(written) else []


def adjusts_relatively(policy: ScalingPolicy) -> bool:
    """Return whether a positive adjustment scales out and a negative adjustment scales in."""
    return policy.adjustment_type.text in ("ChangeInCapacity", "PercentChangeInCapacity")
