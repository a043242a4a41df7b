"""A step of a scaling policy covers metric values at which its alarm never fires.

The bounds of a scaling step are offsets from the alarm's threshold, although the AWS console shows the bounds
as values of the metric. For example, with a threshold of 60, a lower bound of 10 means a metric value of 70.
A "less than" alarm produces offsets of 0 or less, and a "greater than" alarm produces offsets of 0 or more.
If no step matches the offset, the group does not scale. Users of Application Auto Scaling report the error
`No step adjustment found for metric value` in this case.

The rule reports these mistakes in a step scaling policy:

- The policy has no step on the side of the threshold where one of its alarms fires.
- None of the policy's alarms can reach a step, because the step is on the other side of the threshold, or
  requires CPU use below 0% or above 100%.
- The lower bound of the first step repeats the alarm's threshold, so the step begins at twice the threshold.

## Failing

```yaml
Resources:
  Grow:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      PolicyType: StepScaling
      AdjustmentType: ChangeInCapacity
      StepAdjustments:
        - {MetricIntervalLowerBound: 70, ScalingAdjustment: 1}
  Busy:
    Type: AWS::CloudWatch::Alarm
    Properties:
      Namespace: AWS/EC2
      MetricName: CPUUtilization
      Dimensions: [{Name: AutoScalingGroupName, Value: web}]
      Statistic: Average
      Period: 300
      EvaluationPeriods: 2
      ComparisonOperator: GreaterThanThreshold
      Threshold: 70
      AlarmActions: [!Ref Grow]
```

## Passing

```diff
       StepAdjustments:
-        - {MetricIntervalLowerBound: 70, ScalingAdjustment: 1}
+        - {MetricIntervalLowerBound: 0, ScalingAdjustment: 1}
   Busy:
```

## When to ignore it

Ignore this warning when you run the scaling policy yourself, or when the first step is meant to begin at
twice the alarm's threshold.
"""

from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.alarm_scaling_direction import is_on_alarms_side
from cfnlint_asg.model.scaling.alarms import (
    ABOVE,
    MetricAlarm,
    alarm_names,
    alarms_of,
    may_be_triggered_elsewhere,
)
from cfnlint_asg.model.scaling.settings_by_policy_type import STEP
from cfnlint_asg.model.scaling.step_adjustments import (
    LOWER,
    UPPER,
    ScalingStepAdjustment,
    adjusts_relatively,
    steps_of,
)
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import STEP_SCALING_PAGE

_OFFSETS = "Write the bounds as offsets from the threshold"


@rule(
    "W9909",
    source=STEP_SCALING_PAGE,
    evidence=Evidence.DOCUMENTED,
    needs="AWS::AutoScaling::ScalingPolicy StepAdjustments AWS::CloudWatch::Alarm",
)
def unreachable_scaling_step(policy: ScalingPolicy) -> Findings:
    steps = steps_of(policy) if policy.policy_type.is_known(STEP) else []
    if not steps:
        return
    triggers = alarms_of(policy, "AlarmActions", independent=False)
    alarms = [alarm for alarm in triggers if alarm.side and not alarm.cannot_breach]
    if alarms and (found := next(_faults(policy, steps, alarms), None)):
        yield found


def _faults(policy: ScalingPolicy, steps: list[ScalingStepAdjustment], alarms: list[MetricAlarm]) -> Findings:
    for alarm in alarms:
        if not any(is_on_alarms_side(step, alarm) for step in steps):
            side, key = ("above", LOWER) if alarm.side == ABOVE else ("below", UPPER)
            yield Finding(
                steps[0].at,
                f"has no step {side} the threshold, where its alarm {alarm.name} fires, so that "
                f"alarm scales nothing",
                f"{_OFFSETS}, starting with a {key} of 0",
            )
    if not _are_only_triggers(policy, alarms):
        return
    first, alarm = steps[0], alarms[0]
    # A lower bound of 1 with a threshold of 1 may be intended.
    if first.lower > 1 and all(one.side == ABOVE and one.threshold.number == first.lower for one in alarms):
        yield Finding(
            first.at,
            f"repeats the threshold of {alarm.name}, {alarm.threshold}, as its lowest bound, "
            f"so nothing scales until the metric reaches {2 * first.lower:.12g}",
            f"{_OFFSETS}, starting at 0",
        )
    for step in steps:
        does_nothing = step.adjustment.is_known(0) and adjusts_relatively(policy)
        if not does_nothing and not any(_reaches(one, step) for one in alarms):
            yield Finding(
                step.at,
                f"has a step that never applies: {_reason_unreachable(alarm, step)}",
                _fix(alarm, step),
            )


def _are_only_triggers(policy: ScalingPolicy, alarms: list[MetricAlarm]) -> bool:
    created = [name for name in alarm_names(policy, policy.name) if policy.scenario.exists(name) is not False]
    return (
        len(created) == len(alarms)
        and not any(alarm.triggers(policy, "OKActions", "InsufficientDataActions") for alarm in alarms)
        and not may_be_triggered_elsewhere(policy)
    )


def _nearest_value(alarm: MetricAlarm, step: ScalingStepAdjustment) -> float | None:
    """Return the CPU percentage at which the step begins, or None if the alarm is not on CPU use."""
    threshold = alarm.threshold.number
    if threshold is None or not alarm.is_on_cpu_percentage:
        return None
    return threshold + (max(step.lower, 0) if alarm.side == ABOVE else min(step.upper, 0))


def _reaches(alarm: MetricAlarm, step: ScalingStepAdjustment) -> bool:
    start = _nearest_value(alarm, step)
    return is_on_alarms_side(step, alarm) and (
        start is None or (start <= 100 if alarm.side == ABOVE else start >= 0)
    )


def _reason_unreachable(alarm: MetricAlarm, step: ScalingStepAdjustment) -> str:
    if is_on_alarms_side(step, alarm):
        start = _nearest_value(alarm, step)
        return f"with the threshold of {alarm.name}, {alarm.threshold}, it begins at {start:.12g}% CPU"
    fires, lies = ("above", "below") if alarm.side == ABOVE else ("below", "above")
    return f"it lies {lies} the threshold, and {alarm.name} fires only {fires} it"


def _fix(alarm: MetricAlarm, step: ScalingStepAdjustment) -> str:
    return _OFFSETS if is_on_alarms_side(step, alarm) else f"{_OFFSETS}, or add an alarm for the other side"
