"""The group's launch template has no image, or no instance type.

A launch template may leave out anything, but a group has nowhere else to get these from, apart from its
overrides. Without an image, EC2 answers "The request must contain the parameter ImageId".

A missing type is a warning: AWS's guide counts it among what a group's launch template must have, but no
failure is on record. `InstanceRequirements` count as a type.

The rule is quiet if the group may use a version that something else creates, as Image Builder does.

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
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
```

## Passing

```diff
       LaunchTemplateData:
+        ImageId: ami-0123456789abcdef0
         InstanceType: m6i.large
```

## When to ignore it

Ignore it if something outside the template adds the setting to the version that the group uses.
"""

from cfnlint_asg.cloudformation.syntax import is_no_value, nodes_in
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchTemplate
from cfnlint_asg.model.machine.launches import OneLaunch, launches_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "E9939",
    source=USER_GUIDE + "create-launch-template.html",
    evidence=Evidence.REPORTED,
    graded=True,
    milder_evidence=Evidence.DOCUMENTED,
    needs="LaunchTemplateData",
)
def image_or_instance_type_missing(group: Group) -> Findings:
    for launch in launches_of(group):
        source = launch.source
        if not isinstance(source, LaunchTemplate) or not source.data.is_map:
            continue
        if _lacks(launch, source, "ImageId"):
            if _uses_written_version(group, launch, source):
                problem = f"launches from {source.name}, which has no ImageId, so AWS rejects the group"
                yield Finding(source.data.key, problem, "Add ImageId")
        elif _lacks(launch, source, "InstanceType", "InstanceRequirements") and _uses_written_version(
            group, launch, source
        ):
            problem = f"launches from {source.name}, which names no instance type"
            yield Finding(source.data.key, problem, "Add InstanceType", is_milder=True)


def _lacks(launch: OneLaunch, source: LaunchTemplate, *keys: str) -> bool:
    """A key in other letter case is reported as unknown, which is the one cause."""
    if any(_is_always_given(source.data, key) for key in keys):
        return False
    written = (*source.data.keys(), *launch.override.keys())
    is_misspelt = any(name not in keys and name.lower() == key.lower() for name in written for key in keys)
    return not is_misspelt and all(launch.setting(key).absent for key in keys)


def _is_always_given(data: Value, key: str) -> bool:
    """Resolves nothing, since an image from a mapping would bring in each region."""
    return data.data.get(key) is not None and not any(map(is_no_value, nodes_in(data.data[key])))


def _uses_written_version(group: Group, launch: OneLaunch, source: LaunchTemplate) -> bool:
    reference = group.launch.reference_of(launch.override)
    if reference is None or group.template.of_type("AWS::ImageBuilder::DistributionConfiguration"):
        return False
    return reference.version_owner is source or (
        reference.version.is_literal and reference.version.is_known(1)
    )
