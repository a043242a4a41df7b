"""Zonal shift is enabled behind a load balancer that does not cross zones.

Capacity can then become unbalanced, so AWS wants that acknowledged with `SkipZonalShiftValidation`. Without
it, [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw a group fail with "The use of a
cross-zone disabled load balancer with zonal shift enabled for an Auto Scaling group is not supported". There
the target group had turned cross-zone balancing off.

A target group that leaves the choice to a Network or Gateway Load Balancer, where it is off by default, gives
the warning W9578: that it fails in the same way is inferred.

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
      SkipZonalShiftValidation: false
```

## Passing

```diff
         ImpairedZoneHealthCheckBehavior: ReplaceUnhealthy
-      SkipZonalShiftValidation: false
+      SkipZonalShiftValidation: true
```

## When to ignore it

When something outside the template turns cross-zone balancing on before the group is created.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.limits.names import name_among
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.model.traffic_sources import BALANCER_TYPE, TARGET_GROUP_TYPE, attached_identifiers
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE

SOURCE = USER_GUIDE + "ec2-auto-scaling-zonal-shift.html"

_CROSS_ZONE = "load_balancing.cross_zone.enabled"
_INHERITED = "use_load_balancer_configuration"


@rule(
    "E9578",
    source=SOURCE,
    evidence=Evidence.REPORTED,
    milder_evidence=Evidence.INFERRED,
    graded=True,
    needs="ZonalShiftEnabled AWS::ElasticLoadBalancingV2::TargetGroup",
)
def zonal_shift_without_cross_zone(group: Group) -> Findings:
    is_enabled = group.properties["AvailabilityZoneImpairmentPolicy"]["ZonalShiftEnabled"].is_known(True)
    if not (is_enabled and group.properties["SkipZonalShiftValidation"].or_default(False).is_known(False)):
        return
    for arn in attached_identifiers(group):
        if not (targets := _resource(group, arn, TARGET_GROUP_TYPE)):
            continue
        setting = _cross_zone(targets.properties["TargetGroupAttributes"]).or_default(_INHERITED)
        inherited = _zonal_balancers(targets) if name_among(setting, _INHERITED) else iter(())
        if cause := targets if setting.is_known(False) else next(inherited, None):
            yield Finding(
                at=arn,
                problem=f"enables zonal shift while {cause.name} has cross-zone load balancing off, so AWS "
                f"{'probably ' * (cause is not targets)}rejects the group",
                fix=f"Set SkipZonalShiftValidation to accept uneven zones, or set {_CROSS_ZONE} to true",
                is_milder=cause is not targets,
            )


def _resource(beside: Resource, value: Value, kind: str) -> Resource | None:
    name = value.target
    return beside.scenario.view(Resource, name) if name and beside.template.type_of(name) == kind else None


def _cross_zone(attributes: Value) -> Value:
    """Absent only if no attribute can be this one."""
    items = attributes.items()
    if items is None or any(item["Key"].text is None for item in items):
        return attributes.disregarded
    given = (item["Value"] for item in items if item["Key"].is_known(_CROSS_ZONE))
    return next(given, attributes.scenario.evaluate({"Ref": "AWS::NoValue"}, attributes.path))


def _zonal_balancers(targets: Resource) -> Iterator[Resource]:
    """Those that forward to the target group by default, and keep traffic in its zone."""
    for name in targets.independently(targets.template.of_type("AWS::ElasticLoadBalancingV2::Listener")):
        listener = targets.scenario.view(Resource, name)
        if targets.name not in _forwarded_to(listener) or not listener.exists:
            continue
        balancer = _resource(listener, listener.properties["LoadBalancerArn"], BALANCER_TYPE)
        if balancer and name_among(balancer.properties["Type"], "network", "gateway"):
            setting = _cross_zone(balancer.properties["LoadBalancerAttributes"]).or_default(False)
            yield from [balancer] * setting.is_known(False)


def _forwarded_to(listener: Resource) -> Iterator[str | None]:
    for action in listener.properties["DefaultActions"].each():
        yield action["TargetGroupArn"].target
        yield from (one["TargetGroupArn"].target for one in action["ForwardConfig"]["TargetGroups"].each())
