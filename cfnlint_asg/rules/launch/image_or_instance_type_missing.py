"""The group's launch template has no image, or no instance type.

Every setting of a launch template is optional. But an Auto Scaling group can get its image and instance type
only from the launch template or from the overrides of a mixed instances policy. Without an image, EC2
responds with "The request must contain the parameter ImageId".

A missing instance type is reported as the warning W9939 instead of as an error, because no failed deployment
is known, although AWS's guide says that a group's launch template must have an instance type.
`InstanceRequirements` can take the place of an instance type.

The rule reports nothing if the group may use a launch template version that another tool creates, as EC2
Image Builder does, because that version may have the missing image or instance type.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        InstanceType: m6i.large
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

## Passing

```diff
       LaunchTemplateData:
+        ImageId: ami-0123456789abcdef0
         InstanceType: m6i.large
```

## When to ignore it

Ignore the finding if something outside the template adds the image or instance type to the launch template
version that the group uses.
"""

from cfnlint_asg.model.ec2_instances.image_and_type_combinations import EffectiveLaunchSettings, launches_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplate
from cfnlint_asg.model.property_limits.case_insensitive_enums import match_ignoring_case
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import LAUNCH_TEMPLATE_GUIDE


@rule(
    "E9939",
    source=LAUNCH_TEMPLATE_GUIDE,
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    less_severe_evidence=Evidence.DOCUMENTED,
    needs="LaunchTemplateData",
)
def image_or_instance_type_missing(group: Group) -> Findings:
    for launch in launches_of(group):
        source = launch.source
        if not isinstance(source, LaunchTemplate) or not source.data.is_map:
            continue
        if _lacks(launch, source, "ImageId"):
            problem = f"launches from {source.name}, which has no ImageId, so AWS rejects the group"
            finding = Finding(source.data.key, problem, "Add ImageId")
        elif _lacks(launch, source, "InstanceType", "InstanceRequirements"):
            problem = f"launches from {source.name}, which names no instance type"
            finding = Finding(source.data.key, problem, "Add InstanceType", is_less_severe=True)
        else:
            continue
        if _uses_version_from_template(group, launch, source):
            yield finding


def _lacks(launch: EffectiveLaunchSettings, source: LaunchTemplate, *keys: str) -> bool:
    """Return whether all the keys are absent. A key in the wrong letter case has a finding of its own."""
    if not all(source.omits(key) and launch.override[key].absent for key in keys):
        return False
    written = (*source.data.keys(), *launch.override.keys())
    return not any(name not in keys and match_ignoring_case(name, keys) for name in written)


def _uses_version_from_template(
    group: Group, launch: EffectiveLaunchSettings, source: LaunchTemplate
) -> bool:
    reference = group.launch.reference_of(launch.override)
    if reference is None or group.template.of_type("AWS::ImageBuilder::DistributionConfiguration"):
        return False
    return reference.version_owner is source or (
        reference.version.is_literal and reference.version.is_known(1)
    )
