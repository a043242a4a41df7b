"""The last checkpoint of an instance refresh is below 100.

An instance refresh ends at its last checkpoint. If that checkpoint is below 100%, the remaining instances
keep the old configuration, and the refresh never replaces them. The refresh still counts as successful. AWS
does not say which status the stack ends in.

The rule does not report a last checkpoint below 100 if the list of checkpoints is invalid, because E9502 (an
invalid value) or E9522 (a wrong order) already reports the list. The rule also reports nothing if the group
is so small that the refresh replaces every instance anyway. For example, with a `MaxSize` of 2, a last
checkpoint of 90% rounds up to both instances.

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
          CheckpointPercentages: [20, 50]
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
           InstanceWarmup: 300
-          CheckpointPercentages: [20, 50]
+          CheckpointPercentages: [20, 50, 100]
     Properties:
```

## When to ignore it

Ignore this warning when you want to replace only some of the instances, as in a canary release, and you
finish the rollout in some other way.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "W9524",
    source=USER_GUIDE + "asg-adding-checkpoints-instance-refresh.html",
    evidence=Evidence.DOCUMENTED,
    needs="AutoScalingInstanceRefresh",
)
def last_checkpoint_below_100(group: Group) -> Findings:
    refresh = group.instance_refresh
    last = refresh.checkpoint_order.last if refresh else None
    if refresh and last and last < 100 and not refresh.replaces_all(group.max_size.integer):
        yield Finding(
            at=refresh.checkpoints,
            problem=f"has its last checkpoint at {last}%, so a refresh stops there "
            "and the remaining instances keep the old configuration",
            fix="End CheckpointPercentages with 100",
        )
