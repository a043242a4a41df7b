"""`MinSize` is lowered but nothing will shrink the group.

If a group has no `DesiredCapacity`, an update that lowers `MinSize` does not change the number of running
instances. Unless a scaling policy, scheduled action or capacity provider scales the group in, the group keeps
its old size and costs as much as before.

## Failing

The old version of the template:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "3"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

The new version of the template:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
       LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
+      DesiredCapacity: "2"
```

## When to ignore it

Ignore this rule when something outside the template scales the group.
"""

from cfnlint_asg.model.change import Change
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule("I9598", source="https://github.com/aws/aws-cdk/pull/5507", evidence=Evidence.INFERRED)
def min_size_lowered_without_effect(change: Change) -> Findings:
    before, after = change.before, change.after
    if not change.changes("MinSize") or not change.keeps_group or not after.min_size < before.min_size:
        return
    shrinks = not after.desired_capacity.absent or after.max_size < before.min_size or change.resize
    if not shrinks and after.is_scaled is False:
        yield Finding(
            at=after.min_size,
            problem=f"lowers MinSize from {before.min_size} to {after.min_size}, but nothing scales it in, "
            "so it keeps its present size",
            fix=f"Set DesiredCapacity to {after.min_size}, or add a scaling policy",
        )
