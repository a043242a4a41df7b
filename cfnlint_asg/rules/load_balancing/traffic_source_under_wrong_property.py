"""A load balancer or target group is attached under the wrong property.

An Auto Scaling group has three properties for attaching traffic sources, and each accepts a different kind of
identifier:

| Property | Accepts |
|---|---|
| `LoadBalancerNames` | the names of Classic Load Balancers |
| `TargetGroupARNs` | the ARNs of Elastic Load Balancing target groups |
| `TrafficSources` | either of those, or the ARN of a VPC Lattice target group, depending on its `Type` |

Users report the error "Provided Load Balancers may not be valid" for an Application Load Balancer in
`LoadBalancerNames`, and "Provided Target Groups may not be valid" for a load balancer's ARN in
`TargetGroupARNs`.

Two mistakes are reported as the warning W9577 instead of an error. The first is an identifier in
`TrafficSources` that does not match the `Type` of its entry, because it is only inferred that AWS rejects
such an entry. The second is a target group in a different region from the Auto Scaling group, which AWS
documents as unsupported.

## Failing

```yaml
Resources:
  Targets:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: HTTP
      Port: 80
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      LoadBalancerNames: [!Ref Targets]
```

## Passing

```diff
       LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
-      LoadBalancerNames: [!Ref Targets]
+      TargetGroupARNs: [!Ref Targets]
```

## When to ignore it

Ignore the warning about a target group's region if you lint the template for a different region from the one
that you deploy to.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.partly_known_strings import text_with_placeholders
from cfnlint_asg.model.arns import Arn
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.group_availability_zones import differing_regions
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.model.target_group_references import (
    CLASSIC_LOAD_BALANCER_TYPE,
    LATTICE_TARGET_GROUP_TYPE,
    LOAD_BALANCER_TYPE,
    TARGET_GROUP_TYPE,
)
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_SOURCE = "https://github.com/hashicorp/terraform-provider-aws/pull/3400"

_CLASSIC = "the name of a Classic Load Balancer"
_TARGET_GROUP = "the ARN of a target group"
_LATTICE = "the ARN of a VPC Lattice target group"
_LOAD_BALANCER = "an Application, Network or Gateway Load Balancer"
_LISTENER = "a listener"
_TARGET_GROUP_NAME = "the name of a target group"

# The kind of identifier, by resource type and attribute. The attribute None means `Ref`.
_KINDS = {
    (CLASSIC_LOAD_BALANCER_TYPE, None): _CLASSIC,
    (TARGET_GROUP_TYPE, None): _TARGET_GROUP,
    (TARGET_GROUP_TYPE, "TargetGroupArn"): _TARGET_GROUP,
    (TARGET_GROUP_TYPE, "TargetGroupName"): _TARGET_GROUP_NAME,
    (TARGET_GROUP_TYPE, "TargetGroupFullName"): _TARGET_GROUP_NAME,
    (LATTICE_TARGET_GROUP_TYPE, None): _LATTICE,
    (LATTICE_TARGET_GROUP_TYPE, "Arn"): _LATTICE,
    (LOAD_BALANCER_TYPE, None): _LOAD_BALANCER,
    (LOAD_BALANCER_TYPE, "LoadBalancerArn"): _LOAD_BALANCER,
    (LOAD_BALANCER_TYPE, "LoadBalancerName"): _LOAD_BALANCER,
    (LOAD_BALANCER_TYPE, "LoadBalancerFullName"): _LOAD_BALANCER,
    ("AWS::ElasticLoadBalancingV2::Listener", None): _LISTENER,
}
_ARN_KINDS = {
    ("elasticloadbalancing", "targetgroup"): _TARGET_GROUP,
    ("elasticloadbalancing", "loadbalancer"): "the ARN of a load balancer",
    ("elasticloadbalancing", "listener"): _LISTENER,
    ("vpc-lattice", "targetgroup"): _LATTICE,
}
_SOURCE_TYPES = {"elb": _CLASSIC, "elbv2": _TARGET_GROUP, "vpc-lattice": _LATTICE}
_FIXES = {
    _CLASSIC: "List it in LoadBalancerNames",
    _TARGET_GROUP: "List it in TargetGroupARNs",
    _LATTICE: "List it in TrafficSources, with the Type vpc-lattice",
}


@rule(
    "E9577",
    source=_SOURCE,
    evidence=Evidence.REPORTED,
    less_severe_evidence=Evidence.INFERRED,
    defers_to_cfn_lint=True,
    has_less_severe_cases=True,
    needs="LoadBalancerNames|TargetGroupARNs|TrafficSources",
)
def traffic_source_under_wrong_property(group: Group) -> Findings:
    for given, expected in _attached_values(group):
        kind, is_source = _kind_of(given), given.name == "Identifier"
        if expected != _CLASSIC and given.text and not given.text.strip().lower().startswith("arn:"):
            kind = "a plain name"
        if kind and kind != expected:
            yield Finding(
                at=given,
                problem=f"gives {kind} where {'its traffic source' if is_source else given.name} takes "
                f"{expected}, so AWS {'probably ' * is_source}rejects the group",
                fix=_FIXES.get(kind, "List the target group's ARN in TargetGroupARNs instead"),
                is_less_severe=is_source,
            )
        elif kind and (regions := differing_regions(given, group, group)):
            problem = "is attached to a target group in {} but is itself in {}, which AWS does not support"
            yield Finding(
                given, problem.format(*regions), "Use one in the group's region", is_less_severe=True
            )


def _attached_values(group: Group) -> Iterator[tuple[Value, str]]:
    """Yield each identifier that the group lists, with the kind of identifier that belongs there."""
    yield from ((name, _CLASSIC) for name in group.properties["LoadBalancerNames"].each())
    yield from ((arn, _TARGET_GROUP) for arn in group.properties["TargetGroupARNs"].each())
    for source in group.properties["TrafficSources"].each():
        if source_type := matching_name(source["Type"], *_SOURCE_TYPES):
            yield source["Identifier"], _SOURCE_TYPES[source_type]


def _kind_of(value: Value) -> str | None:
    name, attribute = value.attribute or (value.reference, None)
    arn = Arn.parse(text_with_placeholders(value))
    by_resource = _KINDS.get((value.scenario.template.type_of(name) or "", attribute))
    return by_resource or _ARN_KINDS.get((arn.service, arn.resource.partition("/")[0]))
