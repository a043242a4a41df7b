"""A scaling policy can resize the group during a rolling update.

During a rolling update, alarms keep triggering the group's scaling policies unless the `AlarmNotification`
process is suspended. A scale-in can then remove an instance that CloudFormation is waiting for, so the update
fails intermittently. AWS advises suspending `AlarmNotification`, together with `HealthCheck`,
`ReplaceUnhealthy`, `AZRebalance` and `ScheduledActions`.

The rule applies to a group with a simple, step or target tracking policy. The rule also applies to a group
with an ECS capacity provider that has managed scaling, which works through target tracking. The rule does not
apply to predictive scaling, or to a group whose `MinSize` equals its `MaxSize`.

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

Ignore this rule when rolling updates take a long time, and the group must be able to scale out while an
update runs.
"""

from cfnlint_asg.model.attachments import EcsCapacityProvider, ScalingPolicy
from cfnlint_asg.model.group import Group, Scaler
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule(
    "I9517",
    source="https://repost.aws/knowledge-center/auto-scaling-group-rolling-updates",
    evidence=Evidence.DOCUMENTED,
    needs="AutoScalingRollingUpdate AWS::AutoScaling::ScalingPolicy|AWS::ECS::CapacityProvider",
)
def alarms_not_suspended(group: Group) -> Findings:
    rolling = group.rolling_update
    if not rolling or not (scaler := next(filter(_acts_on_alarms, group.scalers()), None)):
        return
    if rolling.suspends("AlarmNotification") is False and not group.has_fixed_size:
        yield Finding(
            at=rolling.suspended,
            problem=f"does not suspend AlarmNotification, so {scaler.name} can resize it in the middle of a "
            "rolling update and make the update fail",
            fix="Add AlarmNotification to SuspendProcesses in AutoScalingRollingUpdate",
        )


def _acts_on_alarms(scaler: Scaler) -> bool | None:
    # ECS managed scaling also acts on alarms, through a target tracking policy.
    return (
        scaler.follows_alarms
        if isinstance(scaler, ScalingPolicy)
        else isinstance(scaler, EcsCapacityProvider)
    )
