"""A security group or network ACL shuts out the HTTPS that the instances need as they start.

Signals, the ECS agent and the AWS CLI use TCP port 443. The rule reports a group that needs it, when:

- No egress rule of its security groups covers it. The first egress rule that is written removes the default
  one, which lets everything out.
- The network ACL of a subnet allows no request out, or no reply in on the ephemeral ports. A new ACL denies
  everything, and keeps no state.
- The security groups of the VPC endpoint for CloudFormation do not admit it.

Where the instances only download, port 80 counts as well. The rule is quiet beside a proxy, and for a
security group or ACL that other stacks can add to.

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

When the image has a proxy set up, on a port that is open.
"""

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.network.endpoints import may_have_endpoint, signal_endpoints
from cfnlint_asg.model.network.filters import TCP, Ports, network_acl_of, security_groups_at
from cfnlint_asg.model.network.ids import members
from cfnlint_asg.model.network.interfaces import security_group_ids, sources_of
from cfnlint_asg.model.network.outbound import Errand, need_of
from cfnlint_asg.model.network.subnets import Subnet, subnets_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.network._shared import HARM, named
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE

_HTTPS, _HTTP = Ports.single(TCP, 443), Ports.single(TCP, 80)
_REPLIES = Ports(TCP, 32768, 65535)  # the ephemeral ports of Linux and of Windows
_NOWHERE = "127.0.0.1/32"  # AWS's way to remove the default egress rule


@rule(
    "W9976",
    source=TEMPLATE_REFERENCE + "aws-resource-ec2-securitygroup.html",
    evidence=Evidence.INFERRED,
    needs="SecurityGroupEgress|AWS::EC2::SecurityGroupEgress|AWS::EC2::NetworkAcl|AWS::EC2::VPCEndpoint",
)
def outbound_https_blocked(group: Group) -> Findings:
    for source in sources_of(group):
        firewalls = security_groups_at(group, security_group_ids(source))
        if firewalls and all(one.lets_out(_HTTPS, _leads_somewhere) is False for one in firewalls):
            need = need_of(group)
            has_http = any(one.lets_out(_HTTP, _leads_somewhere) is not False for one in firewalls)
            if need and not (need is Errand.DOWNLOAD and has_http):
                yield Finding(
                    at=next(security_group_ids(source)),
                    problem=f"has no egress rule for HTTPS in {named(firewalls)}, so {HARM[need]}",
                    fix="Add one for TCP on port 443",
                )
    for subnet in subnets_of(group):
        if subnet:
            yield from _closed_acl(group, subnet)
            yield from _closed_endpoints(group, subnet)


def _leads_somewhere(rule: Value) -> bool:
    return not rule["CidrIp"].is_known(_NOWHERE)


def _closed_acl(group: Group, subnet: Subnet) -> Findings:
    acl = network_acl_of(subnet)
    if acl is None:
        return
    is_closed = acl.allows(_HTTPS, outbound=True) is False
    if not is_closed and acl.allows(_REPLIES, outbound=False) is not False:
        return
    need = need_of(group)
    # An endpoint in the same subnet is not behind the ACL.
    if not need or may_have_endpoint(subnet.vpc, need):
        return
    if not (is_closed and need is Errand.DOWNLOAD and acl.allows(_HTTP, outbound=True) is not False):
        yield Finding(
            at=acl.node["Type"],
            problem=f"is behind the network ACL {acl.name}, which allows "
            f"{'no HTTPS out' if is_closed else 'no replies in'}, so {HARM[need]}",
            fix="Allow TCP out to port 443, and in to ports 1024 to 65535",
        )


def _closed_endpoints(group: Group, subnet: Subnet) -> Findings:
    for endpoint in signal_endpoints(subnet.vpc) if subnet.vpc else ():
        listed = endpoint.properties["SecurityGroupIds"]
        firewalls = security_groups_at(group, members(listed))
        if firewalls and all(one.admits(_HTTPS) is False for one in firewalls):
            need = need_of(group)
            if need and need.is_signal:
                yield Finding(
                    at=listed.key,
                    problem=f"signals through {endpoint.name}, but no rule of {named(firewalls)} admits "
                    f"HTTPS, so {HARM[need]}",
                    fix="Admit TCP on port 443 from the instances",
                )
