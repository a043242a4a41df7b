"""The group's subnets have no route out of the VPC, and its instances need one.

`cfn-signal` calls CloudFormation's public endpoint. Without a NAT gateway, an internet gateway or a VPC
endpoint for CloudFormation, no signal arrives and the stack rolls back, as
[reported here](https://github.com/widdix/aws-cf-templates/issues/522). The network may be in another stack
of the [project](../projects.md).

It is a warning, W9972, where the failure is less sure:

- The instances only install packages, call AWS or join an ECS cluster, or no script in sight sends the
  signal.
- Only some subnets are cut off, or the VPC's id is an output, so that a stack outside could add an
  endpoint.
- Only an update waits for signals, the group has a launch hook, or the template speaks of a transit
  gateway: something may open a way in time.
- The endpoint for CloudFormation is there, but without `PrivateDnsEnabled`.

The rule is quiet beside any other route, a proxy, or a route table that other stacks or scripts can add to.

## Failing

```yaml
Resources:
  Vpc:
    Type: AWS::EC2::VPC
    Properties: {CidrBlock: 10.0.0.0/16}
  Subnet:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.0.0/24}
  PrivateRoutes:
    Type: AWS::EC2::RouteTable
    Properties: {VpcId: !Ref Vpc}
  PrivateLink:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: {SubnetId: !Ref Subnet, RouteTableId: !Ref PrivateRoutes}
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            /opt/aws/bin/cfn-signal --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [!Ref Subnet]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

## Passing

```diff
     Properties: {SubnetId: !Ref Subnet, RouteTableId: !Ref PrivateRoutes}
+  PrivateRoute:
+    Type: AWS::EC2::Route
+    Properties:
+      RouteTableId: !Ref PrivateRoutes
+      DestinationCidrBlock: 0.0.0.0/0
+      TransitGatewayId: tgw-0123456789abcdef0
   Launch:
```

## When to ignore it

When a route or an endpoint is added outside CloudFormation, or the image has a proxy set up.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.network.endpoints import may_have_endpoint, unresolved_endpoint
from cfnlint_asg.model.network.outbound import need_of
from cfnlint_asg.model.network.subnets import Way
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.network._shared import HARM, cut_off, named


@rule(
    "E9972",
    source="https://aws.amazon.com/blogs/mt/signaling-aws-cloudformation-waitconditions-using-aws-privatelink/",
    evidence=Evidence.REPORTED,
    graded=True,
    needs="AWS::EC2::VPC AWS::EC2::Subnet",
)
def subnet_without_outbound_route(group: Group) -> Findings:
    found = cut_off(group, lambda subnet: subnet.exit.way is Way.NONE)
    if not found or not (need := need_of(group)) or not (vpc := found.subnets[0].vpc):
        return
    problem = f"launches into {named(found.subnets)}, from where no route leads out of the VPC"
    if not may_have_endpoint(vpc, need):
        yield Finding(
            at=group.properties["VPCZoneIdentifier"].key,
            problem=f"{problem}, so {HARM[need]}",
            fix="Route 0.0.0.0/0 to a NAT gateway, or add "
            + ("a VPC endpoint for CloudFormation" if need.is_signal else "VPC endpoints"),
            is_milder=not found.must_fail(need),
            items=[subnet.name for subnet in found.subnets],
        )
    elif need.is_signal and (endpoint := unresolved_endpoint(vpc)):
        yield Finding(
            at=endpoint.properties["PrivateDnsEnabled"].key,
            problem=f"{problem}, and {endpoint.name} has no private DNS, so {HARM[need]}",
            fix="Set PrivateDnsEnabled to true, with EnableDnsHostnames on the VPC",
            is_milder=True,
        )
