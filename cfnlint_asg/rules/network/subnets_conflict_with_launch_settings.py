"""The launch settings require subnets that the group lacks, or conflict with the subnets that it has.

Only the Auto Scaling group determines which subnets its instances launch into. AWS ignores a `SubnetId` in
the launch template.

| Launch settings | The group | Level |
|---|---|---|
| An existing `NetworkInterfaceId` | has subnets | error |
| An existing `NetworkInterfaceId` | has several zones | warning |
| A launch configuration with `AssociatePublicIpAddress: true` | has zones but no subnets | error |
| A launch configuration with `AssociatePublicIpAddress: false` | has zones but no subnets | warning |
| A launch configuration with `PlacementTenancy: dedicated` | has zones but no subnets | warning |
| An interface with `SubnetId` or `AssociatePublicIpAddress: true` | has zones but no subnets | warning |

Users report the errors "A network interface may not specify both a network interface ID and a subnet" and
"AssociatePublicIpAddress field can not be specified without a subnet id". The rule also warns about a launch
template whose network interface asks for a public IP address in a group without subnets. That failure is
inferred from the error about `AssociatePublicIpAddress` and from [another
report](https://github.com/hashicorp/terraform-provider-aws/issues/7835).

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0, NetworkInterfaceId: eni-0123456789abcdef0}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "1"
      MaxSize: "1"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

## Passing

```diff
       MaxSize: "1"
-      VPCZoneIdentifier: [subnet-0123456789abcdef0]
+      AvailabilityZones: [us-east-1a]
       LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

## When to ignore it

Ignore the finding if a tool adds the group's subnets to the template after the template is linted.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.partly_known_strings import holds_items
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplate, LaunchTemplateOrConfig
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_template_setting_lookup import is_given, launch_sources_of

_SOURCE = "https://github.com/ansible/ansible/issues/34794"
_PUBLIC = "AssociatePublicIpAddress"


@rule(
    "E9994",
    source=_SOURCE,
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    less_severe_evidence=Evidence.DOCUMENTED,
    defers_to_cfn_lint=True,
    fix_removes_setting=True,
    needs="AssociatePublicIpAddress|PlacementTenancy|NetworkInterfaces",
)
def subnets_conflict_with_launch_settings(group: Group) -> Findings:
    for source in launch_sources_of(group):
        interfaces = source.data["NetworkInterfaces"].each("NetworkInterfaceId")
        if any(is_given(interface["NetworkInterfaceId"]) for interface in interfaces):
            yield from _check_existing_interface(group, source)
        elif _has_only_zones(group) and (setting := next(_settings_that_need_subnets(source), None)):
            is_observed = setting.is_known(True) and not isinstance(source, LaunchTemplate)
            effect = "so AWS rejects the group" if is_observed else "which probably needs them"
            yield Finding(
                at=setting,
                problem=f"has no subnets although {source.name} sets {setting.name}, "
                + ("which a group ignores" if setting.name == "SubnetId" else effect),
                fix="List the group's subnets in VPCZoneIdentifier",
                is_less_severe=not is_observed,
            )


def _check_existing_interface(group: Group, source: LaunchTemplateOrConfig) -> Findings:
    subnets, zones = group.properties["VPCZoneIdentifier"], group.properties["AvailabilityZones"]
    if holds_items(subnets):
        yield Finding(
            at=subnets.key,
            problem=f"has subnets, but {source.name} attaches an existing network interface, so no "
            "instance launches",
            fix="Give the interface's zone in AvailabilityZones instead",
        )
    elif subnets.absent and len({zone.text for zone in zones.items() or [] if zone.text}) > 1:
        yield Finding(
            at=zones,
            problem=f"has several zones, but {source.name} attaches an existing network interface, which "
            "is in only one",
            fix="List only the interface's zone",
            is_less_severe=True,
        )


def _has_only_zones(group: Group) -> bool:
    """Return whether the group has zones but no subnets. E9566 reports a group that has neither."""
    zones = (group.properties[key] for key in ("AvailabilityZones", "AvailabilityZoneIds"))
    return group.properties["VPCZoneIdentifier"].has_items is False and any(
        one.present and one.has_items is not False for one in zones
    )


def _settings_that_need_subnets(source: LaunchTemplateOrConfig) -> Iterator[Value]:
    if isinstance(source, LaunchTemplate):
        for interface in source.data["NetworkInterfaces"].each(_PUBLIC, "SubnetId"):
            if interface[_PUBLIC].is_known(True):
                yield interface[_PUBLIC]
            if is_given(interface["SubnetId"]):
                yield interface["SubnetId"]
    elif is_given(source.data[_PUBLIC]):
        yield source.data[_PUBLIC]
    elif matching_name(source.data["PlacementTenancy"], "dedicated"):
        yield source.data["PlacementTenancy"]
