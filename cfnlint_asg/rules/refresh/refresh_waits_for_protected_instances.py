"""An instance refresh waits for instances that are protected from scale-in.

If a group sets `NewInstancesProtectedFromScaleIn`, every instance starts with scale-in protection. The
`ScaleInProtectedInstances` preference decides what an instance refresh does with a protected instance:

| `ScaleInProtectedInstances` | What the instance refresh does with a protected instance |
|---|---|
| `Wait`, the default | Waits an hour for the protection to be removed, and then fails. The stack rolls back |
| `Refresh` | Replaces the instance, as a rolling update does |
| `Ignore` | Skips the instance, so the refresh may succeed without replacing any instance |

Changing `ScaleInProtectedInstances` from `Wait` to `Ignore` does not solve the problem, because the protected
instances keep their old configuration. `Ignore` can be a deliberate choice, so `Ignore` is reported only as
the suggestion I9526. `cfn-asg plan` reports W9590 when `Ignore` keeps a change from reaching the instances.

The AWS console and Terraform default to `Ignore` for protected instances, whereas CloudFormation defaults to
`Wait`. A group that has been refreshed without an error from the console or Terraform can therefore fail its
refresh in CloudFormation.

AWS documents the effect of each value of `ScaleInProtectedInstances`. The rule assumes that nothing removes
an instance's scale-in protection during the hour for which the refresh waits.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          InstanceWarmup: 300
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      NewInstancesProtectedFromScaleIn: true
```

## Passing

```diff
           InstanceWarmup: 300
+          ScaleInProtectedInstances: Refresh
     Properties:
```

## When to ignore it

Ignore this warning when your application, or ECS managed termination protection, removes the scale-in
protection from every instance within an hour.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import INSTANCE_REFRESH_PAGE


@rule(
    "W9526",
    source=INSTANCE_REFRESH_PAGE,
    evidence=Evidence.DOCUMENTED,
    has_less_severe_cases=True,
    needs="AutoScalingInstanceRefresh",
)
def refresh_waits_for_protected_instances(group: Group) -> Findings:
    refresh = group.instance_refresh
    if not refresh or not group.protects_instances.is_known(True):
        return
    setting = refresh.protected_instances
    if setting.is_known("Wait"):
        default = "" if setting.is_written else " by default"
        effect = f"Wait{default}, so a refresh stalls for an hour and fails"
    elif setting.is_known("Ignore"):
        effect = "Ignore, so a refresh replaces no instance"
    else:
        return
    yield Finding(
        at=setting,
        problem=f"protects its instances from scale-in and ScaleInProtectedInstances is {effect} "
        "unless something lifts the protection",
        fix="Set it to Refresh to replace them anyway",
        is_less_severe=setting.is_known("Ignore"),
    )
