"""A group in a cluster placement group spans several Availability Zones.

A cluster placement group lies within one zone, and AWS documents that a group cannot have one together with
several zones. The rule reads the group's `PlacementGroup` and the `Placement` of its launch templates.

It is quiet unless the template defines the placement group, and shows that two of the zones differ.

## Failing

```yaml
Resources:
  Close:
    Type: AWS::EC2::PlacementGroup
    Properties:
      Strategy: cluster
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      PlacementGroup: !Ref Close
      AvailabilityZones: [eu-west-1a, eu-west-1b]
```

## Passing

```diff
       PlacementGroup: !Ref Close
-      AvailabilityZones: [eu-west-1a, eu-west-1b]
+      AvailabilityZones: [eu-west-1a]
```

## When to ignore it

When AWS has allowed it since this release.
"""

from collections.abc import Iterator
from itertools import combinations

from cfnlint_asg.cloudformation.values.partly_known import end_differently
from cfnlint_asg.cloudformation.values.unknowns import Computed
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.group_zones import named_zones
from cfnlint_asg.model.launch.placement import PlacementGroup
from cfnlint_asg.model.limits.names import name_among
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import GROUP_PAGE


@rule("W9568", source=GROUP_PAGE, evidence=Evidence.DOCUMENTED, needs="AWS::EC2::PlacementGroup")
def cluster_placement_across_zones(group: Group) -> Findings:
    for name in _placement_names(group):
        placement = group.follow(PlacementGroup, name)
        if placement and name_among(placement.properties["Strategy"], "cluster") and _spans_zones(group):
            yield Finding(
                at=name,
                problem=f"spans several Availability Zones, which its cluster placement group "
                f"{placement.name} cannot",
                fix="Keep the group to one zone, or use the strategy partition",
            )
            return


def _placement_names(group: Group) -> Iterator[Value]:
    own = group.properties["PlacementGroup"]
    yield own
    for template in group.launch.templates() if own.absent else ():
        yield from (template.data["Placement"][key] for key in ("GroupName", "GroupId"))


def _spans_zones(group: Group) -> bool:
    listed = group.properties["AvailabilityZones"].data
    if isinstance(listed, Computed) and listed.function == "Fn::GetAZs":
        return group.properties["VPCZoneIdentifier"].absent
    return any(_differ(*pair) for pair in combinations(named_zones(group), 2))


def _differ(one: Value, other: Value) -> bool:
    if one.text and other.text:
        return one.text.lower() != other.text.lower()
    return len({_position(one), _position(other)} - {None}) == 2 or end_differently(one, other)


def _position(zone: Value) -> str | None:
    """Which of the region's zones an `Fn::Select` picks."""
    if not isinstance(zone.data, Computed) or zone.data.function != "Fn::Select":
        return None
    index, zones = zone.data.arguments
    is_picked = isinstance(zones, Computed) and zones.function == "Fn::GetAZs"
    return index if is_picked and isinstance(index, str) else None
