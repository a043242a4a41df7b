"""An attached target group does not take instances.

Auto Scaling registers instances by their id, so AWS requires the target type `instance`, which is what a
target group has when `TargetType` is left out. The rule follows `TargetGroupARNs` and `TrafficSources`. That
a VPC Lattice target group likewise needs the type `INSTANCE` is inferred.

It is quiet for a target group that is defined elsewhere.

## Failing

```yaml
Resources:
  Targets:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: HTTP
      Port: 80
      TargetType: ip
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      TargetGroupARNs: [!Ref Targets]
```

## Passing

```yaml
Resources:
  Targets:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: HTTP
      Port: 80
      TargetType: instance
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      TargetGroupARNs: [!Ref Targets]
```

## When to ignore it

There is no known reason to. A target group of type `ip` that serves ECS tasks belongs on the ECS service, not
on the group.
"""

from collections.abc import Iterator
from typing import ClassVar

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


class _TargetGroup(Resource):
    TYPE = "AWS::ElasticLoadBalancingV2::TargetGroup"
    TYPE_PROPERTY: ClassVar[str] = "TargetType"
    INSTANCE: ClassVar[str] = "instance"

    @property
    def target_type(self) -> Value:
        return self.properties[self.TYPE_PROPERTY].or_default(self.INSTANCE)

    @property
    def refuses_instances(self) -> bool:
        """False too for a type that does not exist."""
        return (self.target_type.text or "").lower() in ("ip", "lambda", "alb")


class _LatticeTargetGroup(_TargetGroup):
    TYPE = "AWS::VpcLattice::TargetGroup"
    TYPE_PROPERTY = "Type"
    INSTANCE = "INSTANCE"


@rule(
    "E9572", source=USER_GUIDE + "getting-started-elastic-load-balancing.html", evidence=Evidence.DOCUMENTED
)
def target_type_not_instance(group: Group) -> Findings:
    for arn, targets in _attached_target_groups(group):
        if targets.refuses_instances:
            yield Finding(
                at=arn,
                problem=f"is attached to {targets.name}, whose target type is {targets.target_type}, so AWS "
                "rejects the group",
                fix=f"Set its {targets.TYPE_PROPERTY} to {targets.INSTANCE}, or detach it",
            )


def _attached_target_groups(group: Resource) -> Iterator[tuple[Value, _TargetGroup]]:
    """Those that this template defines, each with the value that attaches it."""
    for arn in _attached_arns(group):
        if target_group := group.follow(_TargetGroup, arn) or group.follow(_LatticeTargetGroup, arn):
            yield arn, target_group


def _attached_arns(group: Resource) -> Iterator[Value]:
    yield from group.properties["TargetGroupARNs"].each()
    for source in group.properties["TrafficSources"].each():
        yield source["Identifier"]
