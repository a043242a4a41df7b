"""The checkpoints of an instance refresh repeat or are not in ascending order.

Each number in `CheckpointPercentages` is the percentage of the group that has been replaced so far. The
numbers are running totals and not the sizes of single steps, so each number must be greater than the number
before it. AWS does not say whether it rejects a wrong order when the stack is created, or only when an update
starts an instance refresh.

If the values of some checkpoints cannot be determined from the template, the rule still checks the order of
the remaining checkpoints. A checkpoint outside the range 1 to 100 is reported by E9502 (invalid update policy
values), and not by this rule.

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

If this error depends on the default value of a parameter, it is reported as the warning W9522. Ignore that
warning when your deployment tool always overrides the default.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import INSTANCE_REFRESH_PAGE


@rule("E9522", source=INSTANCE_REFRESH_PAGE, evidence=Evidence.DOCUMENTED, needs="AutoScalingInstanceRefresh")
def checkpoints_out_of_order(group: Group) -> Findings:
    refresh = group.declared_refresh
    if refresh and (first_out_of_order := refresh.checkpoint_order.first_out_of_order):
        earlier, later = first_out_of_order
        found = f"{later} twice" if later >= earlier else f"{later} after {earlier}"
        yield Finding(
            at=refresh.checkpoints,
            problem=f"lists {found} in CheckpointPercentages, so AWS rejects its instance refresh",
            fix="List each checkpoint once, as a running total that ascends to 100",
        )
