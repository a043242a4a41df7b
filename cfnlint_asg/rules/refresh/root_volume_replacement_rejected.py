"""`ReplaceRootVolume` is used with an override that has no `ImageId`, or with a warm pool.

An instance refresh with the `ReplaceRootVolume` strategy takes each instance's new image from the instance's
override in the mixed instances policy. Every override therefore needs an `ImageId`, even if its launch
template has an image. Auto Scaling also does not allow this strategy for a group that has a warm pool.

An override without an `ImageId` is reported as an error, because CloudFormation's own documentation requires
the `ImageId` for `ReplaceRootVolume`. A warm pool is reported as the warning W9531, because only Auto
Scaling's documentation forbids a warm pool, and the rule infers that the same applies in CloudFormation.

A group that uses `ReplaceRootVolume` and has no overrides at all is reported by W9532, and not by this rule.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: ReplaceRootVolume
        Preferences:
          InstanceWarmup: 300
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
          Overrides:
            - {InstanceType: m6i.large, ImageId: ami-0123456789abcdef0}
            - {InstanceType: m6a.large}
```

## Passing

```diff
             - {InstanceType: m6i.large, ImageId: ami-0123456789abcdef0}
-            - {InstanceType: m6a.large}
+            - {InstanceType: m6a.large, ImageId: ami-0123456789abcdef0}
```

## When to ignore it

If this error depends on the default value of a parameter, it is reported as the warning W9531. Ignore that
warning when your deployment tool always overrides the default.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.refresh._warmup_and_override_checks import overrides_without_image
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "E9531",
    source=USER_GUIDE + "replace-root-volume.html",
    evidence=Evidence.DOCUMENTED,
    less_severe_evidence=Evidence.INFERRED,
    has_less_severe_cases=True,
    fix_removes_setting=True,
    needs="AutoScalingInstanceRefresh",
)
def root_volume_replacement_rejected(group: Group) -> Findings:
    refresh = group.instance_refresh
    if not refresh or not refresh.replaces_root_volume:
        return
    for override in overrides_without_image(group.launch):
        kind = override["InstanceType"]
        which = f"its override for {kind}" if kind.text else "an override"
        yield Finding(
            at=override,
            problem=f"refreshes with ReplaceRootVolume but {which} has no ImageId, "
            "so AWS rejects the refresh",
            fix="Give every override an ImageId, or use the Rolling strategy",
        )
    if pool := group.warm_pools.first:
        yield Finding(
            at=refresh.strategy,
            problem=f"refreshes with ReplaceRootVolume, which Auto Scaling does not allow "
            f"with the warm pool {pool.name}",
            fix="Use the Rolling strategy, or remove the warm pool",
            is_less_severe=True,
        )
