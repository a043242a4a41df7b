"""A warm pool can never hold an instance.

The size of a warm pool is `MaxGroupPreparedCapacity` minus the group's desired capacity, but at least the
pool's own `MinSize`. If `MaxGroupPreparedCapacity` is not set, the group's `MaxSize` is used. So
`MaxGroupPreparedCapacity` includes the running instances, and is not the size of the pool. If it is no
greater than the group's `MinSize`, a pool without its own `MinSize` stays empty, and every instance has to
start from scratch.

An empty warm pool is not reported in any of these cases:

- A scheduled action may make room for the pool, by lowering the group's `MinSize` or by changing a `MaxSize`
  that stands in for `MaxGroupPreparedCapacity`.
- A parameter gives the pool's `MinSize`, so a deployment can raise it.
- `MaxGroupPreparedCapacity`, or the group's `MaxSize` in its place, is 0. That is the usual way to turn a
  pool off.

If the group appears in the stack's `Outputs` or is passed to a nested stack, a scheduled action in another
stack may change the group's sizes, so an empty warm pool is only the suggestion I9923.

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
  Pool:
    Type: AWS::AutoScaling::WarmPool
    Properties:
      AutoScalingGroupName: !Ref Web
      MaxGroupPreparedCapacity: 2
```

## Passing

```diff
       AutoScalingGroupName: !Ref Web
-      MaxGroupPreparedCapacity: 2
+      MinSize: 2
```

## When to ignore it

Ignore this warning when something outside the template changes the group's `MinSize` or `MaxSize`, so that
the warm pool has room for instances.
"""

from functools import partial

from cfnlint_asg.model.attachments import ScheduledAction
from cfnlint_asg.model.external_reference_detection import may_be_used_externally
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "W9923",
    source=USER_GUIDE + "ec2-auto-scaling-warm-pools.html",
    evidence=Evidence.DOCUMENTED,
    has_less_severe_cases=True,
    needs="AWS::AutoScaling::WarmPool",
)
def warm_pool_stays_empty(group: Group) -> Findings:
    for pool in group.warm_pools:
        floor, prepared = pool.properties["MinSize"], pool.properties["MaxGroupPreparedCapacity"]
        follows_group = prepared.absent or prepared.is_known(-1)
        ceiling = group.max_size if follows_group else prepared
        has_no_floor = floor.absent or (floor.is_literal and floor.is_known(0))
        has_no_room = has_no_floor and ceiling <= group.min_size
        if not has_no_room or ceiling <= 0 or group.min_size > group.max_size:
            continue
        if (
            group.scheduled_actions.any(partial(_may_make_room, group=group, follows_max_size=follows_group))
            is False
        ):
            yield Finding(
                at=floor if follows_group else prepared,
                problem=f"never runs below its MinSize of {group.min_size}, and its warm pool {pool.name} "
                f"only fills the gap up to the {ceiling.name} of {ceiling}, so the pool stays empty",
                fix="Set the pool's MinSize to the number of instances to keep warm",
                is_less_severe=may_be_used_externally(group, group.name),
            )


def _may_make_room(action: ScheduledAction, group: Group, follows_max_size: bool) -> bool:
    """Return whether the action may lower the group's `MinSize`, or change a `MaxSize` that the pool uses."""
    may_lower_minimum = not (action.min_size.absent or action.min_size >= group.min_size)
    return may_lower_minimum or (follows_max_size and not action.max_size.absent)
