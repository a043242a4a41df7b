"""A warm pool can never hold an instance.

A pool holds `MaxGroupPreparedCapacity`, or else the group's `MaxSize`, less the desired capacity, and at
least its own `MinSize`. `MaxGroupPreparedCapacity` counts the running instances too, so it is not the size of
the pool. When it is no more than the group's `MinSize`, the pool stays empty and every instance starts cold.

The rule is quiet when a scheduled action may move the limit in question, when a parameter gives the pool's
`MinSize`, and for a ceiling of 0, which is how a pool is turned off. It only advises, as I9923, when the
group is an output or is passed to a nested stack, where a schedule may move the limits.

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
+      MaxGroupPreparedCapacity: 3
```

## When to ignore it

When something outside the template moves the limits.
"""

from cfnlint_asg.model.exposure import is_handed_out
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE

SOURCE = USER_GUIDE + "ec2-auto-scaling-warm-pools.html"


@rule("W9923", source=SOURCE, evidence=Evidence.DOCUMENTED, graded=True, needs="AWS::AutoScaling::WarmPool")
def warm_pool_stays_empty(group: Group) -> Findings:
    for pool in group.warm_pools:
        floor, prepared = pool.properties["MinSize"], pool.properties["MaxGroupPreparedCapacity"]
        follows_group = prepared.absent or prepared.is_known(-1)
        ceiling = group.max_size if follows_group else prepared
        has_no_floor = floor.absent or (floor.is_literal and floor.is_known(0))
        if (
            not (has_no_floor and ceiling <= group.min_size)
            or ceiling <= 0
            or group.min_size > group.max_size
        ):
            continue
        if _limits_stay(group, with_maximum=follows_group):
            yield Finding(
                at=floor if follows_group else prepared,
                problem=f"never runs below its MinSize of {group.min_size}, and its warm pool {pool.name} "
                f"only fills the gap up to the {ceiling.name} of {ceiling}, so the pool stays empty",
                fix="Set the pool's MinSize to the number of instances to keep warm",
                is_milder=is_handed_out(group, group.name),
            )


def _limits_stay(group: Group, with_maximum: bool) -> bool:
    return (
        group.scheduled_actions.any(
            lambda action: (
                not (action.min_size.absent or action.min_size >= group.min_size)
                or (with_maximum and not action.max_size.absent)
            )
        )
        is False
    )
