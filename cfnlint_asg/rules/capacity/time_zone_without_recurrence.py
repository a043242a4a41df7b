"""A scheduled action that runs once has a `TimeZone`.

AWS documents that the `TimeZone` of a scheduled action applies to its cron expression, and that `StartTime`
is always in UTC. An action without a `Recurrence` therefore runs at its `StartTime` in UTC, which can be
hours away from the local time that the `TimeZone` suggests.

A `TimeZone` without a `Recurrence` is not reported if the zone is UTC, or if the `StartTime` includes its own
UTC offset.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: web
      MinSize: 3
      StartTime: "2999-06-01T07:00:00Z"
      TimeZone: Asia/Tokyo
```

## Passing

```diff
-      StartTime: "2999-06-01T07:00:00Z"
-      TimeZone: Asia/Tokyo
+      StartTime: "2999-05-31T22:00:00Z"
```

## When to ignore it

Ignore this warning when the `StartTime` has already been converted to UTC. You can then remove `TimeZone`
without changing anything.
"""

from cfnlint_asg.model.attachments import ScheduledAction
from cfnlint_asg.model.property_limits.time_format_validators import is_time_zone
from cfnlint_asg.model.scheduled_action_times import is_in_utc, parsed_time
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import SCHEDULED_ACTION_PAGE


@rule(
    "W9921",
    source=SCHEDULED_ACTION_PAGE,
    evidence=Evidence.DOCUMENTED,
    fix_removes_setting=True,
    needs="AWS::AutoScaling::ScheduledAction TimeZone StartTime",
)
def time_zone_without_recurrence(action: ScheduledAction) -> Findings:
    zone, start = action.time_zone, action.start_time
    if not (action.recurrence.absent and is_in_utc(action) is False and is_time_zone(zone.text or "")):
        return
    clock = (start.text or "").upper().partition("T")[2]
    if parsed_time(start) and not {"+", "-"} & set(clock):
        yield Finding(
            at=zone,
            problem=f"has the TimeZone {zone} but no Recurrence, so it runs at {start} in UTC",
            fix="Give StartTime in UTC, and remove TimeZone",
        )
