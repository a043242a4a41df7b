"""A security group or network ACL blocks the HTTPS traffic that the instances need at startup.

`cfn-signal`, the ECS agent and the AWS CLI all connect to TCP port 443. The rule reports a group if its
instances need that port and any of the following is true:

- No egress rule of the instances' security groups covers the port. Writing any egress rule removes the
  default egress rule, which allows all outbound traffic.
- A subnet's network ACL does not allow the requests out, or does not allow the replies in on the ephemeral
  ports. A new network ACL denies all traffic, and network ACLs are stateless.
- The security groups of the VPC endpoint for CloudFormation do not allow inbound traffic on the port.

If the instances only download files or packages, the rule accepts an open port 80 in place of port 443,
because a download may use plain HTTP. The rule reports nothing if the template mentions a proxy, which may
use another port, or if other stacks can add ingress or egress rules to the security group or network ACL.

## Failing

```yaml
Resources:
  Firewall:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: Web servers
      VpcId: vpc-0123456789abcdef0
      SecurityGroupEgress: [{IpProtocol: tcp, FromPort: 80, ToPort: 80, CidrIp: 0.0.0.0/0}]
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [!Ref Firewall]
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
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

## Passing

```diff
       VpcId: vpc-0123456789abcdef0
-      SecurityGroupEgress: [{IpProtocol: tcp, FromPort: 80, ToPort: 80, CidrIp: 0.0.0.0/0}]
+      SecurityGroupEgress: [{IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 0.0.0.0/0}]
   Launch:
```

## When to ignore it

Ignore the finding if the image is configured to send its HTTPS traffic through a proxy on a port that is
open.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.network.boot_time_outbound_access import OutboundAccessReason, outbound_need_of
from cfnlint_asg.model.network.firewall_rules import (
    TCP,
    PortRange,
    SecurityGroup,
    network_acl_of,
    security_groups_at,
)
from cfnlint_asg.model.network.launch_network_settings import network_sources_of, security_group_ids
from cfnlint_asg.model.network.resource_id_resolution import list_items
from cfnlint_asg.model.network.subnets import Subnet, subnets_of
from cfnlint_asg.model.network.vpc_endpoints import cloudformation_endpoints, may_have_endpoint
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.network._isolated_subnet_detection import CONSEQUENCES, join_names
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE

_HTTPS, _HTTP = PortRange.single(TCP, 443), PortRange.single(TCP, 80)
_REPLIES = PortRange(TCP, 32768, 65535)  # the ephemeral ports of Linux and of Windows
_NOWHERE = "127.0.0.1/32"  # an egress rule with this destination only removes the default egress rule


@rule(
    "W9976",
    source=TEMPLATE_REFERENCE + "aws-resource-ec2-securitygroup.html",
    evidence=Evidence.INFERRED,
    needs="SecurityGroupEgress|AWS::EC2::SecurityGroupEgress|AWS::EC2::NetworkAcl|AWS::EC2::VPCEndpoint",
)
def outbound_https_blocked(group: Group) -> Findings:
    for source in network_sources_of(group):
        security_groups = security_groups_at(group, security_group_ids(source))
        if security_groups and _blocks_outbound(security_groups, _HTTPS):
            need = outbound_need_of(group)
            if need and (
                need is not OutboundAccessReason.DOWNLOAD or _blocks_outbound(security_groups, _HTTP)
            ):
                yield Finding(
                    at=next(security_group_ids(source)),
                    problem=f"has no egress rule for HTTPS in {join_names(security_groups)}, so "
                    f"{CONSEQUENCES[need]}",
                    fix="Add one for TCP on port 443",
                )
    for subnet in subnets_of(group):
        if subnet:
            yield from _blocking_acl(group, subnet)
            yield from _blocking_endpoints(group, subnet)


def _blocks_outbound(security_groups: list[SecurityGroup], ports: PortRange) -> bool:
    return all(one.allows_outbound(ports, _has_real_destination) is False for one in security_groups)


def _has_real_destination(rule: Value) -> bool:
    return not rule["CidrIp"].is_known(_NOWHERE)


def _blocking_acl(group: Group, subnet: Subnet) -> Findings:
    acl = network_acl_of(subnet)
    if acl is None:
        return
    blocks_requests = acl.allows(_HTTPS, outbound=True) is False
    if not blocks_requests and acl.allows(_REPLIES, outbound=False) is not False:
        return
    need = outbound_need_of(group)
    # Traffic to an endpoint in the same subnet does not pass through the ACL.
    if not need or may_have_endpoint(subnet.vpc, need):
        return
    if not (
        blocks_requests
        and need is OutboundAccessReason.DOWNLOAD
        and acl.allows(_HTTP, outbound=True) is not False
    ):
        yield Finding(
            at=acl.node["Type"],
            problem=f"is behind the network ACL {acl.name}, which allows "
            f"{'no HTTPS out' if blocks_requests else 'no replies in'}, so {CONSEQUENCES[need]}",
            fix="Allow TCP out to port 443, and in to ports 1024 to 65535",
        )


def _blocking_endpoints(group: Group, subnet: Subnet) -> Findings:
    for endpoint in cloudformation_endpoints(subnet.vpc) if subnet.vpc else ():
        listed = endpoint.properties["SecurityGroupIds"]
        security_groups = security_groups_at(group, list_items(listed))
        if security_groups and all(one.allows_inbound(_HTTPS) is False for one in security_groups):
            need = outbound_need_of(group)
            if need and need.is_signal:
                yield Finding(
                    at=listed.key,
                    problem=f"signals through {endpoint.name}, but no rule of {join_names(security_groups)} "
                    f"admits HTTPS, so {CONSEQUENCES[need]}",
                    fix="Admit TCP on port 443 from the instances",
                )
