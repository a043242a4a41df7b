"""A scheduled action is removed in the same update that starts a rolling update.

Users report that a rolling update of a group with a scheduled action fails with "Autoscaling rolling updates
cannot be performed because scheduled action(s)...", unless the update suspends `ScheduledActions`.
CloudFormation deletes a removed resource in the cleanup phase, after the group has been updated. The rule
therefore infers that a removed scheduled action still exists when the rolling update starts, and that the
action makes the update fail.

If the group still has a scheduled action in the new template, this rule reports nothing, because E9512
already reports that the rolling update does not suspend `ScheduledActions`.

## Failing

The old version of the template:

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

The new version of the template:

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

Remove only the scheduled action in this update, and change the launch template version in the next update:

```diff
         LaunchTemplateId: lt-0123456789abcdef0
-        Version: "2"
+        Version: "1"
```

## When to ignore it

Ignore this warning when the removed scheduled action has already run for the last time, because AWS then
deletes the action.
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
