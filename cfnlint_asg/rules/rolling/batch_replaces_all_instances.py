"""One batch of a rolling update takes every instance out of service.

`MinInstancesInService` defaults to 0, and a rolling update then terminates each batch before it launches the
replacements. If `MaxBatchSize` is at least the starting capacity (`DesiredCapacity`, or `MinSize` if that is
not set), no instance is in service until the new instances have booted. AWS advises keeping at least
`MinSize` instances in service.

A rolling update that terminates the only instance of a group is reported only if the group is behind a load
balancer and `MaxSize` leaves room for a second instance. In other groups, a single instance is often meant to
run alone, or does work that can wait. The rule also does not report a group without a load balancer if its
starting capacity, `MaxSize` and `MaxBatchSize` are all the same unknown value, such as one parameter, because
that group may be a single instance too.

A group's sizes can count capacity units (weights, vCPUs or memory) instead of instances. The rule reports
such a group only if `MaxBatchSize` is at least the starting capacity in units, because the batch then covers
every instance however few units each one supplies. If a single instance could supply the whole starting
capacity, the rule reports the group only if it is behind a load balancer and `MaxSize` leaves room to grow.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MaxBatchSize: 2
        PauseTime: PT5M
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
         MaxBatchSize: 2
+        MinInstancesInService: 2
         PauseTime: PT5M
```

## When to ignore it

Ignore this warning when downtime during a rolling update is acceptable, or when old and new instances must
never run at the same time.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._constant_value_detection import is_constant
from cfnlint_asg.rules.rolling._capacity_drop import empties_group_in_one_batch
from cfnlint_asg.rules.sources import ROLLING_UPDATE_PAGE


@rule(
    "W9513",
    source=ROLLING_UPDATE_PAGE,
    evidence=Evidence.DOCUMENTED,
    reads_running_size=True,
    needs="AutoScalingRollingUpdate",
)
def batch_replaces_all_instances(group: Group) -> Findings:
    rolling = group.rolling_update
    if rolling and empties_group_in_one_batch(group, rolling):
        start = group.running_capacity
        keep = "above 0 and below MaxSize"
        # Suggest a number only if MaxSize is constant. A deployment with a smaller MaxSize would reject it.
        if start.integer is not None and group.launch.weights.limit == 1 and is_constant(group.max_size):
            keep = f"to {start}" if group.max_size > start else f"to {start.integer - 1}"
        pause = ", and PauseTime to the time that an instance needs to boot" if rolling.never_waits else ""
        verb = "starts" if group.live_size is None else "runs"
        yield Finding(
            at=rolling.min_in_service,
            problem=f"{verb} at a capacity of {start}, with a MaxBatchSize of {rolling.max_batch} and a "
            "MinInstancesInService of 0, so a rolling update takes every instance out of service at once",
            fix=f"Set MinInstancesInService {keep}{pause}",
        )
