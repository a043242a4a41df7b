"""A scheduled action sets no size, or sets sizes that contradict each other.

AWS documents that a scheduled action needs at least one of `MinSize`, `MaxSize` and `DesiredCapacity`. The
sizes that the action sets must also be consistent with each other. Users report errors such as "Desired
capacity must be greater than or equal to min size". The authors of
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) reproduced the failure for an action without
a size, and for an action with contradictory sizes.

The rule compares the sizes within one scheduled action, so the rule works even if the group is in another
template. A separate rule, W9559, compares a scheduled action with the group's own `MinSize` and `MaxSize`.

## Failing

```yaml
Resources:
  Morning:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: web
      Recurrence: 0 7 * * *
      MinSize: 3
      DesiredCapacity: 2
```

## Passing

```diff
       MinSize: 3
-      DesiredCapacity: 2
+      DesiredCapacity: 3
```

## When to ignore it

If this error depends on the default value of a parameter, it is reported as the warning W9554. Ignore that
warning when your deployment tool always overrides the default.
"""

from cfnlint_asg.model.attachments import ScheduledAction
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import SCHEDULED_ACTION_PAGE


@rule(
    "E9554",
    source=SCHEDULED_ACTION_PAGE,
    evidence=Evidence.REPORTED,
    needs="AWS::AutoScaling::ScheduledAction",
)
def invalid_scheduled_sizes(action: ScheduledAction) -> Findings:
    least, most, desired = action.sizes
    if all(size.absent for size in action.sizes):
        yield Finding(
            at=action.properties,
            problem="sets none of MinSize, MaxSize and DesiredCapacity, so AWS rejects the action",
            fix="Set at least one of them",
        )
    # A MinSize above MaxSize explains any other conflict. E9504 reports a negative size.
    elif least > most >= 0:
        yield Finding(
            at=most,
            problem=f"has a MinSize of {least}, above its MaxSize of {most}, so AWS rejects the action",
            fix=f"Raise MaxSize to at least {least} or lower MinSize to at most {most}",
        )
    elif least > desired >= 0 or desired > most >= 0:
        side = f"below its MinSize of {least}" if desired < least else f"above its MaxSize of {most}"
        yield Finding(
            at=desired,
            problem=f"has a DesiredCapacity of {desired}, {side}, so AWS rejects the action",
            fix="Bring DesiredCapacity within the action's limits, or leave it out",
        )
