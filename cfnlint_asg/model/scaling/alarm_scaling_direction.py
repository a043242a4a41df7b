"""Works out whether a scaling policy scales out or in when one of its alarms fires."""

from collections.abc import Iterator
from typing import NamedTuple

from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.alarms import ABOVE, BELOW, MetricAlarm, alarms_of
from cfnlint_asg.model.scaling.group_reference_lookup import group_named
from cfnlint_asg.model.scaling.step_adjustments import ScalingStepAdjustment, adjusts_relatively, steps_of

_LOAD_OF_INSTANCES = (
    "CPUUtilization",
    "MemoryUtilization",
    "mem_used_percent",
    "NetworkIn",
    "NetworkOut",
    "NetworkPacketsIn",
    "NetworkPacketsOut",
)
_LOAD_BY_NAMESPACE = {
    "AWS/ApplicationELB": ("RequestCount", "RequestCountPerTarget", "TargetResponseTime"),
    "AWS/ELB": ("RequestCount", "Latency", "SurgeQueueLength"),
    "AWS/ECS": ("CPUReservation", "MemoryReservation", "CPUUtilization", "MemoryUtilization"),
    "AWS/SQS": ("ApproximateNumberOfMessagesVisible", "ApproximateAgeOfOldestMessage"),
}


def is_on_alarms_side(step: ScalingStepAdjustment, alarm: MetricAlarm) -> bool:
    """Return whether the step covers metric values on the side of the threshold where the alarm fires."""
    if alarm.side == ABOVE:
        return step.upper > 0
    # An alarm for "at most 0", as on an empty queue, fires exactly at its threshold, where this step applies.
    may_be_zero = not (alarm.threshold.number or alarm.is_on_cpu_percentage)
    return step.lower < 0 or (step.lower == 0 and alarm.includes_threshold and may_be_zero)


class ScalingDirectionOnAlarm(NamedTuple):
    """The direction in which a scaling policy scales when a particular alarm fires."""

    policy: ScalingPolicy
    alarm: MetricAlarm
    scales_out: bool
    offset: float
    """The distance from the alarm's threshold to the first step that changes the capacity."""

    @property
    def is_backwards(self) -> bool:
        """Return whether the policy removes capacity under high load, or adds capacity under low load."""
        alarm, threshold = self.alarm, self.alarm.threshold.number
        if (alarm.side == ABOVE) is self.scales_out or not _measures_load(alarm, self.policy):
            return False
        # An alarm that always fires is a deliberate way to move a group towards its minimum or maximum.
        if threshold is None:
            return True
        return threshold > 0 if alarm.side == ABOVE else not (alarm.is_on_cpu_percentage and threshold >= 100)


def response_to(alarm: MetricAlarm, policy: ScalingPolicy) -> ScalingDirectionOnAlarm | None:
    """Return the policy's response to the alarm, if all the steps that apply scale in the same direction."""
    if alarm.side is None or not adjusts_relatively(policy):
        return None
    steps = [step for step in steps_of(policy) if is_on_alarms_side(step, alarm)]
    steps = [step for step in steps if not step.adjustment.is_known(0)]
    if not steps or not (
        all(one.adjustment > 0 for one in steps) or all(one.adjustment < 0 for one in steps)
    ):
        return None
    offset = min(steps[-1].upper, 0) if alarm.side == BELOW else max(steps[0].lower, 0)
    return ScalingDirectionOnAlarm(policy, alarm, steps[0].adjustment > 0, offset)


def responses_of(policy: ScalingPolicy) -> Iterator[ScalingDirectionOnAlarm]:
    for alarm in alarms_of(policy, "AlarmActions"):
        if response := response_to(alarm, policy):
            yield response


def _measures_load(alarm: MetricAlarm, policy: ScalingPolicy) -> bool:
    """Return whether the alarm measures the load on the policy's group.

    High load on something else, such as a database, may be a good reason to scale in.
    """
    if (metric := alarm.metric) is None:
        return False
    if metric.name.text in _LOAD_BY_NAMESPACE.get(metric.namespace.text or "", ()):
        return True
    if metric.name.text not in _LOAD_OF_INSTANCES:
        return False
    watched = group_named(policy, metric.group_name)
    is_same_group = watched is not None and watched is group_named(policy, policy.group_name)
    return is_same_group or metric.group_name.same_as(policy.group_name)
