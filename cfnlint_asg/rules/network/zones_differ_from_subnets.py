"""`AvailabilityZones` does not match the zones of the group's subnets.

A group that has both is rejected unless they agree: "The availability zones of the specified subnets and
the Auto Scaling group do not match". [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight)
reproduced that for a subnet outside the zones, and
[users report it](https://github.com/guardian/elk-stack/issues/25) for a zone without a subnet.

`Fn::GetAZs` beside one or two subnets is a warning, W9970: it deploys only in a region that has no more
zones.

## Failing

```yaml
Resources:
  Subnet:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: vpc-0123456789abcdef0, CidrBlock: 10.0.0.0/24, AvailabilityZone: us-east-1a}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [!Ref Subnet]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      AvailabilityZones: [us-east-1b]
```

## Passing

```diff
       LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
-      AvailabilityZones: [us-east-1b]
+      AvailabilityZones: [us-east-1a]
```

## When to ignore it

The warning, when the template is only for a region with as many zones as it has subnets.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.network.ids import is_one_subnet, members
from cfnlint_asg.model.network.subnets import subnets_of
from cfnlint_asg.model.network.zones import is_whole_region, zone_at
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import GROUP_PAGE

_FEW_ZONES = 2
_FIX = "Remove AvailabilityZones, since the subnets decide the zones"


@rule(
    "E9970",
    source=GROUP_PAGE,
    evidence=Evidence.REPORTED,
    graded=True,
    fix_takes_away=True,
    needs="AvailabilityZones VPCZoneIdentifier",
)
def zones_differ_from_subnets(group: Group) -> Findings:
    listed = group.properties["AvailabilityZones"]
    if listed.absent or not (subnets := list(subnets_of(group))):
        return
    most = _most_zones(group)
    if is_whole_region(listed):
        if most is not None and most <= _FEW_ZONES:
            problem = (
                f"lists every zone of the region but has subnets in at most {most}, so AWS rejects the group "
                "in any region that has more"
            )
            yield Finding(at=listed, problem=problem, fix=_FIX, is_milder=True)
        return
    zones = [zone_at(group, item) for item in members(listed)]
    taken = [subnet.zone if subnet else None for subnet in subnets]
    strays = (one for one in subnets if one and one.zone and zones and one.zone.is_none_of(zones))
    series = [zone.series for zone in set(zones) if zone]
    if stray := next(strays, None):
        fault = f"has the subnet {stray.name} in a zone that AvailabilityZones does not list"
    elif any(zone and zone.is_none_of(taken) for zone in zones):
        fault = "lists a zone in which it has no subnet"
    elif most is not None and any(series.count(one) > most for one in series):
        fault = "lists more zones than it has subnets"
    else:
        return
    yield Finding(at=listed, problem=f"{fault}, so AWS rejects the group", fix=_FIX)


def _most_zones(group: Group) -> int | None:
    """In how many its subnets can lie. One text with commas may hold several of them."""
    items = list(members(group.properties["VPCZoneIdentifier"]))
    are_single = all(is_one_subnet(item) for item in items)
    return len(items) if are_single else None
