"""The group launches into a zone that its load balancer has not enabled.

A balancer sends nothing to instances in a zone where it has no subnet. They are registered, and stay `unused`
with the reason `Target.NotInUse`, so part of the group's capacity serves nobody.

Zones are compared where both are names, or both are picked from one list with `Fn::Select`.

## Failing

```yaml
Resources:
  Front:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: vpc-0123456789abcdef0, CidrBlock: 10.0.0.0/24, AvailabilityZone: us-east-1a}
  Back:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: vpc-0123456789abcdef0, CidrBlock: 10.0.1.0/24, AvailabilityZone: us-east-1b}
  Balancer:
    Type: AWS::ElasticLoadBalancing::LoadBalancer
    Properties:
      Subnets: [!Ref Front]
      Listeners: [{Protocol: HTTP, LoadBalancerPort: "80", InstancePort: "80"}]
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [!Ref Back]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      LoadBalancerNames: [!Ref Balancer]
```

## Passing

```diff
     Type: AWS::EC2::Subnet
-    Properties: {VpcId: vpc-0123456789abcdef0, CidrBlock: 10.0.1.0/24, AvailabilityZone: us-east-1b}
+    Properties: {VpcId: vpc-0123456789abcdef0, CidrBlock: 10.0.1.0/24, AvailabilityZone: us-east-1a}
   Balancer:
```

## When to ignore it

When the instances in that zone are not meant to get traffic.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.network.balancers import Balancer, fronts_of
from cfnlint_asg.model.network.ids import members
from cfnlint_asg.model.network.subnets import subnets_of
from cfnlint_asg.model.network.zones import Zone, zone_at
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule(
    "W9977",
    source="https://docs.aws.amazon.com/elasticloadbalancing/latest/userguide/how-elastic-load-balancing-works.html",
    evidence=Evidence.DOCUMENTED,
    needs="AWS::EC2::Subnet|AvailabilityZones AWS::ElasticLoadBalancingV2::Listener|InstancePort",
)
def zone_not_enabled_on_load_balancer(group: Group) -> Findings:
    seen: set[Balancer] = set()
    for front in fronts_of(group):
        balancer = front.balancer
        if balancer is None or balancer in seen:
            continue
        seen.add(balancer)
        enabled = [subnet.zone if subnet else None for subnet in balancer.subnets()]
        enabled += (zone_at(group, one) for one in members(balancer.properties["AvailabilityZones"]))
        if not enabled or None in enabled:
            continue
        if words := next((words for zone, words in _zones(group) if zone and zone.is_none_of(enabled)), None):
            yield Finding(
                at=front.at,
                problem=f"launches into {words}, which {balancer.name} has not enabled, so the instances "
                "there get no traffic",
                fix=f"Add that zone to {balancer.name}, or take it from the group",
            )


def _zones(group: Group) -> Iterator[tuple[Zone | None, str]]:
    yield from ((subnet.zone, f"the zone of {subnet.name}") for subnet in subnets_of(group) if subnet)
    if group.properties["VPCZoneIdentifier"].absent:
        yield from (
            (zone_at(group, one), _shown(one)) for one in members(group.properties["AvailabilityZones"])
        )


def _shown(zone: Value) -> str:
    return str(zone) if zone.text else "a zone"
