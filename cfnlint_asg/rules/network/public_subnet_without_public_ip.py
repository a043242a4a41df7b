"""The instances get no public address in subnets whose only way out is an internet gateway.

An internet gateway serves only instances that have a public address, and `MapPublicIpOnLaunch` is false
unless it is set. `AssociatePublicIpAddress` in the launch template or configuration overrides it either
way. Without an address nothing gets out, as
[reported here](https://github.com/AndrewGuenther/fck-nat/pull/86), and so no signal.

It is a warning, W9973, in the cases where [E9972](E9972.md) is one. The rule is quiet where
that one is, and also beside IPv6, a second interface, or an Elastic IP that may be meant for the instances.

## Failing

```yaml
Resources:
  Vpc:
    Type: AWS::EC2::VPC
    Properties: {CidrBlock: 10.0.0.0/16}
  Subnet:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.0.0/24}
  Gateway:
    Type: AWS::EC2::InternetGateway
  Attachment:
    Type: AWS::EC2::VPCGatewayAttachment
    Properties: {VpcId: !Ref Vpc, InternetGatewayId: !Ref Gateway}
  PublicRoutes:
    Type: AWS::EC2::RouteTable
    Properties: {VpcId: !Ref Vpc}
  PublicLink:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: {SubnetId: !Ref Subnet, RouteTableId: !Ref PublicRoutes}
  PublicRoute:
    Type: AWS::EC2::Route
    Properties: {RouteTableId: !Ref PublicRoutes, DestinationCidrBlock: 0.0.0.0/0, GatewayId: !Ref Gateway}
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
    DependsOn: [Attachment, PublicRoute]
    CreationPolicy: {ResourceSignal: {Count: 2, Timeout: PT15M}}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [!Ref Subnet]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

## Passing

```diff
     Type: AWS::EC2::Subnet
-    Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.0.0/24}
+    Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.0.0/24, MapPublicIpOnLaunch: true}
   Gateway:
```

## When to ignore it

When something outside the template gives each instance an Elastic IP as it starts.
"""

from cfnlint_asg.cloudformation.syntax import names_in
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.deployment.linking.network_users import Sight
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.limits.mistakes import unless_misspelt
from cfnlint_asg.model.network.endpoints import may_have_endpoint
from cfnlint_asg.model.network.interfaces import public_address_setting, sources_of
from cfnlint_asg.model.network.outbound import need_of
from cfnlint_asg.model.network.subnets import NatGateway, Subnet, Way
from cfnlint_asg.model.traffic_sources import BALANCER_TYPE
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.network._shared import HARM, cut_off, mentions_any, named
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE

_ADDRESS_TAKERS = (NatGateway.TYPE, BALANCER_TYPE)
_ASSOCIATING_WORDS = ("associateaddress", "registerec2address", "assignelasticip")


@rule(
    "E9973",
    source=TEMPLATE_REFERENCE + "aws-resource-ec2-subnet.html",
    evidence=Evidence.REPORTED,
    graded=True,
    needs="AWS::EC2::Subnet AWS::EC2::InternetGateway",
)
def public_subnet_without_public_ip(group: Group) -> Findings:
    settings = [public_address_setting(source) for source in sources_of(group)]
    if (
        not group.launch.source
        or not settings
        or not all(one.absent or one.boolean is False for one in settings)
    ):
        return
    is_refused = not any(one.absent for one in settings)

    def gives_no_address(subnet: Subnet) -> bool:
        default = unless_misspelt(subnet.properties, "MapPublicIpOnLaunch", ()).or_default(False)
        # Code that is given the subnet may change its settings.
        if not (is_refused or default.boolean is False) or subnet.sight is Sight.PARTIAL:
            return False
        return (
            subnet.exit.way is Way.INTERNET_GATEWAY and subnet.exit.is_only_one and not subnet.may_have_ipv6
        )

    found = cut_off(group, gives_no_address)
    if (
        not found
        or group.cached(_has_spare_address, group.template)
        or mentions_any(group, _ASSOCIATING_WORDS)
    ):
        return
    if (need := need_of(group)) and not may_have_endpoint(found.subnets[0].vpc, need):
        yield Finding(
            at=settings[0] if is_refused else group.properties["VPCZoneIdentifier"].key,
            problem=f"gets no public addresses in {named(found.subnets)}, where the only way out is an "
            f"internet gateway, so {HARM[need]}",
            fix=f"Set {'AssociatePublicIpAddress' if is_refused else 'MapPublicIpOnLaunch'} to true, or "
            "use subnets behind a NAT gateway",
            is_milder=not found.must_fail(need),
            items=[subnet.name for subnet in found.subnets],
        )


def _has_spare_address(template: Template) -> bool:
    """An Elastic IP that no gateway, balancer or single instance has taken."""
    takers = (name for kind in _ADDRESS_TAKERS for name in template.of_type(kind))
    taken = names_in([template.properties_of(name) for name in takers])
    spare = (name for name in template.of_type("AWS::EC2::EIP") if name not in taken)
    return any("InstanceId" not in template.properties_of(name) for name in spare)
