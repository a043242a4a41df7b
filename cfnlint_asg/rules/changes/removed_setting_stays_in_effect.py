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

```diff
       LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
+      DefaultInstanceWarmup: -1
```

## When to ignore it

When you want the old value to stay, or have cleared it by other means.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.attachments import WarmPool
from cfnlint_asg.model.change import Change
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_MEASUREMENTS = (
    "https://github.com/go-to-k/cdkd/blob/d35460037d3477cc700d03cdfaa85e5344195035"
    "/src/provisioning/providers/asg/update.ts"
)

_MEASURED = "as one third party measured"
_DOCUMENTED = "as AWS documents"


class _Clearing(NamedTuple):
    written: str
    """The value that clears a setting, as YAML; empty if none is known."""
    evidence: str = _MEASURED
    node: Any = None
    """The same value parsed, where that is not its text."""


_GROUP_SETTINGS = {
    "DefaultInstanceWarmup": _Clearing("-1", _DOCUMENTED),
    "HealthCheckType": _Clearing("EC2"),
    "HealthCheckGracePeriod": _Clearing("0"),
    "Cooldown": _Clearing("300"),
    "TerminationPolicies": _Clearing("[Default]", node=["Default"]),
    "NewInstancesProtectedFromScaleIn": _Clearing("false"),
    "CapacityRebalance": _Clearing("false"),
    "DesiredCapacityType": _Clearing("units"),
    "DeletionProtection": _Clearing("none"),
    "InstanceLifecyclePolicy": _Clearing(
        "{RetentionTriggers: {TerminateHookAbandon: terminate}}",
        node={"RetentionTriggers": {"TerminateHookAbandon": "terminate"}},
    ),
    "ServiceLinkedRoleARN": _Clearing(""),
    "VPCZoneIdentifier": _Clearing(""),
}
_UNMEASURED = "not measured, but AWS says to clear it"


@rule("W9592", source=_MEASUREMENTS, evidence=Evidence.REPORTED)
def removed_setting_stays_in_effect(change: Change) -> Findings:
    for old, new, setting in _removed_settings(change) if change.keeps_group else ():
        value = f"old value, {old}," if old.text is not None else "old value"
        yield Finding(
            at=new,
            problem=f"no longer sets {old.name}, but its {value} stays in force ({setting.evidence})",
            fix=f"To clear it, write {old.name}: {setting.written}"
            if setting.written
            else "Write the value you want",
        )


def _removed_settings(change: Change) -> Iterator[tuple[Value, Value, _Clearing]]:
    """The old value, the place where it is now missing, and what would clear it."""
    for old, new, clearing in _candidates(change):
        cleared = old.scenario.evaluate(clearing.written if clearing.node is None else clearing.node, ())
        is_clear = old.same_as(cleared) or old.is_known(False)
        if old.present and new.absent and not is_clear:
            yield old, new, clearing


def _candidates(change: Change) -> Iterator[tuple[Value, Value, _Clearing]]:
    before, after = change.before, change.after
    for key, clearing in _GROUP_SETTINGS.items():
        if change.changes(key):
            yield before.properties[key], after.properties[key], clearing
    if change.changes("MixedInstancesPolicy") and after.launch.mixed_policy.is_map:
        prices = (group.launch.distribution["SpotMaxPrice"] for group in (before, after))
        yield next(prices), next(prices), _Clearing("''", _UNMEASURED, "")
    for pool in after.warm_pools:
        if former := before.find(WarmPool, pool.name):
            key = "MaxGroupPreparedCapacity"
            yield former.properties[key], pool.properties[key], _Clearing("-1", _UNMEASURED)
