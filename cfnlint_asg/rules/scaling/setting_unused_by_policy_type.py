"""A scaling policy has a setting that its type does not use.

AWS documents which types of scaling policy each setting is for. On a policy of another type, the setting is
ignored at best. A policy without a `PolicyType` is a simple scaling policy. A separate rule, E9900, reports
the settings that AWS has been seen to reject for a policy type, and policies whose `PolicyType` has been
forgotten.

| Setting | Types of scaling policy that use it |
|---|---|
| `Cooldown`, `ScalingAdjustment` | simple |
| `AdjustmentType`, `MinAdjustmentMagnitude` | simple, step |
| `StepAdjustments`, `MetricAggregationType` | step |
| `EstimatedInstanceWarmup` | step, target tracking |
| `PredictiveScalingConfiguration` | predictive |

For `AdjustmentType` and `PredictiveScalingConfiguration`, AWS documents only which policy types require them.
The rule infers that the other types do not use these two settings.

The rule checks every scaling policy in the template, even if the policy's group is defined elsewhere.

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

```diff
       PolicyType: TargetTrackingScaling
-      Cooldown: "600"
+      EstimatedInstanceWarmup: 600
       TargetTrackingConfiguration:
```

## When to ignore it

Ignore this rule when a tool generates the unused setting, as the CDK does for `cooldown`, and you do not
rely on the setting.
"""

from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.settings_by_policy_type import TYPES_BY_SETTING, unused_settings
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE


@rule(
    "I9575",
    source=TEMPLATE_REFERENCE + "aws-resource-autoscaling-scalingpolicy.html",
    evidence=Evidence.DOCUMENTED,
    fix_removes_setting=True,
    needs="AWS::AutoScaling::ScalingPolicy",
)
def setting_unused_by_policy_type(policy: ScalingPolicy) -> Findings:
    for setting in unused_settings(policy):
        kind, owners = policy.policy_type, " or ".join(TYPES_BY_SETTING[setting.name])
        by_default = "" if kind.is_written else " by default"
        yield Finding(
            at=setting,
            problem=f"is a {kind} policy{by_default} and sets {setting.name}, which is only for {owners}, "
            "so AWS ignores or refuses the setting",
            fix="Remove it",
        )
