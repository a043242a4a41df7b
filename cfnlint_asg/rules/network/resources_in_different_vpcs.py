"""A security group, target group or load balancer is in another VPC than the group's subnets.

AWS rejects such a security group, [users report](https://github.com/mludvig/aws-ethereum-miner/issues/12):
"One or more security groups in the launch template are not linked to the VPCs configured in the Auto
Scaling group". A security group without `VpcId` is in the default VPC, and so is a group without subnets.

These are warnings, W9971:

- A target group or Classic Load Balancer in another VPC. AWS documents that it must be in the group's.
- Subnets of two VPCs, since one security group or balancer cannot suit both.
- A new VPC beside subnets from outside, or a security group that another stack could associate with the VPC.

## Failing

```yaml
Resources:
  Vpc:
    Type: AWS::EC2::VPC
    Properties: {CidrBlock: 10.0.0.0/16}
  Subnet:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.0.0/24}
  Firewall:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: Web servers
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [!GetAtt Firewall.GroupId]
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [!Ref Subnet]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

## Passing

```diff
       GroupDescription: Web servers
+      VpcId: !Ref Vpc
   Launch:
```

## When to ignore it

When the security group is associated with the group's VPC outside CloudFormation.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.deployment.linking.network_users import VPC_ASSOCIATION, Sight
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchSource, LaunchTemplate
from cfnlint_asg.model.limits.mistakes import unless_misspelt
from cfnlint_asg.model.network.balancers import ClassicBalancer, fronts_of
from cfnlint_asg.model.network.filters import SecurityGroup
from cfnlint_asg.model.network.ids import comes_from_outside, members, resource_at
from cfnlint_asg.model.network.interfaces import (
    chooses_its_subnet,
    public_address_setting,
    security_group_ids,
    sources_of,
)
from cfnlint_asg.model.network.subnets import Vpc, subnets_of, vpc_id_of
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


class _Network(NamedTuple):
    """The VPC that something is in. With neither field, it is one that the template does not create."""

    words: str
    vpc: Vpc | None = None
    literal: str | None = None

    def differs_from(self, other: "_Network") -> bool:
        if self.vpc and other.vpc:
            return self.vpc is not other.vpc
        if vpc := self.vpc or other.vpc:
            # The id of another stack's VPC can be passed on by hand.
            is_new = not vpc.template.is_borrowed(vpc.name) or vpc.sight is Sight.WHOLE
            return is_new or _DEFAULT in (self, other)
        return None not in (self.literal, other.literal) and self.literal != other.literal


_DEFAULT = _Network("the default VPC")
_GIVEN = _Network("subnets from outside")


@rule(
    "E9971",
    source=USER_GUIDE + "getting-started-elastic-load-balancing.html",
    evidence=Evidence.REPORTED,
    milder_evidence=Evidence.INFERRED,
    graded=True,
    needs="AWS::EC2::VPC|AWS::EC2::Subnet",
)
def resources_in_different_vpcs(group: Group) -> Findings:
    networks = list(_networks_of(group))
    if not networks:
        return
    home = networks[0]
    if other := next((one for one in networks if one.differs_from(home)), None):
        yield Finding(
            at=group.properties["VPCZoneIdentifier"].key,
            problem=f"launches both into {home.words} and into {other.words}, but a group belongs to one VPC",
            fix="List subnets of one VPC",
            is_milder=True,
        )
        return
    for at, part, network in _parts(group):
        if home is _GIVEN and network and network.vpc and not network.vpc.node["Condition"].absent:
            continue  # whoever gives subnets is meant to give their VPC too
        if network and network.differs_from(home) and not _may_serve_other_vpcs(part):
            is_firewall = isinstance(part, SecurityGroup)
            may_be_shared = isinstance(part, SecurityGroup) and part.sight is not Sight.WHOLE
            is_rejected = is_firewall and home is not _GIVEN and (network is _DEFAULT or not may_be_shared)
            yield Finding(
                at=at,
                problem=f"launches into {home.words}, but {part.name} is in {network.words}, so "
                + ("no instance can launch" if is_firewall else "its instances cannot be registered there"),
                fix=f"List subnets of {network.words} in VPCZoneIdentifier"
                if home in (_DEFAULT, _GIVEN)
                else f"Put {part.name} in {home.words}",
                is_milder=not is_rejected,
            )
            if home in (_DEFAULT, _GIVEN):
                return  # the group is what is out of place


def _networks_of(group: Group) -> Iterator[_Network]:
    listed = unless_misspelt(group.properties, "VPCZoneIdentifier", ())
    if listed.absent:
        is_placed = group.properties["InstanceId"].absent and group.launch.source is not None
        has_zones = any(group.properties[key].present for key in ("AvailabilityZones", "AvailabilityZoneIds"))
        if is_placed and has_zones and all(map(_suits_default_vpc, sources_of(group))):
            yield _DEFAULT
    elif comes_from_outside(listed) or (
        (items := list(members(listed))) and all(map(comes_from_outside, items))
    ):
        yield _GIVEN
    else:
        yield from filter(None, (subnet and _network_of(subnet) for subnet in subnets_of(group)))


def _suits_default_vpc(source: LaunchSource) -> bool:
    """Settings that need subnets have a rule of their own."""
    address = public_address_setting(source)
    is_idle = address.absent or (address.is_known(False) and isinstance(source, LaunchTemplate))
    return chooses_its_subnet(source) is False and is_idle


def _parts(group: Group) -> Iterator[tuple[Value, Resource, _Network | None]]:
    for source in sources_of(group):
        for one in security_group_ids(source):
            firewall = resource_at(group, SecurityGroup, one)
            if firewall and one.reference and firewall.properties["VpcId"].absent:
                continue  # that is its name, which has a rule of its own
            if firewall:
                yield one, firewall, _network_of(firewall)
    for at, attached in fronts_of(group):
        placed = next(attached.subnets(), None) if isinstance(attached, ClassicBalancer) else attached
        yield at, attached, _network_of(placed) if placed else None


def _may_serve_other_vpcs(part: Resource) -> bool:
    if not isinstance(part, SecurityGroup):
        return False
    return part.sight is Sight.PARTIAL or part.any(VPC_ASSOCIATION) is not False


def _network_of(resource: Resource) -> _Network | None:
    given = vpc_id_of(resource)
    if given.absent:
        return _DEFAULT if isinstance(resource, SecurityGroup) else None
    if vpc := resource_at(resource, Vpc, given):
        return _Network(vpc.name, vpc)
    if not comes_from_outside(given):
        return None
    return _Network(f"the VPC {given}" if given.text else "a VPC from outside", literal=given.text)
