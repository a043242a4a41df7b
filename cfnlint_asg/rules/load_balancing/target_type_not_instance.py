"""An attached target group does not take instances.

Auto Scaling registers instances by their id, so AWS requires the target type `instance`, which is what a
target group has when `TargetType` is left out. The rule follows `TargetGroupARNs` and `TrafficSources`. That
a VPC Lattice target group likewise needs the type `INSTANCE` is only inferred, so it is the warning W9572.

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

```diff
       Port: 80
-      TargetType: ip
+      TargetType: instance
   Web:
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
from cfnlint_asg.model.traffic_sources import (
    LATTICE_TARGET_GROUP_TYPE,
    TARGET_GROUP_TYPE,
    attached_identifiers,
)
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


class _TargetGroup(Resource):
    TYPE = TARGET_GROUP_TYPE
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
    TYPE = LATTICE_TARGET_GROUP_TYPE
    TYPE_PROPERTY = "Type"
    INSTANCE = "INSTANCE"


@rule(
    "E9572",
    source=USER_GUIDE + "getting-started-elastic-load-balancing.html",
    evidence=Evidence.DOCUMENTED,
    milder_evidence=Evidence.INFERRED,
    graded=True,
    fix_takes_away=True,
    needs="TargetGroupARNs|TrafficSources TargetType|AWS::VpcLattice::TargetGroup",
)
def target_type_not_instance(group: Group) -> Findings:
    for arn, targets in _attached_target_groups(group):
        if targets.refuses_instances:
            is_inferred = isinstance(targets, _LatticeTargetGroup)
            yield Finding(
                at=arn,
                problem=f"is attached to {targets.name}, whose target type is {targets.target_type}, so AWS "
                f"{'probably ' * is_inferred}rejects the group",
                fix=f"Detach it or, if nothing else uses it, set its {targets.TYPE_PROPERTY} to "
                f"{targets.INSTANCE}, which replaces it",
                is_milder=is_inferred,
            )


def _attached_target_groups(group: Resource) -> Iterator[tuple[Value, _TargetGroup]]:
    """Those that this template defines, each with the value that attaches it."""
    for arn in attached_identifiers(group):
        if target_group := group.follow(_TargetGroup, arn) or group.follow(_LatticeTargetGroup, arn):
            yield arn, target_group
