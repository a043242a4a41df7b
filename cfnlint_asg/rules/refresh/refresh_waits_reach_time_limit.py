"""The bake time and checkpoint delays of an instance refresh reach CloudFormation's 36-hour limit.

CloudFormation allows 36 hours (129600 seconds) for an update with an instance refresh, and another 36 hours
for its rollback. `BakeTime` and `CheckpointDelay` each accept up to 48 hours, so valid values can describe a
refresh that never finishes in time.

The rule estimates how long an instance refresh waits as `BakeTime` plus one `CheckpointDelay` for each
checkpoint below 100. The default delay is one hour, and an unknown value counts as 0. AWS documents the
36-hour limit, but not this way of estimating the wait.

The rule's estimate of a refresh's duration counts only the bake time and the checkpoint delays, and leaves
out the time needed to replace instances. The estimate can also be too high: in a small group, one batch can
pass several checkpoints, and the refresh then skips some of the delays.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          InstanceWarmup: 300
          CheckpointPercentages: [25, 50, 100]
          CheckpointDelay: 86400
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
           CheckpointPercentages: [25, 50, 100]
-          CheckpointDelay: 86400
+          CheckpointDelay: 3600
     Properties:
```

## When to ignore it

Ignore this warning when the group is always so small that the instance refresh skips some checkpoints. Do not
ignore the warning if `BakeTime` is 36 hours or more, because such a refresh can never finish in time.
"""

from cfnlint_asg.cloudformation.iso8601_durations import format_duration
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.update_policies.instance_refresh import TIME_LIMIT_SECONDS
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import INSTANCE_REFRESH_PAGE


@rule("W9525", source=INSTANCE_REFRESH_PAGE, evidence=Evidence.INFERRED, needs="AutoScalingInstanceRefresh")
def refresh_waits_reach_time_limit(group: Group) -> Findings:
    refresh = group.instance_refresh
    if not refresh:
        return
    limit, bake = format_duration(TIME_LIMIT_SECONDS), refresh.bake_time.integer or 0
    if bake >= TIME_LIMIT_SECONDS:
        yield Finding(
            at=refresh.bake_time,
            problem=f"sets BakeTime to {bake} ({format_duration(bake)}), "
            f"so a refresh cannot finish within CloudFormation's limit of {limit}",
            fix=f"Lower it well below {TIME_LIMIT_SECONDS}, to leave time for replacing the instances",
        )
    elif (total := bake + refresh.pause_seconds) >= TIME_LIMIT_SECONDS:
        parts = f"{refresh.checkpoint_order.pauses} x {refresh.checkpoint_delay} s at checkpoints"
        parts += f" and {bake} s of BakeTime" if bake else ""
        yield Finding(
            at=refresh.checkpoint_delay,
            problem=f"waits {format_duration(total)} in a refresh ({parts}), "
            f"so the update can run into CloudFormation's limit of {limit} and fail",
            fix=f"Shorten the waits to well below {TIME_LIMIT_SECONDS} s in all",
        )
