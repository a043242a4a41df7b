"""A scaling policy lacks a setting that its type requires, or has a setting that its type forbids.

Each type of scaling policy requires some settings and forbids others. The authors of
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw AWS reject a policy in each case in the
table. A policy without a `PolicyType` is a simple scaling policy, so the rule also reports, for example, a
target tracking policy whose `PolicyType` has been forgotten.

| Policy type | Required settings | Forbidden setting |
|---|---|---|
| `SimpleScaling` | `AdjustmentType`, `ScalingAdjustment` | `TargetTrackingConfiguration` |
| `StepScaling` | `AdjustmentType`, `StepAdjustments` | `TargetTrackingConfiguration` |
| `TargetTrackingScaling` | `TargetTrackingConfiguration` | `StepAdjustments` |
| `PredictiveScaling` | `PredictiveScalingConfiguration` | `TargetTrackingConfiguration` |

A setting that the scaling policy's type does not use, but that AWS is not known to reject, is reported as the
suggestion I9575 and not by this rule.

## Failing

```yaml
Resources:
  Cpu:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      TargetTrackingConfiguration:
        TargetValue: 60
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
```

## Passing

```diff
       AutoScalingGroupName: web
+      PolicyType: TargetTrackingScaling
       TargetTrackingConfiguration:
```

## When to ignore it

Never ignore this error. AWS rejects the scaling policy, so the stack does not deploy.
"""

from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.settings_by_policy_type import (
    DEFINING_SETTINGS,
    REJECTED_SETTINGS,
    SIMPLE,
    STEP,
    TYPES_BY_SETTING,
    intended_type,
    is_set,
)
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import POLICY_API_PAGE, REJECTED, has_unknown_key


@rule(
    "E9900",
    source=POLICY_API_PAGE,
    evidence=Evidence.REPORTED,
    fix_removes_setting=True,
    needs="AWS::AutoScaling::ScalingPolicy",
)
def settings_conflict_with_policy_type(policy: ScalingPolicy) -> Findings:
    kind, settings = policy.policy_type, policy.properties
    if kind.text is None or kind.text not in DEFINING_SETTINGS:
        return
    is_a = f"is a {kind} policy{'' if kind.is_written else ' by default'}"
    own = DEFINING_SETTINGS[kind.text]
    is_misspelt = has_unknown_key(settings, ("AutoScalingGroupName", "PolicyType", *TYPES_BY_SETTING))
    if meant := intended_type(policy):
        other = DEFINING_SETTINGS[meant]
        yield Finding(
            at=settings[other].key,
            problem=f"{is_a} but has {other} in place of {own}, {REJECTED}",
            fix=f"Set PolicyType to {meant}, or give {own} instead",
            about_shape=is_misspelt,
        )
        return
    if is_set(refused := settings[REJECTED_SETTINGS[kind.text]]):
        yield Finding(
            at=refused.key,
            problem=f"{is_a} and has {refused.name}, {REJECTED}",
            fix="Remove it, or move it to a policy of its own",
        )
    needed = (own, "AdjustmentType") if kind.text in (SIMPLE, STEP) else (own,)
    if keys := [key for key in needed if settings[key].has_items is False]:
        missing = " and ".join(keys)
        yield Finding(
            at=kind if kind.is_written else settings.key,
            problem=f"{is_a} without {missing}, {REJECTED}",
            fix=f"Give {missing}",
            items=keys,
            about_shape=is_misspelt,
        )
