"""A scheduled action has no start time or recurrence, or ends before it starts.

The authors of [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw a deployment fail for each
of these mistakes in a scheduled action:

- The action has neither `Recurrence` nor `StartTime`. The error is "Scheduled start time must be specified
  for non-recurrent future group action".
- The `EndTime` is before the `StartTime`. The error is "Given end time must be after start time".

A scheduled action whose `EndTime` equals its `StartTime` is reported as the warning W9557 instead of as an
error, because only the wording of AWS's error message suggests that equal times are rejected.

## Failing

```yaml
Resources:
  Morning:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: web
      MinSize: 3
      Recurrence: 0 7 * * *
      StartTime: "2999-06-01T07:00:00Z"
      EndTime: "2999-06-01T06:59:59Z"
```

## Passing

```diff
       StartTime: "2999-06-01T07:00:00Z"
-      EndTime: "2999-06-01T06:59:59Z"
+      EndTime: "2999-06-01T07:00:01Z"
```

## When to ignore it

If this error depends on the default value of a parameter, it is reported as the warning W9557. Ignore that
warning when your deployment tool always overrides the default.
"""

from cfnlint_asg.model.attachments import ScheduledAction
from cfnlint_asg.model.scheduled_action_times import parsed_time
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import SCHEDULED_ACTION_PAGE


@rule(
    "E9557",
    source=SCHEDULED_ACTION_PAGE,
    evidence=Evidence.REPORTED,
    less_severe_evidence=Evidence.INFERRED,
    has_less_severe_cases=True,
    fix_removes_setting=True,
    needs="AWS::AutoScaling::ScheduledAction",
)
def invalid_scheduled_times(action: ScheduledAction) -> Findings:
    if action.recurrence.absent and action.start_time.absent:
        yield Finding(
            at=action.end_time.key if action.end_time.present else action.recurrence.key,
            problem="has neither a Recurrence nor a StartTime, so AWS rejects the action",
            fix="Add a Recurrence, or a StartTime to run it once",
        )
    elif (end := parsed_time(action.end_time)) and (start := parsed_time(action.start_time)) and end <= start:
        yield Finding(
            at=action.end_time,
            problem=f"has an EndTime of {action.end_time}, which is not after its StartTime of "
            f"{action.start_time}, so AWS {'probably ' * (end == start)}rejects the action",
            fix="Move EndTime after StartTime, or leave it out",
            is_less_severe=end == start,
        )
