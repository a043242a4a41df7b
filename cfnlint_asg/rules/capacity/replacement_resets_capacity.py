"""A replacing update resets a scaled-out group to its starting capacity.

A replacing update (`WillReplace: true`) creates a new group at the template's `DesiredCapacity`, or at
`MinSize` if that is not set, no matter how far the old group has scaled out. CloudFormation then deletes the
old group, and the few new instances carry the whole load until the new group scales out. An instance refresh
avoids this drop in capacity, because a refresh replaces the instances inside the existing group and keeps the
group's size.

The rule reports `WillReplace` on a group that can grow above its starting capacity through a scaling policy,
capacity provider or scheduled action in the template, or through the Kubernetes Cluster Autoscaler. The rule
does not report a group whose starting capacity is unknown, for example because a custom resource supplies the
current capacity.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate: {WillReplace: true}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
  Cpu:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref Web
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
        TargetValue: 50
```

## Passing

```diff
     UpdatePolicy:
-      AutoScalingReplacingUpdate: {WillReplace: true}
+      AutoScalingInstanceRefresh: {Strategy: Rolling, Preferences: {InstanceWarmup: 300}}
```

## When to ignore it

Ignore this rule when the group's starting capacity can carry the load, or when you deploy only while the
group is small.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import LOST_CAPACITY_REPORT


@rule("I9556", source=LOST_CAPACITY_REPORT, evidence=Evidence.REPORTED, needs="WillReplace")
def replacement_resets_capacity(group: Group) -> Findings:
    if group.is_replaced_on_update and (scaler := group.scaled_out_by):
        start = group.starting_capacity
        way = "Use" if group.launch.can_be_refreshed else "Move to a launch template and use"
        yield Finding(
            at=group.will_replace,
            problem=f"sets WillReplace, so an update starts a new group at its {start.name} of {start} "
            f"however far {scaler.name} has scaled the old one",
            fix=f"{way} AutoScalingInstanceRefresh instead, which keeps the size, or deploy while the "
            "group is small",
        )
