"""ECS rejects the group's capacity provider.

ECS does not create a capacity provider in any of these cases:

- The provider has `ManagedTerminationProtection`, and its group does not have
  `NewInstancesProtectedFromScaleIn`.
- The provider's `MinimumScalingStepSize` is above its `MaximumScalingStepSize`.
- The provider's name starts with `aws`, `ecs` or `fargate`.
- The group [already has a capacity provider](https://github.com/aws/containers-roadmap/issues/632).

The project [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) reproduced the errors with which
ECS rejects a capacity provider for its termination protection, its scaling step sizes or its name.

The rule does not report a group's missing `NewInstancesProtectedFromScaleIn` if a custom resource or a
function in the template may turn that setting on.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
  Provider:
    Type: AWS::ECS::CapacityProvider
    Properties:
      AutoScalingGroupProvider:
        AutoScalingGroupArn: !Ref Web
        ManagedScaling: {Status: ENABLED}
        ManagedTerminationProtection: ENABLED
```

## Passing

```diff
       MaxSize: "4"
+      NewInstancesProtectedFromScaleIn: true
       VPCZoneIdentifier: [subnet-0123456789abcdef0]
```

## When to ignore it

Ignore the finding if the group's scale-in protection was turned on outside CloudFormation.
"""

from cfnlint_asg.cloudformation.raw_template_inspection import names_in, text_in
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.model.attachments import EcsCapacityProvider
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

SOURCE = "https://docs.aws.amazon.com/AmazonECS/latest/APIReference/API_CreateCapacityProvider.html"

_RESERVED_PREFIXES = ("aws", "ecs", "fargate")


@rule(
    "E9963",
    source=SOURCE,
    evidence=Evidence.REPORTED,
    defers_to_cfn_lint=True,
    needs="AWS::ECS::CapacityProvider",
)
def invalid_capacity_provider(provider: EcsCapacityProvider) -> Findings:
    settings, name = provider.properties["AutoScalingGroupProvider"], provider.properties["Name"]
    if prefix := next((one for one in _RESERVED_PREFIXES if name.prefix.startswith(one)), None):
        yield Finding(
            name,
            f"has a name that starts with {prefix}, so ECS rejects it",
            "Start the name with another word",
        )
    least, most = (settings["ManagedScaling"][f"{end}ScalingStepSize"] for end in ("Minimum", "Maximum"))
    if least > most:
        yield Finding(
            at=least,
            problem=f"has a MinimumScalingStepSize of {least}, above its maximum of {most}, "
            "so ECS rejects it",
            fix="Lower the minimum or raise the maximum",
        )
    if not (group := provider.follow(Group, provider.group_name)):
        return
    protection = settings["ManagedTerminationProtection"]
    is_unprotected = protection.is_known("ENABLED") and group.protects_instances.is_known(False)
    if is_unprotected and not provider.cached(_may_be_protected_by_code, provider.template, group.name):
        yield Finding(
            at=protection,
            problem="has ManagedTerminationProtection, "
            f"but {group.name} does not protect its instances from scale-in, so ECS rejects it",
            fix=f"Set NewInstancesProtectedFromScaleIn on {group.name} wherever this is ENABLED, "
            "or disable ManagedTerminationProtection",
        )
    first = group.capacity_providers.first if group.capacity_providers.possible_count > 1 else None
    if first and first.name != provider.name:
        yield Finding(
            at=provider.group_name,
            problem=f"uses {group.name}, as {first.name} does, so ECS rejects one of them",
            fix="Give each capacity provider a group of its own",
        )


def _may_be_protected_by_code(template: Template, group: str) -> bool:
    custom = template.custom_resources
    others = [one for one in template.resources.values() if one["Type"] != Group.TYPE]
    return bool(custom) and (group in names_in(custom) or "protectedfromscalein" in text_in(others))
