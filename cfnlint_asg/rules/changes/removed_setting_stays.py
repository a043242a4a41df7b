"""A removed setting stays in force.

Auto Scaling changes only what it is sent, and for these settings CloudFormation sends nothing when they leave
the template, also through `AWS::NoValue`. Drift detection then no longer compares them. Write the value that
clears the setting instead.

| Setting | Value that clears it | That the old value stays |
|---|---|---|
| `DefaultInstanceWarmup` | `-1` | documented |
| `SpotMaxPrice` | `""` | AWS says to clear it |
| a warm pool's `MaxGroupPreparedCapacity` | `-1` | AWS says to clear it |
| `HealthCheckType` | `EC2` | measured |
| `HealthCheckGracePeriod`, `Cooldown` | `0`, `300` | measured |
| `TerminationPolicies` | `[Default]` | measured |
| `NewInstancesProtectedFromScaleIn`, `CapacityRebalance` | `false` | measured |
| `DesiredCapacityType` | `units` | measured |
| `DeletionProtection` | `none` | measured |
| `InstanceLifecyclePolicy` | `TerminateHookAbandon: terminate` | measured |
| `ServiceLinkedRoleARN`; subnets, when zones take their place | none known | measured |

"Measured" means by the author of cdkd, on real stack updates in one region. Removing `DesiredCapacity` is not
reported: leaving the live size alone is the point of that.

## Failing

Before:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      DefaultInstanceWarmup: 300
```

After:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

Deployed over the same old version:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      DefaultInstanceWarmup: -1
```

## When to ignore it

When you want the old value to stay, or have cleared it by other means.
"""

from cfnlint_asg.model.change import Change
from cfnlint_asg.model.leftovers import leftovers
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_MEASUREMENTS = (
    "https://github.com/go-to-k/cdkd/blob/d35460037d3477cc700d03cdfaa85e5344195035"
    "/src/provisioning/providers/asg/update.ts"
)


@rule("W9592", source=_MEASUREMENTS, evidence=Evidence.REPORTED)
def removed_setting_stays(change: Change) -> Findings:
    for old, new, setting in leftovers(change) if change.keeps_group else ():
        value = f"old value, {old}," if old.text is not None else "old value"
        yield Finding(
            at=new,
            problem=f"no longer sets {old.name}, but its {value} stays in force ({setting.evidence})",
            fix=f"To clear it, write {old.name}: {setting.written}"
            if setting.written
            else "Write the value you want",
        )
