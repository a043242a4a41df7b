"""A scaling policy's adjustment conflicts with its `AdjustmentType`.

A scaling policy with the `AdjustmentType` `ExactCapacity` cannot have a negative `ScalingAdjustment`, either
in a simple policy or in a step. `MinAdjustmentMagnitude` is allowed only with `PercentChangeInCapacity`. The
authors of [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw AWS reject both mistakes.

## Failing

```yaml
Resources:
  Shrink:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      AdjustmentType: ExactCapacity
      ScalingAdjustment: -1
Outputs:
  Policy: {Value: !Ref Shrink}
```

## Passing

```diff
-      AdjustmentType: ExactCapacity
+      AdjustmentType: ChangeInCapacity
       ScalingAdjustment: -1
```

## When to ignore it

Never ignore this error. AWS rejects the scaling policy, so the stack does not deploy.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.settings_by_policy_type import SIMPLE, STEP, defining_setting, is_set
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import POLICY_API_PAGE, REJECTED

_ABSOLUTE_TYPES = ("ChangeInCapacity", "ExactCapacity")  # the adjustment is not a percentage


@rule(
    "E9901",
    source=POLICY_API_PAGE,
    evidence=Evidence.REPORTED,
    needs="AWS::AutoScaling::ScalingPolicy AdjustmentType",
)
def adjustment_conflicts_with_type(policy: ScalingPolicy) -> Findings:
    kind = policy.adjustment_type
    if kind.text not in _ABSOLUTE_TYPES or policy.policy_type.text not in (SIMPLE, STEP):
        return
    magnitude = policy.properties["MinAdjustmentMagnitude"]
    if is_set(magnitude) and not magnitude < 1:  # E9504 reports a value below 1
        yield Finding(
            at=magnitude,
            problem=f"sets MinAdjustmentMagnitude with the AdjustmentType {kind}, {REJECTED}",
            fix="Give it only with PercentChangeInCapacity",
        )
    for adjustment in _adjustments(policy) if kind.is_known("ExactCapacity") else ():
        if adjustment < 0:
            yield Finding(
                at=adjustment,
                problem=f"sets the capacity to exactly {adjustment}, {REJECTED}",
                fix="Use ChangeInCapacity to remove instances, or give a capacity of 0 or more",
            )


def _adjustments(policy: ScalingPolicy) -> Iterator[Value]:
    yield defining_setting(policy, SIMPLE)
    yield from (step["ScalingAdjustment"] for step in defining_setting(policy, STEP).each())
