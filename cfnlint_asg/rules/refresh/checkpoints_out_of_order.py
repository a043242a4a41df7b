"""Checkpoints repeat or do not ascend.

Each number in `CheckpointPercentages` is the share of the group that has been replaced so far, not the size
of a step, so it must exceed the one before it. AWS does not say whether this is refused when the stack is
created or only when an update starts a refresh.

Where some checkpoints are unknown, the known ones are still compared. One outside 1 to 100 is left to E9502.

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
          CheckpointPercentages: [25, 25, 50]
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
           InstanceWarmup: 300
-          CheckpointPercentages: [25, 25, 50]
+          CheckpointPercentages: [25, 50, 100]
     Properties:
```

## When to ignore it

Ignore the twin, W9522, when your deployment tool always overrides the default that it names.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import INSTANCE_REFRESH_PAGE


@rule("E9522", source=INSTANCE_REFRESH_PAGE, evidence=Evidence.DOCUMENTED, needs="AutoScalingInstanceRefresh")
def checkpoints_out_of_order(group: Group) -> Findings:
    refresh = group.written_refresh
    if refresh and (disorder := refresh.checkpoint_order.disorder):
        earlier, later = disorder
        found = f"{later} twice" if later >= earlier else f"{later} after {earlier}"
        yield Finding(
            at=refresh.checkpoints,
            problem=f"lists {found} in CheckpointPercentages, so AWS rejects its instance refresh",
            fix="List each checkpoint once, as a running total that ascends to 100",
        )
