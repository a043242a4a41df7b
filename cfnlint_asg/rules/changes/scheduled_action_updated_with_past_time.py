"""The update creates or edits a scheduled action whose time has passed.

AWS rejects a scheduled action with a past time, with "Given start time is in the past" or "Given end time is
in the past". The authors of [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw this for a
new action. Users also report the error after editing any other setting of an action, because the edit sends
the old `StartTime` again. When a group is replaced, its scheduled actions are created again, so the rule
treats those actions as new.

If the past time is the default value of a parameter, the rule reports the warning W9585, because the stack
may use another value.

A past time in a scheduled action that the update does not touch causes no failure, so only the suggestion
I9920 reports that time.

To make the rule compare scheduled times with a time other than the present, set the environment variable
`CFN_ASG_NOW`.

## Failing

The old version of the template:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
  Morning:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !Ref Web
      MinSize: 3
      Recurrence: 0 7 * * *
      StartTime: "2020-06-01T07:00:00Z"
```

The new version of the template:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
  Morning:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !Ref Web
      MinSize: 3
      Recurrence: 0 6 * * *
      StartTime: "2020-06-01T07:00:00Z"
```

## Passing

```diff
       Recurrence: 0 6 * * *
-      StartTime: "2020-06-01T07:00:00Z"
```

## When to ignore it

Ignore this error when you are comparing two old revisions of a template, and the scheduled time was still in
the future when those revisions were deployed.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueOrigin
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.attachments import ACTION_KEYS, ScheduledAction
from cfnlint_asg.model.change import Change, NewlyCreatedGroup
from cfnlint_asg.model.scheduled_action_times import past_times
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._past_scheduled_action_fix import fix_for_past_time


@rule(
    "E9585",
    source="https://github.com/pulumi/pulumi-aws/issues/2473",
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
)
def scheduled_action_updated_with_past_time(change: Change | NewlyCreatedGroup) -> Findings:
    for action in change.after.actions_that_may_set("StartTime", "EndTime"):
        if (time := next(past_times(action), None)) and (reason := _reason_sent(change, action)):
            is_assumed = time.origin is ValueOrigin.PARAMETER_DEFAULT
            unless = " unless the stack overrides that default" if is_assumed else ""
            yield Finding(
                at=time,
                problem=f"has its scheduled action {action.name} {reason} with the {time.name} {time}, "
                f"which has passed, so AWS rejects the update{unless}",
                fix=fix_for_past_time(action, time),
                is_less_severe=is_assumed,
            )


def _reason_sent(change: Change | NewlyCreatedGroup, action: ScheduledAction) -> str | None:
    """Describe why CloudFormation certainly sends the action to AWS, or return None if it may not."""
    if isinstance(change, NewlyCreatedGroup):
        return "created"
    before = change.before
    if action.name not in before.template.resources:
        return "created" if before.template.shows_all_resources else None
    if before.scenario.exists(action.name) is False:
        return "created"
    if change.action is Action.REPLACE_GROUP:
        return "created again for the new group"
    old = before.find(ScheduledAction, action.name)
    is_edited = old and any(_differ(old.properties[key], action.properties[key]) for key in ACTION_KEYS)
    return "edited" if is_edited else None


def _differ(old: Value, new: Value) -> bool:
    if old.absent or new.absent:
        return old.present or new.present
    # A stack may keep its value when a default changes.
    if None in (old.text, new.text) or ValueOrigin.PARAMETER_DEFAULT in (old.origin, new.origin):
        return False
    return old.text != new.text
