"""An update with `ReplaceRootVolume` changes something other than `ImageId`.

An instance refresh with the `ReplaceRootVolume` strategy keeps each instance and replaces only its root
volume, so the only change that it can apply is a new image. AWS says that other changes in the same update
may make the update fail.

## Failing

The old version of the template:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: ReplaceRootVolume
        Preferences: {InstanceWarmup: 300}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
          Overrides:
            - InstanceType: m6i.large
              ImageId: ami-0123456789abcdef0
```

The new version of the template:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: ReplaceRootVolume
        Preferences: {InstanceWarmup: 300}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
          Overrides:
            - InstanceType: m7i.large
              ImageId: ami-0fedcba9876543210
```

## Passing

```diff
           Overrides:
-            - InstanceType: m7i.large
+            - InstanceType: m6i.large
               ImageId: ami-0fedcba9876543210
```

## When to ignore it

Ignore this warning when you have seen the same kind of change succeed with `ReplaceRootVolume`. AWS does not
list which changes fail.
"""

from cfnlint_asg.model.change import Change
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import INSTANCE_REFRESH_PAGE


@rule("W9595", source=INSTANCE_REFRESH_PAGE, evidence=Evidence.DOCUMENTED)
def root_volume_replacement_with_other_change(change: Change) -> Findings:
    refresh = change.after.instance_refresh if change.starts_refresh else None
    # A new version of a launch template that is defined elsewhere may change only the image.
    others = {edit.edited for edit in change.properties if not edit.doubt} - {"ImageId", "Version"}
    if refresh and others and refresh.replaces_root_volume:
        yield Finding(
            at=refresh.strategy,
            problem=f"changes {', '.join(sorted(others))} under ReplaceRootVolume, which supports only a new "
            "ImageId, so the update may fail",
            fix="Make that change in an update of its own, with the Rolling strategy",
        )
