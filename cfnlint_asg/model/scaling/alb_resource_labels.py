"""Reads the `ResourceLabel` that identifies the load balancer and target group of a request count metric."""

from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind
from cfnlint_asg.cloudformation.values.unknown_values import UnresolvedGetAtt, UnresolvedRef, unknowns_in


def counts_requests(metric: Value) -> bool | None:
    """Return whether a predefined metric counts the requests of a load balancer."""
    return {"ALB": True, "ASG": False}.get((metric["PredefinedMetricType"].text or "")[:3].upper())


def named_in(label: Value, resource_type: str) -> str | None:
    """Return the resource of this type that the label refers to, if there is exactly one."""
    parts = unknowns_in(label.data) if label.kind is ValueKind.UNKNOWN else ()
    names = {
        part.resource if isinstance(part, UnresolvedGetAtt) else part.name
        for part in parts
        if isinstance(part, UnresolvedGetAtt | UnresolvedRef)
    }
    found = [name for name in names if label.scenario.template.type_of(name) == resource_type]
    return found[0] if len(found) == 1 else None
