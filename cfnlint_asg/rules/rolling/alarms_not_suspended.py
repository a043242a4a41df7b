"""A scaling policy can resize the group during a rolling update.

Alarms keep driving scaling policies unless `AlarmNotification` is suspended. A scale-in can then remove an
instance that CloudFormation is waiting for, and the update fails now and then. AWS advises suspending the
process, along with `HealthCheck`, `ReplaceUnhealthy`, `AZRebalance` and `ScheduledActions`.

The rule counts simple, step and target tracking policies, and an ECS capacity provider with managed
scaling, which works through target tracking. It is quiet for predictive scaling, and when `MinSize` equals
`MaxSize`.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        PauseTime: PT5M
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
         PauseTime: PT5M
+        SuspendProcesses: [AlarmNotification]
     Properties:
```

## When to ignore it

When updates take long and the group must be able to scale out meanwhile.
"""

from cfnlint_asg.model.attachments import CapacityProvider, ScalingPolicy
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

SOURCE = "https://repost.aws/knowledge-center/auto-scaling-group-rolling-updates"


@rule(
    "I9517",
    source=SOURCE,
    evidence=Evidence.DOCUMENTED,
    needs="AutoScalingRollingUpdate AWS::AutoScaling::ScalingPolicy|AWS::ECS::CapacityProvider",
)
def alarms_not_suspended(group: Group) -> Findings:
    rolling = group.rolling_update
    # ECS's managed scaling acts on alarms too, through a target tracking policy.
    on_alarms = (
        one
        for one in group.scalers()
        if isinstance(one, CapacityProvider) or (isinstance(one, ScalingPolicy) and one.follows_alarms)
    )
    if not rolling or not (scaler := next(on_alarms, None)):
        return
    if rolling.suspends("AlarmNotification") is False and not group.has_fixed_size:
        yield Finding(
            at=rolling.suspended,
            problem=f"does not suspend AlarmNotification, so {scaler.name} can resize it in the middle of a "
            "rolling update and make the update fail",
            fix="Add AlarmNotification to SuspendProcesses in AutoScalingRollingUpdate",
        )
