"""The group's NAT gateway or internet-facing load balancer stands in a private subnet.

Both need a subnet whose route leads to an internet gateway. Elsewhere the NAT gateway forwards nothing, and
[no client reaches the balancer](https://docs.aws.amazon.com/elasticloadbalancing/latest/application/load-balancer-troubleshooting.html).
The usual slip is to put the NAT gateway in the subnet that it serves.

The rule is quiet for a private NAT gateway, and where the subnet has any other route or may get one
elsewhere.

## Failing

```yaml
Resources:
  Vpc:
    Type: AWS::EC2::VPC
    Properties: {CidrBlock: 10.0.0.0/16}
  Private:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.0.0/24}
  Public:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.1.0/24}
  Gateway:
    Type: AWS::EC2::InternetGateway
  Attachment:
    Type: AWS::EC2::VPCGatewayAttachment
    Properties: {VpcId: !Ref Vpc, InternetGatewayId: !Ref Gateway}
  Nat:
    Type: AWS::EC2::NatGateway
    Properties: {SubnetId: !Ref Private, AllocationId: eipalloc-0123456789abcdef0}
  PrivateRoutes:
    Type: AWS::EC2::RouteTable
    Properties: {VpcId: !Ref Vpc}
  PrivateLink:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: {SubnetId: !Ref Private, RouteTableId: !Ref PrivateRoutes}
  PrivateRoute:
    Type: AWS::EC2::Route
    Properties: {RouteTableId: !Ref PrivateRoutes, DestinationCidrBlock: 0.0.0.0/0, NatGatewayId: !Ref Nat}
  PublicRoutes:
    Type: AWS::EC2::RouteTable
    Properties: {VpcId: !Ref Vpc}
  PublicLink:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: {SubnetId: !Ref Public, RouteTableId: !Ref PublicRoutes}
  PublicRoute:
    Type: AWS::EC2::Route
    Properties: {RouteTableId: !Ref PublicRoutes, DestinationCidrBlock: 0.0.0.0/0, GatewayId: !Ref Gateway}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [!Ref Private]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
     Type: AWS::EC2::NatGateway
-    Properties: {SubnetId: !Ref Private, AllocationId: eipalloc-0123456789abcdef0}
+    Properties: {SubnetId: !Ref Public, AllocationId: eipalloc-0123456789abcdef0}
   PrivateRoutes:
```

## When to ignore it

When the balancer is meant to be reached only from inside. It should then have `Scheme: internal`.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.network.balancers import Balancer, fronts_of
from cfnlint_asg.model.network.ids import resource_at
from cfnlint_asg.model.network.subnets import Subnet, Way, subnets_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.network._shared import named


@rule(
    "W9974",
    source="https://docs.aws.amazon.com/vpc/latest/userguide/vpc-nat-gateway.html",
    evidence=Evidence.DOCUMENTED,
    needs="AWS::EC2::Subnet NatGatewayId|TargetGroupARNs|LoadBalancerNames|TrafficSources",
)
def gateway_in_private_subnet(group: Group) -> Findings:
    reported: set[Subnet] = set()
    for subnet in subnets_of(group):
        nat = subnet.exit.gateway if subnet and subnet.exit.way is Way.NAT_GATEWAY else None
        if nat and nat.properties["ConnectivityType"].or_default("public").is_known("public"):
            home = resource_at(group, Subnet, nat.properties["SubnetId"])
            if home and _is_private(home):
                reported.add(home)
                yield Finding(
                    at=nat.properties["SubnetId"],
                    problem=f"goes out through {nat.name}, whose subnet {home.name} has no route to an "
                    "internet gateway, so nothing gets out that way",
                    fix=f"Put {nat.name} in a subnet that has one"
                    + (f", or add one to {home.name}" if home.exit.way is Way.NONE else ""),
                )
    for front in fronts_of(group):
        balancer = front.balancer
        if balancer and _faces_internet(balancer):
            private = [subnet for subnet in balancer.subnets() if subnet and _is_private(subnet)]
            if not reported.issuperset(private):
                yield Finding(
                    at=balancer.properties[
                        "Subnets" if balancer.properties["Subnets"].present else "SubnetMappings"
                    ].key,
                    problem=f"is behind the internet-facing {balancer.name}, which has no route to an "
                    f"internet gateway in {named(private)}, so clients cannot reach it there",
                    fix=f"Give {balancer.name} public subnets, or make its Scheme internal",
                    items=[subnet.name for subnet in private],
                )


def _is_private(subnet: Subnet) -> bool:
    return subnet.exit.way in (Way.NONE, Way.NAT_GATEWAY) and subnet.exit.is_only_one


def _faces_internet(balancer: Balancer) -> bool:
    scheme = balancer.properties["Scheme"].or_default("internet-facing")
    return balancer.kind in ("application", "network", "classic") and scheme.is_known("internet-facing")
