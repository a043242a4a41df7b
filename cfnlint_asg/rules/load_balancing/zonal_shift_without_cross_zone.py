"""Zonal shift is enabled, but cross-zone load balancing is turned off.

If a group has zonal shift enabled while cross-zone load balancing is off, capacity can become unbalanced
between zones, so AWS requires you to accept that risk by setting `SkipZonalShiftValidation`. Without that
setting, the [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) project saw a group fail with
"The use of a cross-zone disabled load balancer with zonal shift enabled for an Auto Scaling group is not
supported". In that deployment, the target group had turned off cross-zone load balancing.

A target group can also inherit its cross-zone load balancing setting from a Network or Gateway Load Balancer,
where cross-zone load balancing is off by default. An inherited setting is reported as the warning W9578
instead of an error, because AWS has been seen to reject the Auto Scaling group only when the target group
itself turns cross-zone load balancing off.

## Failing

```yaml
Resources:
  Targets:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      VpcId: vpc-0123456789abcdef0
      Protocol: HTTP
      Port: 80
      TargetGroupAttributes: [{Key: load_balancing.cross_zone.enabled, Value: "false"}]
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      TargetGroupARNs: [!Ref Targets]
      AvailabilityZoneImpairmentPolicy:
        ZonalShiftEnabled: true
        ImpairedZoneHealthCheckBehavior: ReplaceUnhealthy
```

## Passing

```diff
         ImpairedZoneHealthCheckBehavior: ReplaceUnhealthy
+      SkipZonalShiftValidation: true
```

## When to ignore it

Ignore the finding if something outside the template turns on cross-zone load balancing before the group is
created.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.network.load_balancers import forwarded_target_groups
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.model.target_group_references import (
    LOAD_BALANCER_TYPE,
    TARGET_GROUP_TYPE,
    attached_identifiers,
)
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE

_SOURCE = USER_GUIDE + "ec2-auto-scaling-zonal-shift.html"

_LISTENER_TYPE = "AWS::ElasticLoadBalancingV2::Listener"
_CROSS_ZONE = "load_balancing.cross_zone.enabled"
_INHERITED = "use_load_balancer_configuration"


@rule(
    "E9578",
    source=_SOURCE,
    evidence=Evidence.REPORTED,
    less_severe_evidence=Evidence.INFERRED,
    has_less_severe_cases=True,
    needs="ZonalShiftEnabled AWS::ElasticLoadBalancingV2::TargetGroup",
)
def zonal_shift_without_cross_zone(group: Group) -> Findings:
    is_enabled = group.properties["AvailabilityZoneImpairmentPolicy"]["ZonalShiftEnabled"].is_known(True)
    if not (is_enabled and group.properties["SkipZonalShiftValidation"].or_default(False).is_known(False)):
        return
    for arn in attached_identifiers(group):
        if not (target_group := _referenced_resource(group, arn, TARGET_GROUP_TYPE)):
            continue
        setting = _cross_zone(target_group.properties["TargetGroupAttributes"]).or_default(_INHERITED)
        inherited = (
            _single_zone_load_balancers(target_group) if matching_name(setting, _INHERITED) else iter(())
        )
        if cause := target_group if setting.is_known(False) else next(inherited, None):
            yield Finding(
                at=arn,
                problem=f"enables zonal shift while {cause.name} has cross-zone load balancing off, so AWS "
                f"{'probably ' * (cause is not target_group)}rejects the group",
                fix=f"Set SkipZonalShiftValidation to accept uneven zones, or set {_CROSS_ZONE} to true",
                is_less_severe=cause is not target_group,
            )


def _referenced_resource(owner: Resource, value: Value, kind: str) -> Resource | None:
    name = value.target
    return owner.scenario.view(Resource, name) if name and owner.template.type_of(name) == kind else None


def _cross_zone(attributes: Value) -> Value:
    """Return the value of the cross-zone attribute. It is absent only if no attribute can have that key."""
    items = attributes.items()
    if items is None or any(item["Key"].text is None for item in items):
        return attributes.disregarded
    given = (item["Value"] for item in items if item["Key"].is_known(_CROSS_ZONE))
    return next(given, attributes.scenario.evaluate({"Ref": "AWS::NoValue"}, attributes.path))


def _single_zone_load_balancers(target_group: Resource) -> Iterator[Resource]:
    """Yield the load balancers without cross-zone balancing whose default action uses the target group."""
    for name in target_group.independently(target_group.template.of_type(_LISTENER_TYPE)):
        listener = target_group.scenario.view(Resource, name)
        arns = forwarded_target_groups(listener.properties["DefaultActions"])
        if not any(arn.target == target_group.name for arn in arns) or not listener.exists:
            continue
        load_balancer = _referenced_resource(
            listener, listener.properties["LoadBalancerArn"], LOAD_BALANCER_TYPE
        )
        if load_balancer and matching_name(load_balancer.properties["Type"], "network", "gateway"):
            setting = _cross_zone(load_balancer.properties["LoadBalancerAttributes"])
            if setting.or_default(False).is_known(False):
                yield load_balancer
