"""Two scheduled actions of one group are set for the same time.

If two scheduled actions of a group have the same `StartTime`, the second one fails with "Scheduled action
with this scheduled start time already exists". The authors of
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw this error.

Two recurring scheduled actions without a `StartTime` are reported as the warning W9558 in these cases:

- The two cron expressions are equivalent. AWS documents that such actions run in no defined order, and that
  it rejects an action for a time at which another action is scheduled.
- The two cron expressions coincide only sometimes, as `0 8 * * *` and `0 8 * * MON` do, and the actions give
  different values to the same size property, such as `MinSize`. The rule infers that AWS treats these
  expressions like equivalent expressions.

The rule does not compare two scheduled actions that are in different time zones, or whose CloudFormation
conditions never let both actions exist in the same stack.

## Failing

```yaml
Resources:
  Morning:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: web
      MinSize: 3
      StartTime: "2999-06-01T07:00:00Z"
  Launch:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: web
      MinSize: 4
      StartTime: "2999-06-01T07:00:00Z"
```

## Passing

```diff
       MinSize: 4
-      StartTime: "2999-06-01T07:00:00Z"
+      StartTime: "2999-06-01T07:01:00Z"
```

## When to ignore it

Ignore the warning W9558 when the two scheduled actions leave the group at an acceptable size, whichever of
them runs first.
"""

from cfnlint_asg.model.attachments import ScheduledAction
from cfnlint_asg.model.cron_expressions import CronSchedule
from cfnlint_asg.model.scheduled_action_times import is_in_utc, parsed_time
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "E9558",
    source=USER_GUIDE + "ec2-auto-scaling-scheduled-scaling.html",
    evidence=Evidence.REPORTED,
    less_severe_evidence=Evidence.INFERRED,
    has_less_severe_cases=True,
    needs="AWS::AutoScaling::ScheduledAction",
)
def scheduled_actions_at_same_time(action: ScheduledAction) -> Findings:
    def collides(other: ScheduledAction) -> bool:
        meets = _start_together(action, other) or _recur_together(action, other) is not None
        return meets and _share_zone(action, other)

    other = next(action.earlier_conflicts(collides), None)
    if other and _start_together(action, other):
        yield Finding(
            at=action.start_time,
            problem=f"has the same StartTime as {other.name}, so AWS rejects whichever comes second",
            fix="Move one of the two by a minute, or merge them",
        )
    elif other:
        yield Finding(
            at=action.recurrence,
            problem=f"{_recur_together(action, other)}, so AWS runs them in no defined order, or refuses one",
            fix="Give them times that never meet, or merge them",
            is_less_severe=True,
        )


def _share_zone(one: ScheduledAction, other: ScheduledAction) -> bool:
    return one.time_zone.same_as(other.time_zone) or bool(is_in_utc(one) and is_in_utc(other))


def _start_together(one: ScheduledAction, other: ScheduledAction) -> bool:
    if one.start_time.text is None:
        return one.start_time.same_as(other.start_time)
    moment = parsed_time(one.start_time)
    return moment is not None and moment == parsed_time(other.start_time)


def _recur_together(one: ScheduledAction, other: ScheduledAction) -> str | None:
    """Describe how two recurring actions collide, or return None if they do not.

    AWS's remedy is to give the actions start times, so an action with a `StartTime` is never reported.
    """
    if not (one.start_time.absent and other.start_time.absent):
        return None
    mine, theirs = (one.cached(CronSchedule.parse, action.recurrence.text or "") for action in (one, other))
    if (mine and mine == theirs) or (
        one.recurrence.text is None and one.recurrence.same_as(other.recurrence)
    ):
        return f"recurs at the same times as {other.name}"
    if mine and theirs and mine.overlaps(theirs):
        for size, other_size in zip(one.sizes, other.sizes, strict=True):
            if size < other_size or size > other_size:
                return f"sets {size.name} to {size} at times when {other.name} sets it to {other_size}"
    return None
