"""`ReplaceRootVolume` is used without mixed instances overrides, or behind a load balancer.

The Auto Scaling guide says that the `ReplaceRootVolume` strategy requires a mixed instances policy whose
overrides have an `ImageId`. CloudFormation's documentation says that the image may change in the launch
template *or* in the mixed instances policy. The rule infers that the instance refresh of a group without
overrides fails, but reports only a warning because the two sources disagree.

The Auto Scaling guide also says that `ReplaceRootVolume` does not support Elastic Load Balancing, but does
not say what goes wrong. The guide does not mention VPC Lattice, so the rule does not report a VPC Lattice
traffic source.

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
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
       VPCZoneIdentifier: [subnet-0123456789abcdef0]
-      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
+      MixedInstancesPolicy:
+        LaunchTemplate:
+          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
+          Overrides:
+            - {InstanceType: m6i.large, ImageId: ami-0123456789abcdef0}
+            - {InstanceType: m6a.large, ImageId: ami-0123456789abcdef0}
```

## When to ignore it

Ignore this warning when you have seen CloudFormation replace the root volumes of this group with its current
settings.
"""

from cfnlint_asg.cloudformation.values.partly_known_strings import holds_items
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "W9532",
    source=USER_GUIDE + "instance-refresh-overview.html",
    evidence=Evidence.INFERRED,
    fix_removes_setting=True,
    needs="AutoScalingInstanceRefresh",
)
def root_volume_replacement_unsupported(group: Group) -> Findings:
    refresh = group.instance_refresh
    if not refresh or not refresh.replaces_root_volume:
        return
    if _is_behind_elastic_load_balancer(group):
        yield Finding(
            at=refresh.strategy,
            problem="refreshes with ReplaceRootVolume behind a load balancer, which AWS does not support",
            fix="Use the Rolling strategy",
        )
    elif group.launch.overrides.has_items is False:
        missing = "MixedInstancesPolicy" if group.launch.mixed_policy.absent else "Overrides"
        yield Finding(
            at=refresh.strategy,
            problem=f"refreshes with ReplaceRootVolume but has no {missing}, "
            "which Auto Scaling requires for it, so the refresh is likely to fail",
            fix="Give the image as ImageId on each override of a MixedInstancesPolicy, "
            "or use the Rolling strategy",
        )


def _is_behind_elastic_load_balancer(group: Group) -> bool:
    """Return whether Elastic Load Balancing is attached. VPC Lattice does not count."""
    properties = group.properties
    if holds_items(properties["TargetGroupARNs"]) or holds_items(properties["LoadBalancerNames"]):
        return True
    return any(
        matching_name(source["Type"], "elb", "elbv2") for source in properties["TrafficSources"].each()
    )
