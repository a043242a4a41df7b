"""The target groups that a group is attached to."""

from collections.abc import Iterator
from typing import ClassVar

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.resource import Resource


class TargetGroup(Resource):
    TYPE = "AWS::ElasticLoadBalancingV2::TargetGroup"
    TYPE_PROPERTY: ClassVar[str] = "TargetType"
    INSTANCE: ClassVar[str] = "instance"

    @property
    def target_type(self) -> Value:
        return self.properties[self.TYPE_PROPERTY].or_default(self.INSTANCE)

    @property
    def refuses_instances(self) -> bool:
        """False too for a type that does not exist, which the host reports."""
        return (self.target_type.text or "").lower() in ("ip", "lambda", "alb")


class LatticeTargetGroup(TargetGroup):
    TYPE = "AWS::VpcLattice::TargetGroup"
    TYPE_PROPERTY = "Type"
    INSTANCE = "INSTANCE"


def attached_target_groups(group: Resource) -> Iterator[tuple[Value, TargetGroup]]:
    """Those that this template defines, each with the value that attaches it."""
    for arn in _attached_arns(group):
        if target_group := group.follow(TargetGroup, arn) or group.follow(LatticeTargetGroup, arn):
            yield arn, target_group


def _attached_arns(group: Resource) -> Iterator[Value]:
    yield from group.properties["TargetGroupARNs"].each()
    for source in group.properties["TrafficSources"].each():
        yield source["Identifier"]


def balancer_check_type(group: Resource) -> str:
    """The `HealthCheckType` that heeds what is attached."""
    sources = group.properties["TrafficSources"].each()
    return "VPC_LATTICE" if any(source["Type"].is_known("vpc-lattice") for source in sources) else "ELB"
