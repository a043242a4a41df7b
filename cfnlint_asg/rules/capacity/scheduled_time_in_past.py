"""A scheduled action's `StartTime` or `EndTime` has passed.

A stack that already has a scheduled action with a past time keeps working. However, creating or editing the
action fails with "Given start time is in the past" or "Given end time is in the past", as the authors of
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw. The template therefore cannot create a
new stack.

A past time in a scheduled action is only advice, because the check of an unchanged commit should not start to
fail as time passes. `cfn-asg plan` reports the error E9585 when an update sends the past time to AWS. For
both rules, the environment variable `CFN_ASG_NOW` overrides the current time.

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
```

## When to ignore it

Ignore this advice when the stack already exists and you do not change the scheduled action. Note that
changing the time also counts as an edit of the action.
"""

from cfnlint_asg.model.attachments import ScheduledAction
from cfnlint_asg.model.scheduled_action_times import past_times
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._past_scheduled_action_fix import fix_for_past_time
from cfnlint_asg.rules.sources import SCHEDULED_ACTION_PAGE


@rule(
    "I9920",
    source=SCHEDULED_ACTION_PAGE,
    evidence=Evidence.REPORTED,
    fix_removes_setting=True,
    needs="AWS::AutoScaling::ScheduledAction StartTime|EndTime",
)
def scheduled_time_in_past(action: ScheduledAction) -> Findings:
    if time := next(past_times(action), None):
        problem = f"has the {time.name} {time}, which has passed, so AWS refuses to create or edit the action"
        yield Finding(time, problem, fix_for_past_time(action, time))
