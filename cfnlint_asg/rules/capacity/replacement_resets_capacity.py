"""A replacing update restarts a scaled group at its starting capacity.

The new group of a replacing update starts at the template's `DesiredCapacity`, else `MinSize`, however far
the old one had scaled. The old group is then deleted, and the load falls on the few new instances until
they scale out. An instance refresh replaces the instances of the existing group, and so keeps its size.

The rule reports a group that a scaling policy, capacity provider or scheduled action in the template, or
Cluster Autoscaler, can take above its starting capacity. It is quiet when that capacity is unknown, as when a
custom resource supplies the live one.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT15M}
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
     Type: AWS::AutoScaling::AutoScalingGroup
-    CreationPolicy:
-      ResourceSignal: {Count: 2, Timeout: PT15M}
     UpdatePolicy:
-      AutoScalingReplacingUpdate: {WillReplace: true}
+      AutoScalingRollingUpdate:
+        MinInstancesInService: 2
+        PauseTime: PT5M
     Properties:
```

## When to ignore it

When the starting capacity can carry the load, or you deploy only while the group is small.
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
