"""A scheduled action's `StartTime` or `EndTime` has passed.

A stack that already has a scheduled action with a past time keeps working. However, creating or editing the
action fails with "Given start time is in the past" or "Given end time is in the past", as the authors of
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw. The template therefore cannot create a
new stack.

The rule reports a past time only as a suggestion, because a commit that passed `cfn-asg check` should not
start to fail merely because time has passed. When a stack update would send the past time to AWS,
`cfn-asg plan` reports the error E9585.

To make this rule and E9585 compare scheduled times with a time other than the present, set the environment
variable `CFN_ASG_NOW`.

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

Ignore this rule when the stack already exists and you do not change the scheduled action. Note that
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
