"""A scheduled action that runs once has a `TimeZone`.

AWS documents that `TimeZone` applies to the cron expression, and that `StartTime` is in UTC only. So an
action without a `Recurrence` runs at that time in UTC, hours away from the local time that the zone suggests.

The rule is quiet when the zone is UTC, or the time carries an offset of its own.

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
       StartTime: "2999-06-01T07:00:00Z"
-      TimeZone: Asia/Tokyo
+      TimeZone: Etc/UTC
```

## When to ignore it

When the time is already converted to UTC. Removing `TimeZone` then changes nothing.
"""

from cfnlint_asg.model.attachments import ScheduledAction
from cfnlint_asg.model.limits.formats import is_time_zone
from cfnlint_asg.model.schedules import is_in_utc, moment_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import SCHEDULED_ACTION_PAGE


@rule(
    "W9921",
    source=SCHEDULED_ACTION_PAGE,
    evidence=Evidence.DOCUMENTED,
    fix_takes_away=True,
    needs="AWS::AutoScaling::ScheduledAction TimeZone StartTime",
)
def time_zone_without_recurrence(action: ScheduledAction) -> Findings:
    zone, start = action.time_zone, action.start_time
    if not (action.recurrence.absent and is_in_utc(action) is False and is_time_zone(zone.text or "")):
        return
    clock = (start.text or "").upper().partition("T")[2]
    if moment_of(start) and not {"+", "-"} & set(clock):
        yield Finding(
            at=zone,
            problem=f"has the TimeZone {zone} but no Recurrence, so it runs at {start} in UTC",
            fix="Give StartTime in UTC, and remove TimeZone",
        )
