"""An instance refresh can leave a load-balanced group with no instance in service.

An instance refresh can leave a load balancer with no instance to send traffic to, in three cases:

- `MinHealthyPercentage` is 0, either in `Preferences` or inherited from `InstanceMaintenancePolicy`. All
  instances are then replaced at once, unless a checkpoint makes the first batch smaller than the starting
  capacity.
- A `WeightedCapacity` is at least as large as the starting capacity. AWS warns that all instances may then be
  replaced at once, and suggests a capacity of two to three times the largest weight.
- The group starts with one instance, `MinHealthyPercentage` is below 100, and `MaxHealthyPercentage` is not
  set. The instance may then be terminated while its replacement is still launching.

AWS's Auto Scaling documentation describes how an instance refresh can take every instance out of service. The
rule infers that a refresh started by CloudFormation behaves in the same way.

The finding is least certain for a group that has one instance and does not set `MaxHealthyPercentage`. Auto
Scaling launches the replacement before it terminates the old instance if `MaxHealthyPercentage` is given, and
AWS does not say whether CloudFormation's default of 110 counts as given.

A refresh that can empty the group is not reported if no load balancer is attached, or if the refresh cannot
run because AWS rejects its `MinHealthyPercentage` or `MaxHealthyPercentage`. The refresh is also not reported
if `MaxSize` is 1, which suggests that two instances must never run at the same time.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          MinHealthyPercentage: 0
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      LoadBalancerNames: [web]
      HealthCheckType: ELB
      HealthCheckGracePeriod: 300
```

## Passing

```diff
         Preferences:
-          MinHealthyPercentage: 0
+          MinHealthyPercentage: 100
     Properties:
```

## When to ignore it

Ignore this warning when downtime during a refresh is acceptable, as in a test stack, or when old and new
instances must never serve traffic at the same time.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "W9535",
    source=USER_GUIDE + "instance-refresh-overview.html",
    evidence=Evidence.INFERRED,
    reads_running_size=True,
    needs="AutoScalingInstanceRefresh",
)
def refresh_empties_load_balanced_group(group: Group) -> Findings:
    refresh = group.instance_refresh
    if not refresh or not group.has_load_balancer or refresh.has_rejected_percentages:
        return
    least, capacity = refresh.min_healthy, group.running_capacity
    if not (group.max_size > 1 or capacity > 1):
        return
    origin = (
        " from its InstanceMaintenancePolicy" if refresh.preference("MinHealthyPercentage").absent else ""
    )
    launch_first = (
        "Set MinHealthyPercentage to 100 in the refresh's Preferences, to launch before terminating"
    )
    verb, size = ("starts", capacity.name) if group.live_size is None else ("runs", "capacity")
    # With weights, the group has fewer instances than units, so it is even more likely to be emptied.
    may_empty = refresh.may_empty(capacity.integer)
    if least.is_known(0) and may_empty:
        yield Finding(
            at=least,
            problem=f"refreshes with a MinHealthyPercentage of 0{origin}, "
            "so all instances behind its load balancer can go at once",
            fix=launch_first,
        )
    elif (
        capacity.is_known(1)
        and may_empty
        and refresh.strategy.is_known("Rolling")
        and group.launch.weights.sizes_count_instances
    ):
        yield Finding(
            at=least,
            problem=f"{verb} with one instance and sets MinHealthyPercentage to {least} with no maximum, "
            "so a refresh may terminate it before its replacement serves the load balancer",
            fix=launch_first,
        )
    elif (
        (heaviest := group.launch.weights.largest_known)
        and (weight := heaviest.integer)
        and 0 < capacity <= weight
    ):
        yield Finding(
            at=capacity,
            problem=f"has a {size} of {capacity} and an instance weight of {weight}, "
            "so a refresh may replace all instances behind its load balancer at once",
            fix=f"Raise the capacity to {2 * weight} or more, or use smaller weights",
        )
