"""A scheduled action is removed in the same update that rolls the group.

A rolling update is reported to fail with "Autoscaling rolling updates cannot be performed because scheduled
action(s)..." unless it suspends `ScheduledActions`. CloudFormation deletes a removed resource in its cleanup,
after the group's update, so the action is inferred to be still there when the rollout starts.

While the new version has a scheduled action of its own, E9512 reports the fault instead.

## Failing

Before:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 1, PauseTime: PT5M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: "1"
  Night:
    Type: AWS::AutoScaling::ScheduledAction
    Properties: {AutoScalingGroupName: !Ref Web, MinSize: 1, Recurrence: "0 20 * * *"}
```

After:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 1, PauseTime: PT5M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: "2"
```

## Passing

The removal alone, with the new version in the next update:

```diff
         LaunchTemplateId: lt-0123456789abcdef0
-        Version: "2"
+        Version: "1"
```

## When to ignore it

When the action has run for the last time, since AWS then deletes it.
"""

from cfnlint_asg.model.action import Action
from cfnlint_asg.model.change import Change
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import SCHEDULED_ACTION_PAGE


@rule("W9582", source=SCHEDULED_ACTION_PAGE, evidence=Evidence.INFERRED)
def scheduled_action_removed_during_rollout(change: Change) -> Findings:
    rolling = change.after.rolling_update if change.action is Action.ROLLING_UPDATE else None
    action = change.before.scheduled_actions.first if rolling else None
    if not rolling or not action or rolling.suspends("ScheduledActions") is not False:
        return
    if change.after.scheduled_actions.first is None:
        yield Finding(
            at=rolling.suspended,
            problem=f"loses the scheduled action {action.name} only after this rolling update, which does "
            "not suspend ScheduledActions, so the update is rejected",
            fix="Remove the action in an earlier update, or add ScheduledActions to SuspendProcesses",
        )
