"""A scheduled action sets a size outside the group's `MinSize` and `MaxSize`.

A scheduled action changes only the sizes that it sets. AWS's guide says that an action whose desired capacity
is outside the group's limits must also set new limits. A common mistake is `DesiredCapacity: 0` for the
night, on a group whose `MinSize` is 1. The rule infers that such an action has no effect. The rule infers the
same for a scheduled `MinSize` above the group's `MaxSize`, and for a scheduled `MaxSize` below the group's
`MinSize`.

A `MinSize` or `MaxSize` that a recurring scheduled action sets stays in effect until another action changes
it. So if a night action sets `MaxSize: 0`, the rule also reports a morning action that sets only a
`DesiredCapacity` above 0, because the group's maximum is still 0 in the morning.

The rule does not report a scheduled size if another scheduled action of the group may lower `MinSize` or
raise `MaxSize` far enough to allow that size. The rule does not consider which of the two actions runs first.
A size above `MaxSize` is also not reported if a predictive scaling policy may raise the group's maximum.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
  Night:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !Ref Web
      Recurrence: 0 20 * * *
      DesiredCapacity: 1
```

## Passing

```diff
       DesiredCapacity: 1
+      MinSize: 1
```

## When to ignore it

Ignore this warning when something outside the template changes the group's `MinSize` or `MaxSize` before the
scheduled action runs.
"""

from collections.abc import Callable
from operator import gt, lt

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.attachments import ScheduledAction
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "W9559",
    source=USER_GUIDE + "ec2-auto-scaling-scheduled-scaling.html",
    evidence=Evidence.INFERRED,
    needs="AWS::AutoScaling::ScheduledAction",
)
def scheduled_size_outside_limits(group: Group) -> Findings:
    for action in group.scheduled_actions:
        least, most, desired = action.sizes
        # E9504 and E9554 report sizes that are negative or contradict each other.
        if least > most or least > desired or desired > most or any(size < 0 for size in action.sizes):
            continue
        highest, lowest = (desired if desired.present else size for size in (least, most))
        if most.absent and (limit := _blocking_limit(group, action, highest, "MaxSize", lt)):
            if group.scaling_policies.any(lambda one: one.may_raise_maximum) is False:
                yield _finding(action, highest, "MaxSize", f"above {limit}")
        elif least.absent and (limit := _blocking_limit(group, action, lowest, "MinSize", gt)):
            yield _finding(action, lowest, "MinSize", f"below {limit}")


def _blocking_limit(
    group: Group, action: ScheduledAction, size: Value, key: str, excludes: Callable[[Value, Value], bool]
) -> str | None:
    """Describe the `MinSize` or `MaxSize` that always excludes this size, if there is such a limit."""

    def may_admit(other: ScheduledAction) -> bool:
        return not (_limit(other, key).absent or excludes(_limit(other, key), size))

    limit_setters = group.actions_that_may_set(key)
    if size.integer is None or limit_setters.any(may_admit) is not False:
        return None
    if excludes(group.properties[key], size):
        return f"its {key} of {group.properties[key]}"
    for other in limit_setters if action.recurrence.present else ():
        if _limit(other, key).present and other.recurrence.present and _can_take_effect(other, group):
            return f"the {key} of {_limit(other, key)} that {other.name} leaves behind"
    return None


def _can_take_effect(action: ScheduledAction, group: Group) -> bool:
    """Return whether the action's limits are consistent with the group's, so that it can take effect."""
    least, most = (
        own if new.absent else new for new, own in zip(action.sizes[:2], group.sizes[:2], strict=True)
    )
    return least <= most


def _limit(action: ScheduledAction, key: str) -> Value:
    return action.max_size if key == "MaxSize" else action.min_size


def _finding(action: ScheduledAction, size: Value, key: str, where: str) -> Finding:
    return Finding(
        at=size,
        problem=f"has its {size.name} set to {size} by {action.name}, {where}, and no action makes room, so "
        "that cannot take effect",
        fix=f"Set {key} in {action.name} too; it then stays until another action sets it back",
    )
