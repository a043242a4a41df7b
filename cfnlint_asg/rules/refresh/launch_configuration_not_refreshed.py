"""A new launch configuration starts no refresh.

Only a change to `LaunchTemplate`, `MixedInstancesPolicy`, `VPCZoneIdentifier`, `AvailabilityZones`,
`AvailabilityZoneIds` or `PlacementGroup` starts a refresh. `LaunchConfigurationName` is not on that list,
although it does start a rolling update.

The list is documented. It is inferred that a new image or new user data then leaves the running instances as
they are. AWS does not say whether the update succeeds or is refused.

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
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchConfigurationName: web-v1
```

## Passing

```diff
       VPCZoneIdentifier: [subnet-0123456789abcdef0]
-      LaunchConfigurationName: web-v1
+      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## When to ignore it

When you are adding the policy in an update of its own, and the next update moves the group to a launch
template.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._remedies import rolling_update
from cfnlint_asg.rules.sources import INSTANCE_REFRESH_PAGE


@rule("W9529", source=INSTANCE_REFRESH_PAGE, evidence=Evidence.INFERRED, needs="AutoScalingInstanceRefresh")
def launch_configuration_not_refreshed(group: Group) -> Findings:
    launch = group.launch
    # With a launch template as well, AWS rejects the group, and which one is meant is open.
    if group.instance_refresh and launch.configuration_name.present and not launch.main_reference:
        yield Finding(
            at=launch.configuration_name,
            problem="uses a launch configuration, and a change of LaunchConfigurationName starts "
            "no instance refresh, so running instances keep the old one",
            fix=f"Move to a launch template, or until then use {rolling_update(group)} instead",
        )
