"""The group does not wait for the route by which its instances get out.

CloudFormation orders the group after its subnets, but not after their routes. A NAT gateway is slow to
create, so the first instances can boot without a way out, and their downloads or signals fail.
[One report](https://github.com/terraform-aws-modules/terraform-aws-autoscaling/issues/255), with Terraform,
saw that in about four runs of five;
[another](https://github.com/aws-samples/aws-apigw-http-api-private--integrations/issues/3) is about
CloudFormation. Only a new stack is affected.

For a route to an internet gateway, AWS documents that a group with public addresses must depend on the
gateway's attachment.

It is only advice, since the group often waits for something else that takes as long, such as a database.

## Failing

```yaml
Resources:
  Vpc:
    Type: AWS::EC2::VPC
    Properties: {CidrBlock: 10.0.0.0/16}
  Subnet:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.0.0/24}
  Nat:
    Type: AWS::EC2::NatGateway
    Properties: {SubnetId: !ImportValue public-subnet, AllocationId: eipalloc-0123456789abcdef0}
  PrivateRoutes:
    Type: AWS::EC2::RouteTable
    Properties: {VpcId: !Ref Vpc}
  PrivateLink:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: {SubnetId: !Ref Subnet, RouteTableId: !Ref PrivateRoutes}
  PrivateRoute:
    Type: AWS::EC2::Route
    Properties: {RouteTableId: !Ref PrivateRoutes, DestinationCidrBlock: 0.0.0.0/0, NatGatewayId: !Ref Nat}
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData:
          Fn::Base64: |
            #!/bin/bash
            dnf install -y nginx
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    DependsOn: PrivateLink
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [!Ref Subnet]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

## Passing

```diff
     Type: AWS::AutoScaling::AutoScalingGroup
-    DependsOn: PrivateLink
+    DependsOn: [PrivateLink, PrivateRoute]
     Properties:
```

## When to ignore it

When the scripts retry until the network is there, or the stack is never created anew.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.network.endpoints import may_have_endpoint
from cfnlint_asg.model.network.outbound import need_of
from cfnlint_asg.model.network.subnets import Exit, Way, subnets_of
from cfnlint_asg.model.ordering import depends_on
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.network._shared import named
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE


@rule(
    "I9979",
    source=TEMPLATE_REFERENCE + "aws-attribute-dependson.html",
    evidence=Evidence.REPORTED,
    needs="AWS::EC2::Subnet AWS::EC2::Route",
)
def group_created_before_route(group: Group) -> Findings:
    late = [subnet for subnet in subnets_of(group) if subnet and _may_come_later(group, subnet.exit)]
    if not late or group.starting_capacity <= 0 or not (need := need_of(group)):
        return
    if late[0].vpc and may_have_endpoint(late[0].vpc, need):
        return
    routes = [subnet.exit.route for subnet in late if subnet.exit.route]
    yield Finding(
        at=group.node["DependsOn"].key,
        problem=f"does not wait for {named(routes)}, so the first instances of a new stack can boot with no "
        "way out",
        fix=_fix(group, routes),
        items=[route.name for route in routes],
    )


def _fix(group: Group, routes: list[Resource]) -> str:
    if group.template.is_from_cdk:
        return "Add a dependency on the internetConnectivityEstablished of its subnets"
    resources = group.template.resources
    harmless = (None, resources[group.name].get("Condition"))  # DependsOn cannot name what is not created
    if all(resources[route.name].get("Condition") in harmless for route in routes):
        return "Add the routes of its subnets to DependsOn"
    return "Refer to each route in the group's Metadata, inside an Fn::If on the route's condition"


def _may_come_later(group: Group, way_out: Exit) -> bool:
    route = way_out.route
    if (
        route is None
        or depends_on(group, route.name) is not False
        or depends_on(route, group.name) is not False
    ):
        return False
    attachments = group.template.of_type("AWS::EC2::VPCGatewayAttachment")
    return way_out.way is Way.NAT_GATEWAY or all(depends_on(group, name) is False for name in attachments)
