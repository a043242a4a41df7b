"""Security groups keep the load balancer from the instances.

The instances' security groups must admit the balancer on the traffic port and on the health check port, and
the balancer's own must let that out. The stack deploys either way, but no request to that port is answered.

The rule reads inline and separate rules, also in other stacks of the [project](../projects.md), for target
groups and Classic Load Balancers. A rule does not count if its source is certainly not the balancer:
another security group, or a range outside the balancer's subnets. Instances without a security group get
the VPC's default one, which admits only its own members.

It is quiet for a security group that comes from outside or is an output, for a target group that an ECS
service may fill with other ports, and for a Gateway Load Balancer.

## Failing

```yaml
Resources:
  Targets:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties: {VpcId: vpc-0123456789abcdef0, Protocol: HTTP, Port: 8080}
  Firewall:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: Web servers
      VpcId: vpc-0123456789abcdef0
      SecurityGroupIngress: [{IpProtocol: tcp, FromPort: 80, ToPort: 8079, CidrIp: 10.0.0.0/16}]
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [!Ref Firewall]
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
      TargetGroupARNs: [!Ref Targets]
```

## Passing

```diff
       VpcId: vpc-0123456789abcdef0
-      SecurityGroupIngress: [{IpProtocol: tcp, FromPort: 80, ToPort: 8079, CidrIp: 10.0.0.0/16}]
+      SecurityGroupIngress: [{IpProtocol: tcp, FromPort: 80, ToPort: 8080, CidrIp: 10.0.0.0/16}]
   Launch:
```

## When to ignore it

When something outside CloudFormation adds the rule, such as a Kubernetes controller.
"""

from collections.abc import Iterator
from ipaddress import IPv4Network
from typing import NamedTuple

from cfnlint_asg.cloudformation.values.conditions import any_of
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.deployment.linking.network_users import Sight
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.network.balancers import Balancer, ClassicBalancer, TargetGroup, fronts_of
from cfnlint_asg.model.network.filters import TCP, UDP, Ports, SecurityGroup, security_groups_at
from cfnlint_asg.model.network.ids import members, resource_at
from cfnlint_asg.model.network.interfaces import security_group_ids, sources_of
from cfnlint_asg.model.network.outbound import joins_ecs
from cfnlint_asg.model.network.subnets import Subnet, subnets_of
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.network._shared import named
from cfnlint_asg.rules.sources import USER_GUIDE

_TRANSPORTS = {"HTTP": TCP, "HTTPS": TCP, "TCP": TCP, "TLS": TCP, "TCP_UDP": TCP, "UDP": UDP}
_CHECKS, _TRAFFIC = "health checks", "traffic"


class _Flow(NamedTuple):
    purpose: str
    protocol: str
    port: int | None

    @property
    def ports(self) -> Ports:
        """For a port that is not told, only a security group with no rule at all is certain to be closed."""
        return Ports(self.protocol, 1, 65535) if self.port is None else Ports.single(self.protocol, self.port)

    def __str__(self) -> str:
        return self.protocol.upper() + ("" if self.port is None else f" port {self.port}")


class _End(NamedTuple):
    """The balancer or the instances, as a rule of the other side can name them."""

    user: Resource
    firewalls: list[SecurityGroup] | None
    subnets: list[Subnet | None]

    def is_source_of(self, rule: Value) -> bool | None:
        return self._is_named_by(rule, "SourceSecurityGroupId")

    def is_destination_of(self, rule: Value) -> bool | None:
        return self._is_named_by(rule, "DestinationSecurityGroupId")

    def _is_named_by(self, rule: Value, group_key: str) -> bool | None:
        if self.firewalls is not None and (one := resource_at(self.user, SecurityGroup, rule[group_key])):
            return one in self.firewalls
        given = _range_of(rule["CidrIp"])
        ranges = [_range_of(subnet.properties["CidrBlock"]) if subnet else None for subnet in self.subnets]
        return any_of(given.overlaps(one) if one else None for one in ranges) if given and ranges else None


@rule(
    "W9975",
    source=USER_GUIDE + "getting-started-elastic-load-balancing.html",
    evidence=Evidence.DOCUMENTED,
    needs="AWS::EC2::SecurityGroup AWS::ElasticLoadBalancingV2::TargetGroup|InstancePort",
)
def load_balancer_cannot_reach_instances(group: Group) -> Findings:
    for front in fronts_of(group):
        attached = front.attached
        flows = _classic_flows(attached) if isinstance(attached, ClassicBalancer) else _flows(attached)
        for flow in flows:
            if obstacle := _obstacle(group, front.balancer, flow):
                if (
                    isinstance(attached, TargetGroup)
                    and attached.sight is not Sight.WHOLE
                    and joins_ecs(group)
                ):
                    break
                yield Finding(
                    at=front.at,
                    problem=f"gets no {flow.purpose} from {attached.name} over {flow}, since {obstacle[0]}",
                    fix=obstacle[1],
                )
                break


def _obstacle(group: Group, balancer: Balancer | None, flow: _Flow) -> tuple[str, str] | None:
    """What is in the way, and the fix."""
    own = security_groups_at(group, members(balancer.properties["SecurityGroups"])) if balancer else None
    # A Network Load Balancer passes on the address of the client, who may be anybody.
    is_sender = balancer and (balancer.kind in ("application", "classic") or flow.purpose == _CHECKS)
    sender = _End(group, own, list(balancer.subnets())) if balancer and is_sender else _End(group, None, [])
    for source in sources_of(group):
        firewalls = security_groups_at(group, security_group_ids(source))
        if firewalls == [] and own and is_sender and _has_untouched_default(group):
            return (
                f"{source.name} names no security group, and the VPC's default one does not admit that",
                "Give the instances a security group that does",
            )
        if firewalls and all(one.admits(flow.ports, sender.is_source_of) is False for one in firewalls):
            return f"no rule of {named(firewalls)} admits that from the balancer", "Add an ingress rule"
        receiver = _End(group, firewalls or None, list(subnets_of(group)) if own else [])
        if own and all(one.lets_out(flow.ports, receiver.is_destination_of) is False for one in own):
            return f"no rule of {named(own)} lets that out to the instances", "Add an egress rule"
    return None


def _has_untouched_default(group: Group) -> bool:
    subnet = next(subnets_of(group), None)
    vpc = subnet and subnet.vpc
    if vpc is None or vpc.sight is Sight.PARTIAL or group.template.is_borrowed(vpc.name):
        return False
    return "DefaultSecurityGroup" not in group.template.attributes_read.get(vpc.name, ())


def _flows(targets: TargetGroup) -> Iterator[_Flow]:
    protocol = _TRANSPORTS.get((targets.properties["Protocol"].text or "").upper())
    if protocol is not None:
        port = targets.properties["Port"]
        yield _Flow(_TRAFFIC, protocol, port.integer)
        checked = targets.properties["HealthCheckPort"].or_default("traffic-port")
        yield _Flow(_CHECKS, TCP, (port if checked.is_known("traffic-port") else checked).integer)


def _classic_flows(balancer: ClassicBalancer) -> Iterator[_Flow]:
    for listener in balancer.properties["Listeners"].each():
        yield _Flow(_TRAFFIC, TCP, listener["InstancePort"].integer)
    # As in HTTP:8080/health
    port, slash, _ = (
        (target := balancer.properties["HealthCheck"]["Target"]).prefix.partition(":")[2].partition("/")
    )
    if port.isascii() and port.isdigit() and len(port) <= len("65535") and (slash or target.text):
        yield _Flow(_CHECKS, TCP, int(port))


def _range_of(value: Value) -> IPv4Network | None:
    try:
        return IPv4Network(value.text or "", strict=False)
    except ValueError:
        return None
