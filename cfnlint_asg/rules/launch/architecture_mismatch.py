"""The instance type and the image are of different architectures.

AWS rejects the group, or fails each launch, with "The architecture 'arm64' of the specified instance type
does not match the architecture 'x86_64' of the specified AMI".

An image's architecture is known if it comes from a public `/aws/service/` parameter. A type's is that of its
family in a recorded answer of `DescribeInstanceTypes`. Overrides of two architectures that share one
`ImageId` are reported whatever the image is. Other images and newer families say nothing.

Two cases are warnings:

- The image is fixed, and the `AllowedValues` of the type's parameter offer types that cannot run it.
- The `CpuManufacturers` or `AllowedInstanceTypes` of `InstanceRequirements` leave no type that can run it.
  That nothing launches then is inferred.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6g.large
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
         ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
-        InstanceType: m6g.large
+        InstanceType: m6i.large
   Web:
```

## When to ignore it

Ignore the warning if you always override the parameter that it names.
"""

from cfnlint_asg.cloudformation.syntax import nodes_in
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.machine.image import ARM64, X86_64, Image, ask_image
from cfnlint_asg.model.machine.instance_types import architecture_of, listed_types
from cfnlint_asg.model.machine.launches import OneLaunch, launches_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.launch._shared import is_switched, is_up_to_deployer, offer_of, types_on_offer
from cfnlint_asg.rules.sources import USER_GUIDE

_MAKERS = {"intel": X86_64, "amd": X86_64, "amazon-web-services": ARM64}


@rule(
    "E9930",
    source=USER_GUIDE + "ts-as-ami.html",
    evidence=Evidence.REPORTED,
    graded=True,
    milder_evidence=Evidence.INFERRED,
    needs="InstanceType|InstanceRequirements KnownImage|Overrides",
)
def architecture_mismatch(group: Group) -> Findings:
    first_on_image: dict[object, OneLaunch] = {}
    for launch in launches_of(group):
        if architecture := ask_image(launch, _architecture):
            yield from _against_image(group, launch, architecture)
        elif launch.override.is_map and architecture_of(launch.instance_type):
            yield from _against_sibling(group, launch, first_on_image)


def _architecture(image: Image) -> str | None:
    return image.architecture


def _against_image(group: Group, launch: OneLaunch, wanted: str) -> Findings:
    chosen = launch.instance_type
    actual = architecture_of(chosen)
    if chosen.absent:
        yield from _against_requirements(launch, wanted)
    elif actual not in (None, wanted):
        if not is_up_to_deployer(group, lambda: launch.instance_type, lambda: launch.image):
            name = chosen if chosen.text else f"a type of family {chosen.prefix.partition('.')[0]}"
            problem = f"launches {name}, which is {actual}, from an image for {wanted}, so the launch fails"
            yield Finding(chosen, problem, _fix(group, launch, wanted, actual))
    else:
        offered = types_on_offer(group, chosen, lambda: launch.image)
        if unfit := [name for name in offered if architecture_of(name) not in (None, wanted)]:
            problem = f"{offer_of(chosen, unfit)}, which cannot run its image for {wanted}"
            fix = "Take them out of AllowedValues, or choose the image by the type"
            yield Finding(chosen, problem, fix, is_milder=True)


def _fix(group: Group, launch: OneLaunch, wanted: str, actual: str | None) -> str:
    if is_switched(group, lambda: launch.image):
        return f"Use a type for {wanted} wherever this image is chosen"
    if launch.override.is_map:
        return f"Use a type for {wanted}, or give the override a launch template with an image for {actual}"
    return f"Use a type for {wanted}, or an image for {actual}"


def _against_sibling(group: Group, launch: OneLaunch, first_on_image: dict[object, OneLaunch]) -> Findings:
    own = launch.override["ImageId"]
    is_elsewhere = own.absent and launch.source is None
    if not own.absent:
        key: object = own.path
    elif launch.source:
        key = launch.source
    elif reference := group.launch.reference_of(launch.override):
        key = reference.settings.identity
    else:
        return
    first = first_on_image.setdefault(key, launch)
    chosen, other = launch.instance_type, first.instance_type
    mine, theirs = architecture_of(chosen), architecture_of(other)
    if first is launch:
        _combine_with_other_architectures(group, mine)
    if mine == theirs or not (is_elsewhere or launch.image.present):
        return
    if not is_up_to_deployer(group, lambda: launch.instance_type, lambda: first.instance_type):
        yield Finding(
            at=chosen,
            problem=f"launches {chosen} ({mine}) and {other} ({theirs}) from one image, so one of them fails",
            fix="Keep to one architecture, or give each a launch template with its own image",
        )


def _combine_with_other_architectures(group: Group, own: str | None) -> None:
    """Conditions of separate overrides are tried together only if one is read while the other is judged."""
    overrides = group.launch.overrides
    for index in group.independently(overrides.indexes()):
        names = (node for node in nodes_in(overrides.data[index]) if isinstance(node, str))
        if any(architecture_of(name) not in (None, own) for name in names):
            overrides.item(index)


def _against_requirements(launch: OneLaunch, wanted: str) -> Findings:
    requirements = launch.setting("InstanceRequirements")
    for key, may_fit in (("CpuManufacturers", _maker_may_fit), ("AllowedInstanceTypes", _pattern_may_fit)):
        items = requirements[key].items()
        if items and not any(item.text is None or may_fit(item.text.lower(), wanted) for item in items):
            yield Finding(
                at=requirements[key].key,
                problem=f"has {key} that leave no type for its image for {wanted}, so nothing can launch",
                fix=f"Allow types for {wanted}, or change the image",
                is_milder=True,
            )
            return


def _maker_may_fit(maker: str, wanted: str) -> bool:
    return _MAKERS.get(maker, wanted) == wanted


def _pattern_may_fit(pattern: str, wanted: str) -> bool:
    from fnmatch import filter as matching

    names = matching(listed_types(), pattern)
    return not names or any(architecture_of(name) == wanted for name in names)
