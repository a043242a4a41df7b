"""`DesiredCapacity` is below `MinSize` or above `MaxSize`.

Auto Scaling rejects a group whose `DesiredCapacity` is outside its size limits, with a message such as
"Desired capacity:2 must be between the specified min size:4 and max size:10". The mistake often follows a
change to `MinSize` or `MaxSize`.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      DesiredCapacity: "1"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
       MaxSize: "4"
-      DesiredCapacity: "1"
+      DesiredCapacity: "2"
       VPCZoneIdentifier: [subnet-0123456789abcdef0]
```

## When to ignore it

If this error depends on the default value of a parameter, it is reported as the warning W9550. Ignore that
warning when your deployment tool always overrides the default.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._constant_value_detection import is_constant
from cfnlint_asg.rules.sources import GROUP_PAGE


@rule(
    "E9550", source=GROUP_PAGE, evidence=Evidence.DOCUMENTED, defers_to_cfn_lint=True, needs="DesiredCapacity"
)
def desired_capacity_outside_limits(group: Group) -> Findings:
    desired, least, most = group.desired_capacity, group.min_size, group.max_size
    # If MinSize is above MaxSize, E9551 reports that cause instead.
    if desired.present and (desired < least or desired > most) and not least > most:
        side = f"below its MinSize of {least}" if desired < least else f"above its MaxSize of {most}"
        # If the sizes vary, another deployment may need its DesiredCapacity.
        otherwise = ", or leave it out" if all(map(is_constant, group.sizes)) else ""
        yield Finding(
            at=desired,
            problem=f"has a DesiredCapacity of {desired}, {side}, so AWS rejects the group",
            fix=f"Bring DesiredCapacity within the limits{otherwise}",
        )
