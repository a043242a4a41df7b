"""A scaling policy has a setting that its type does not use.

AWS documents which types each setting is for. On another type it has no effect, and some are reported to be
refused. For `AdjustmentType` and the two configurations AWS says only where they are required, and the rest
is inferred. A policy without `PolicyType` is a simple one.

| Setting | Policy types |
|---|---|
| `Cooldown`, `ScalingAdjustment` | simple |
| `AdjustmentType`, `MinAdjustmentMagnitude` | simple, step |
| `StepAdjustments`, `MetricAggregationType` | step |
| `EstimatedInstanceWarmup` | step, target tracking |
| `TargetTrackingConfiguration` | target tracking |
| `PredictiveScalingConfiguration` | predictive |

The rule reads every policy of the template, wherever its group is defined.

## Failing

```yaml
Resources:
  Cpu:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      PolicyType: TargetTrackingScaling
      Cooldown: "600"
      TargetTrackingConfiguration:
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
        TargetValue: 60
```

## Passing

```yaml
Resources:
  Cpu:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      PolicyType: TargetTrackingScaling
      EstimatedInstanceWarmup: 600
      TargetTrackingConfiguration:
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
        TargetValue: 60
```

## When to ignore it

When a generator writes the setting, as the CDK does with a `cooldown`, and you do not rely on it.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE

_SOURCE = TEMPLATE_REFERENCE + "aws-resource-autoscaling-scalingpolicy.html"

_SIMPLE, _STEP = "SimpleScaling", "StepScaling"
_TRACKING, _PREDICTIVE = "TargetTrackingScaling", "PredictiveScaling"

_DEFINING = {
    "TargetTrackingConfiguration": (_TRACKING,),
    "PredictiveScalingConfiguration": (_PREDICTIVE,),
    "StepAdjustments": (_STEP,),
}
_TYPES_BY_SETTING: dict[str, tuple[str, ...]] = {
    **_DEFINING,
    "ScalingAdjustment": (_SIMPLE,),
    "Cooldown": (_SIMPLE,),
    "AdjustmentType": (_SIMPLE, _STEP),
    "MinAdjustmentMagnitude": (_SIMPLE, _STEP),
    "MetricAggregationType": (_STEP,),
    "EstimatedInstanceWarmup": (_STEP, _TRACKING),
}


@rule("I9575", source=_SOURCE, evidence=Evidence.DOCUMENTED)
def setting_of_other_policy_type(policy: ScalingPolicy) -> Findings:
    for setting, types in _foreign_settings(policy):
        kind, owners = policy.policy_type, " or ".join(types)
        by_default = "" if kind.is_written else " by default"
        yield Finding(
            at=setting,
            problem=f"is a {kind} policy{by_default} and sets {setting.name}, which is only for {owners}, "
            "so AWS ignores or refuses the setting",
            fix="Remove it" if kind.is_written else f"Remove it, or set PolicyType to {owners}",
        )


def _foreign_settings(policy: ScalingPolicy) -> Iterator[tuple[Value, tuple[str, ...]]]:
    """Each setting that the policy's type does not use, with the types that do."""
    kind = policy.policy_type
    if kind.text not in (_SIMPLE, _STEP, _TRACKING, _PREDICTIVE):
        return
    for key in policy.trail.separately(_TYPES_BY_SETTING):
        types = _TYPES_BY_SETTING[key]
        if kind.text not in types and _is_set(setting := policy.properties[key]):
            yield setting, types
            if key in _DEFINING and not kind.is_written:
                return  # the forgotten PolicyType explains the rest


def _is_set(setting: Value) -> bool:
    return setting.present and setting.text != "" and setting.has_items is not False
