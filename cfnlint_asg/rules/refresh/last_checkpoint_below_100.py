"""The last checkpoint is below 100.

A refresh ends at its last checkpoint. Instances that it has not reached by then keep the old configuration,
and the refresh does not come back for them. The refresh counts as successful; AWS does not say which status
the stack ends in.

The rule is quiet for a list that E9502 or E9522 reports, and for a group so small that the last checkpoint,
rounded up to whole instances, takes in all of its `MaxSize`.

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

When you want a partial rollout, such as a canary, and finish it some other way.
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
