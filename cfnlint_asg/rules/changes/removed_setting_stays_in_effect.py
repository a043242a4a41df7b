"""A setting that is removed from the template stays in effect.

Auto Scaling changes only the settings that it receives in an update. For the settings in the table,
CloudFormation sends nothing when you remove the setting from the template or set it to `AWS::NoValue`, so the
old value stays in effect. Drift detection also stops comparing the setting. To clear such a setting, write
the value shown in the table.

| Setting | Value that clears it | Evidence that the old value stays |
|---|---|---|
| `DefaultInstanceWarmup` | `-1` | documented by AWS |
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

The evidence "measured" means that the author of the [cdkd](https://github.com/go-to-k/cdkd) project removed
the setting in a real stack update, in one region, and saw the old value stay in effect.

The rule does not report the removal of `DesiredCapacity`, because the purpose of removing that property is to
keep the group's current size.

## Failing

The old version of the template:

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

The new version of the template:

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

```diff
       LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
+      DefaultInstanceWarmup: -1
```

## When to ignore it

Ignore this warning when you want the old value of the setting to stay, or when you have cleared it in some
other way.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.attachments import WarmPool
from cfnlint_asg.model.change import Change
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_MEASUREMENTS = (
    "https://github.com/go-to-k/cdkd/blob/d35460037d3477cc700d03cdfaa85e5344195035"
    "/src/provisioning/providers/asg/update.ts"
)

_MEASURED = "as one third party measured"
_DOCUMENTED = "as AWS documents"


class _GroupSettingResetValue(NamedTuple):
    """The value that resets a setting of the group, and the evidence that removing the setting does not."""

    written: str
    """The value as YAML, or an empty string if no such value is known."""
    evidence: str = _MEASURED
    node: Any = None
    """The parsed value, if it differs from the YAML text."""


_GROUP_SETTINGS = {
    "DefaultInstanceWarmup": _GroupSettingResetValue("-1", _DOCUMENTED),
    "HealthCheckType": _GroupSettingResetValue("EC2"),
    "HealthCheckGracePeriod": _GroupSettingResetValue("0"),
    "Cooldown": _GroupSettingResetValue("300"),
    "TerminationPolicies": _GroupSettingResetValue("[Default]", node=["Default"]),
    "NewInstancesProtectedFromScaleIn": _GroupSettingResetValue("false"),
    "CapacityRebalance": _GroupSettingResetValue("false"),
    "DesiredCapacityType": _GroupSettingResetValue("units"),
    "DeletionProtection": _GroupSettingResetValue("none"),
    "InstanceLifecyclePolicy": _GroupSettingResetValue(
        "{RetentionTriggers: {TerminateHookAbandon: terminate}}",
        node={"RetentionTriggers": {"TerminateHookAbandon": "terminate"}},
    ),
    "ServiceLinkedRoleARN": _GroupSettingResetValue(""),
    "VPCZoneIdentifier": _GroupSettingResetValue(""),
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


def _removed_settings(change: Change) -> Iterator[tuple[Value, Value, _GroupSettingResetValue]]:
    """Yield each removed setting as its old value, its place in the new template, and its reset value."""
    for old, new, reset in _candidates(change):
        cleared = old.scenario.evaluate(reset.written if reset.node is None else reset.node, ())
        is_clear = old.same_as(cleared) or old.is_known(False)
        if old.present and new.absent and not is_clear:
            yield old, new, reset


def _candidates(change: Change) -> Iterator[tuple[Value, Value, _GroupSettingResetValue]]:
    before, after = change.before, change.after
    for key, reset in _GROUP_SETTINGS.items():
        if change.changes(key):
            yield before.properties[key], after.properties[key], reset
    if change.changes("MixedInstancesPolicy") and after.launch.mixed_policy.is_map:
        prices = (group.launch.distribution["SpotMaxPrice"] for group in (before, after))
        yield next(prices), next(prices), _GroupSettingResetValue("''", _UNMEASURED, "")
    for pool in after.warm_pools:
        if former := before.find(WarmPool, pool.name):
            key = "MaxGroupPreparedCapacity"
            yield former.properties[key], pool.properties[key], _GroupSettingResetValue("-1", _UNMEASURED)
