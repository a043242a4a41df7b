"""A scheduled action has no time to run, or ends before it starts.

[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw both deployments fail:

- With neither `Recurrence` nor `StartTime`: "Scheduled start time must be specified for non-recurrent future
  group action".
- With an `EndTime` before the `StartTime`: "Given end time must be after start time".

Two equal times give the warning W9557, since only the wording of that message says that they are refused.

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

Ignore the twin, W9557, when your deployment tool always overrides the default that it names.
"""

from cfnlint_asg.model.attachments import ScheduledAction
from cfnlint_asg.model.schedules import moment_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import SCHEDULED_ACTION_PAGE


@rule(
    "E9557",
    source=SCHEDULED_ACTION_PAGE,
    evidence=Evidence.REPORTED,
    milder_evidence=Evidence.INFERRED,
    graded=True,
    fix_takes_away=True,
    needs="AWS::AutoScaling::ScheduledAction",
)
def invalid_scheduled_times(action: ScheduledAction) -> Findings:
    if action.recurrence.absent and action.start_time.absent:
        yield Finding(
            at=action.end_time.key if action.end_time.present else action.recurrence.key,
            problem="has neither a Recurrence nor a StartTime, so AWS rejects the action",
            fix="Add a Recurrence, or a StartTime to run it once",
        )
    elif (end := moment_of(action.end_time)) and (start := moment_of(action.start_time)) and end <= start:
        yield Finding(
            at=action.end_time,
            problem=f"has an EndTime of {action.end_time}, which is not after its StartTime of "
            f"{action.start_time}, so AWS {'probably ' * (end == start)}rejects the action",
            fix="Move EndTime after StartTime, or leave it out",
            is_milder=end == start,
        )
