"""`ReplaceRootVolume` with an override that has no `ImageId`, or with a warm pool.

This strategy takes each instance's new image from its override in the mixed instances policy. Every override
needs an `ImageId`, also one whose launch template has an image. The group must not have a warm pool.

The need for `ImageId` is documented for CloudFormation. The limit on warm pools is documented for Auto
Scaling, and that CloudFormation's refresh shares it is inferred, so that is the milder case. A group with no
overrides at all is W9532's business.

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

Ignore the twin, W9531, when your deployment tool always overrides the default that it names.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.refresh._shared import overrides_without_image
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "E9531",
    source=USER_GUIDE + "replace-root-volume.html",
    evidence=Evidence.DOCUMENTED,
    milder_evidence=Evidence.INFERRED,
    graded=True,
    fix_takes_away=True,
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
            is_milder=True,
        )
