"""A scheduled action's `StartTime` or `EndTime` has passed.

A stack that already has the action keeps working. But creating or editing the action fails with "Given start
time is in the past" or "Given end time is in the past", as
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw, so the template cannot make a new stack.

This is advice, since a commit must not start to fail by the clock. `cfn-asg plan` reports the error E9585
when an update sends the time to AWS. The environment variable `CFN_ASG_NOW` sets the clock for both.

## Failing

```yaml
Resources:
  Morning:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: web
      MinSize: 3
      Recurrence: 0 7 * * *
      StartTime: "2020-06-01T07:00:00Z"
```

## Passing

```diff
       Recurrence: 0 7 * * *
-      StartTime: "2020-06-01T07:00:00Z"
+      StartTime: "2999-06-01T07:00:00Z"
```

## When to ignore it

When the action stays as it is, in a stack that exists. Changing the time is itself an edit of the action.
"""

from cfnlint_asg.model.attachments import ScheduledAction
from cfnlint_asg.model.schedules import past_times
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._past_times import fix_for_past_time
from cfnlint_asg.rules.sources import SCHEDULED_ACTION_PAGE


@rule(
    "I9920",
    source=SCHEDULED_ACTION_PAGE,
    evidence=Evidence.REPORTED,
    fix_takes_away=True,
    needs="AWS::AutoScaling::ScheduledAction StartTime|EndTime",
)
def scheduled_time_in_past(action: ScheduledAction) -> Findings:
    if time := next(past_times(action), None):
        problem = f"has the {time.name} {time}, which has passed, so AWS refuses to create or edit the action"
        yield Finding(time, problem, fix_for_past_time(action, time))
