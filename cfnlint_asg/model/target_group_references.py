"""Lists the resource types of load balancers and target groups, and a group's references to target groups."""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.resource_base_class import Resource

CLASSIC_LOAD_BALANCER_TYPE = "AWS::ElasticLoadBalancing::LoadBalancer"
LOAD_BALANCER_TYPE = "AWS::ElasticLoadBalancingV2::LoadBalancer"
TARGET_GROUP_TYPE = "AWS::ElasticLoadBalancingV2::TargetGroup"
LATTICE_TARGET_GROUP_TYPE = "AWS::VpcLattice::TargetGroup"


def attached_identifiers(group: Resource) -> Iterator[Value]:
    """Yield the items of `TargetGroupARNs` and the identifiers in `TrafficSources`."""
    yield from group.properties["TargetGroupARNs"].each()
    for source in group.properties["TrafficSources"].each():
        yield source["Identifier"]
