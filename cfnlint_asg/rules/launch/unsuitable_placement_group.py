"""A placement group conflicts with the group's size or settings, or prevents signals from arriving.

AWS documents each of these restrictions on placement groups:

- A `spread` placement group holds at most seven running instances in each Availability Zone. The rule reports
  an Auto Scaling group that starts with more instances than its zones can hold.
- `PartitionNumber` is valid only for a placement group with the strategy `partition`.
- If the launch template names a placement group, CloudFormation does not receive the instances' signals while
  an update policy runs. No such restriction is documented for the Auto Scaling group's own `PlacementGroup`
  property.

## Failing

```yaml
Resources:
  Racks:
    Type: AWS::EC2::PlacementGroup
    Properties: {Strategy: spread}
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "8"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
      PlacementGroup: !Ref Racks
```

## Passing

```diff
       MaxSize: "8"
-      VPCZoneIdentifier: [subnet-0123456789abcdef0]
+      VPCZoneIdentifier: [subnet-0123456789abcdef0, subnet-0123456789abcdef1]
       LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

## When to ignore it

Ignore the finding about a `spread` placement group on AWS Outposts, where the number of racks sets the limit.
Ignore the finding that signals cannot arrive if you have seen CloudFormation receive the instances' signals
during your rolling updates.
"""

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.placement_group import PlacementGroup
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_template_setting_lookup import is_given
from cfnlint_asg.rules.sources import ADVANCED_SETTINGS_GUIDE

_MOST_IN_ZONE = 7


@rule(
    "W9993",
    source=ADVANCED_SETTINGS_GUIDE,
    evidence=Evidence.DOCUMENTED,
    fix_removes_setting=True,
    needs="AWS::EC2::PlacementGroup|Placement",
)
def unsuitable_placement_group(group: Group) -> Findings:
    own = group.properties["PlacementGroup"]
    if not own.absent:  # the group's own property overrides the launch template's
        yield from _too_many_for_spread(group, own)
        return
    for template in group.launch.templates():
        placement = template.data["Placement"]
        for name in filter(is_given, (placement["GroupName"], placement["GroupId"])):
            yield from _partition_with_wrong_strategy(group, name, placement["PartitionNumber"])
            if group.rolling_update and group.rolling_update.waits_for_signals.is_known(True):
                yield Finding(
                    at=name,
                    problem="waits for signals in its rolling update, which AWS says do not arrive with a "
                    f"placement group in {template.name}",
                    fix="Give the placement group's name as the group's PlacementGroup instead",
                )
            elif group.launch.overrides.absent:
                yield from _too_many_for_spread(group, name)


def _partition_with_wrong_strategy(group: Group, name: Value, number: Value) -> Findings:
    placement = group.follow(PlacementGroup, name) if number > 0 else None
    if placement and placement.strategy in ("cluster", "spread"):
        yield Finding(
            at=number,
            problem=f"asks for a partition of {placement.name}, whose strategy {placement.strategy} has none",
            fix="Remove PartitionNumber, or use the strategy partition",
        )


def _too_many_for_spread(group: Group, name: Value) -> Findings:
    placement = group.follow(PlacementGroup, name)
    if not placement or placement.strategy != "spread":
        return
    if not matching_name(placement.properties["SpreadLevel"].or_default("rack"), "rack"):
        return
    places = (
        group.properties[key] for key in ("VPCZoneIdentifier", "AvailabilityZones", "AvailabilityZoneIds")
    )
    most_zones = len(next((place.items() or [] for place in places if not place.absent), []))
    count, limit = group.fewest_starting_instances or 0, most_zones * _MOST_IN_ZONE
    if 0 < limit < count and all(
        _is_one_subnet(group, one) for one in group.properties["VPCZoneIdentifier"].each()
    ):
        yield Finding(
            at=name,
            problem=f"starts with {count} instances, but spread placement group {name.target} holds at most "
            f"{limit} in its zones, so the rest never launch",
            fix="Add Availability Zones, or use the partition strategy",
        )


def _is_one_subnet(group: Group, subnet: Value) -> bool:
    """Return False for a string that may list several subnets, separated by commas."""
    declared = as_dict(group.template.parameters.get(subnet.reference))
    kind = group.template.type_of(subnet.target) or declared.get("Type")
    return "," not in (subnet.text or ",") or kind in ("AWS::EC2::Subnet", "AWS::EC2::Subnet::Id")
