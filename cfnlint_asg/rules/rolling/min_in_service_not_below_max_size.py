"""`MinInstancesInService` is not below `MaxSize`.

A rolling update needs room for one more instance than it keeps in service, so `MinInstancesInService` must be
below `MaxSize`. CloudFormation does not check this when it creates the stack. The first rolling update fails
with "MinInstancesInService must be less than the autoscaling group's MaxSize".

A `MinInstancesInService` of 0 is never reported, even if `MaxSize` is also 0, because no AWS source says
whether a rolling update fails when both are 0.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 4, PauseTime: PT5M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
     UpdatePolicy:
-      AutoScalingRollingUpdate: {MinInstancesInService: 4, PauseTime: PT5M}
+      AutoScalingRollingUpdate: {MinInstancesInService: 3, PauseTime: PT5M}
     Properties:
```

## When to ignore it

If this error depends on the default value of a parameter, it is reported as the warning W9510. Ignore that
warning when your deployment tool always overrides the default.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import ROLLING_UPDATE_PAGE


@rule("E9510", source=ROLLING_UPDATE_PAGE, evidence=Evidence.DOCUMENTED, needs="AutoScalingRollingUpdate")
def min_in_service_not_below_max_size(group: Group) -> Findings:
    rolling = group.rolling_update
    if not rolling or not rolling.min_in_service >= group.max_size:
        return
    keep = rolling.min_in_service
    if not keep <= 0 or keep.shares_default_with(group.max_size):
        room = "above it" if keep.integer is None else f"to {keep.integer + 1}"
        yield Finding(
            at=keep,
            problem=f"sets MinInstancesInService to {keep} but its MaxSize is {group.max_size}, "
            "so the stack is created and its first rolling update is rejected",
            fix=f"Raise MaxSize {room} or lower MinInstancesInService",
        )
