"""The refresh waits for instances that are protected from scale-in.

With `NewInstancesProtectedFromScaleIn`, every instance starts out protected. `ScaleInProtectedInstances`
decides what a refresh does with such an instance:

| Value | Effect |
|---|---|
| `Wait`, the default | waits an hour for the protection to be lifted, then fails, and the stack rolls back |
| `Refresh` | replaces it, as a rolling update does |
| `Ignore` | leaves it on the old configuration, so the refresh may succeed without replacing any instance |

`Ignore` is therefore no fix for `Wait`. It can be a deliberate choice, so it gets the advice I9526, and
`cfn-asg plan` reports W9590 for a change that it keeps from the instances.

The console and Terraform default to `Ignore`, so the same group may have refreshed without an error there.
The three effects are documented. That nothing lifts the protection in time is inferred.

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

When the application, or ECS managed termination protection, lifts the protection from every instance within
the hour.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import INSTANCE_REFRESH_PAGE


@rule(
    "W9526",
    source=INSTANCE_REFRESH_PAGE,
    evidence=Evidence.DOCUMENTED,
    graded=True,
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
        is_milder=setting.is_known("Ignore"),
    )
