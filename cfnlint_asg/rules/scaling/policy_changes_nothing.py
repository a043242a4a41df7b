"""A scaling policy can never change the capacity.

The rule reports a scaling policy whose adjustments are all 0. The rule also reports a scaling alarm that can
never fire, because its threshold requires CPU use above 100% or below 0%. If a parameter, mapping or
condition chooses the adjustment or the threshold, that may be a deliberate way to turn scaling off, so the
rule reports the suggestion I9917 instead of a warning.

A predictive scaling policy without a `Mode` is reported as the suggestion I9917, because the default mode is
`ForecastOnly`, which never scales the group.

## Failing

```yaml
Resources:
  Grow:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 0
Outputs:
  Policy: {Value: !Ref Grow}
```

## Passing

```diff
       AdjustmentType: ChangeInCapacity
-      ScalingAdjustment: 0
+      ScalingAdjustment: 1
```

## When to ignore it

Ignore this warning when the scaling policy is turned off on purpose.
"""

from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.model.scaling.alarms import ABOVE, alarms_of
from cfnlint_asg.model.scaling.settings_by_policy_type import PREDICTIVE, defining_setting
from cfnlint_asg.model.scaling.step_adjustments import adjusts_relatively, steps_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._constant_value_detection import is_constant
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import STEP_SCALING_PAGE

_NOT_BREACHING = ("missing", "ignore", "notBreaching")


@rule(
    "W9917",
    source=STEP_SCALING_PAGE,
    evidence=Evidence.INFERRED,
    has_less_severe_cases=True,
    needs="AWS::AutoScaling::ScalingPolicy ScalingAdjustment|PredictiveScalingConfiguration",
)
def policy_changes_nothing(policy: ScalingPolicy) -> Findings:
    predictive = defining_setting(policy, PREDICTIVE)
    if predictive["Mode"].absent:
        yield Finding(
            predictive.key,
            "has no Mode, so it only forecasts and never scales",
            "Set Mode to ForecastAndScale, or to ForecastOnly if that is meant",
            is_less_severe=True,
        )
    adjustments = [step.adjustment for step in steps_of(policy)]
    if adjustments and all(one.is_known(0) for one in adjustments) and adjusts_relatively(policy):
        yield Finding(
            adjustments[0],
            "changes the capacity by 0, so it never scales",
            "Give a positive adjustment to add instances, or a negative one to remove them",
            is_less_severe=not all(map(is_constant, adjustments)),
        )
    for alarm in alarms_of(policy, "AlarmActions"):
        if alarm.cannot_breach and matching_name(alarm.missing_data_treatment, *_NOT_BREACHING):
            side = "above" if alarm.side == ABOVE else "below"
            yield Finding(
                alarm.threshold,
                f"has the alarm {alarm.name}, which waits for CPU use {side} {alarm.threshold}% "
                "and so never fires",
                "Give a threshold between 0 and 100",
                is_less_severe=not is_constant(alarm.threshold),
            )
