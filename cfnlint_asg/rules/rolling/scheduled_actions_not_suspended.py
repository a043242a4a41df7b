"""A group with a scheduled action does not suspend `ScheduledActions` in its rolling update.

If a group has both a scheduled action and a rolling update, AWS requires the rolling update to suspend the
`ScheduledActions` process. CloudFormation does not check this when it creates the stack. Users report that a
later rolling update fails with "Autoscaling rolling updates cannot be performed because scheduled
action(s)...". Setting `IgnoreUnmodifiedGroupSizeProperties` does not remove the requirement.

The rule finds only the scheduled actions that are in the same template as the group. An action may refer to
the group by `Ref` or by the group's name.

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
  Morning:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !Ref Web
      Recurrence: 0 7 * * *
      MinSize: 3
```

## Passing

```diff
         PauseTime: PT5M
+        SuspendProcesses: [ScheduledActions]
     Properties:
```

## When to ignore it

Ignore this error when every scheduled action of the group has run for the last time, because AWS then deletes
the actions. Suspending `ScheduledActions` does no harm even in that case.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import SCHEDULED_ACTION_PAGE


@rule(
    "E9512",
    source=SCHEDULED_ACTION_PAGE,
    evidence=Evidence.DOCUMENTED,
    needs="AutoScalingRollingUpdate AWS::AutoScaling::ScheduledAction",
)
def scheduled_actions_not_suspended(group: Group) -> Findings:
    rolling = group.rolling_update
    action = group.scheduled_actions.first if rolling else None
    if rolling and action and rolling.suspends("ScheduledActions") is False:
        yield Finding(
            at=rolling.suspended,
            problem=f"has the scheduled action {action.name} but does not suspend ScheduledActions, "
            "so the stack is created and its rolling updates are rejected",
            fix="Add ScheduledActions to SuspendProcesses in AutoScalingRollingUpdate",
        )
