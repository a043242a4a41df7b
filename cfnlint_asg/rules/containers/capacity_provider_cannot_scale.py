"""An ECS capacity provider cannot manage the group with these settings.

The ECS developer guide and API reference rule out each of these combinations of a capacity provider and its
Auto Scaling group:

- The provider has `ManagedTerminationProtection` but no managed scaling. The protection then does not work.
- The group has instance weights, which capacity providers do not support.
- The group has its own scaling policy and the provider has managed scaling, so both of them set the group's
  desired capacity.
- The provider has managed scaling and the group has a `MaxSize` of 0, so tasks stay in `PROVISIONING`. A
  group may be kept empty on purpose, so this case is only the suggestion I9964.

A group's scheduled actions and predictive scaling policies are not reported as conflicts with the managed
scaling of its ECS capacity provider.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      NewInstancesProtectedFromScaleIn: true
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
  Provider:
    Type: AWS::ECS::CapacityProvider
    Properties:
      AutoScalingGroupProvider:
        AutoScalingGroupArn: !Ref Web
        ManagedScaling: {Status: DISABLED}
        ManagedTerminationProtection: ENABLED
```

## Passing

```diff
         AutoScalingGroupArn: !Ref Web
-        ManagedScaling: {Status: DISABLED}
+        ManagedScaling: {Status: ENABLED}
         ManagedTerminationProtection: ENABLED
```

## When to ignore it

Ignore the finding if your own scaling policy only adds capacity, and you have seen it work together with the
capacity provider's managed scaling.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

SOURCE = "https://docs.aws.amazon.com/AmazonECS/latest/developerguide/asg-capacity-providers.html"


@rule(
    "W9964",
    source=SOURCE,
    evidence=Evidence.DOCUMENTED,
    has_less_severe_cases=True,
    fix_removes_setting=True,
    needs="AWS::ECS::CapacityProvider",
)
def capacity_provider_cannot_scale(group: Group) -> Findings:
    for provider in group.capacity_providers:
        settings = provider.properties["AutoScalingGroupProvider"]
        protection = settings["ManagedTerminationProtection"]
        if protection.is_known("ENABLED") and (settings["ManagedScaling"].absent or provider.scales is False):
            yield Finding(
                at=protection,
                problem=f"has ManagedTerminationProtection from {provider.name} without managed scaling, "
                "so the protection does not work",
                fix="Enable ManagedScaling, or disable ManagedTerminationProtection",
            )
        if weight := next(iter(group.launch.weights), None):
            yield Finding(
                at=weight,
                problem=f"has instance weights, which the capacity provider {provider.name} does not support",
                fix="Remove WeightedCapacity from every override, and give the sizes in instances",
            )
        if not provider.scales:
            continue
        if policy := next((one for one in group.scaling_policies if one.follows_alarms), None):
            yield Finding(
                at=policy.group_name,
                problem=f"is scaled both by {policy.name} and by the managed scaling of {provider.name}, "
                "which work against each other",
                fix="Remove the group's own scaling policies, or disable ManagedScaling",
            )
        if group.max_size.is_known(0):
            yield Finding(
                at=group.max_size,
                problem="has a MaxSize of 0, "
                f"so {provider.name} cannot scale it out and its tasks never start",
                fix="Raise MaxSize",
                is_less_severe=True,
            )
