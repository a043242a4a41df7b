"""An attached target group does not accept instances as targets.

Auto Scaling registers instances by their id, so AWS requires the target type `instance`. That is the default
when `TargetType` is omitted. The rule checks the target groups in `TargetGroupARNs` and `TrafficSources`.

The rule infers that a VPC Lattice target group needs the type `INSTANCE`, as an Elastic Load Balancing target
group needs `instance`. Because that is only an inference, a VPC Lattice target group of another type is
reported as the warning W9572 instead of an error.

The rule cannot check the target type of a target group that is defined outside the template.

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

There is no known reason to ignore this finding. A target group of type `ip` that serves ECS tasks should be
attached to the ECS service, not to the Auto Scaling group.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.model.target_group_references import (
    LATTICE_TARGET_GROUP_TYPE,
    TARGET_GROUP_TYPE,
    attached_identifiers,
)
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


class _TargetGroup(Resource):
    TYPE = TARGET_GROUP_TYPE


class _LatticeTargetGroup(Resource):
    TYPE = LATTICE_TARGET_GROUP_TYPE


@rule(
    "E9572",
    source=USER_GUIDE + "getting-started-elastic-load-balancing.html",
    evidence=Evidence.DOCUMENTED,
    less_severe_evidence=Evidence.INFERRED,
    has_less_severe_cases=True,
    fix_removes_setting=True,
    needs="TargetGroupARNs|TrafficSources TargetType|AWS::VpcLattice::TargetGroup",
)
def target_type_not_instance(group: Group) -> Findings:
    for arn in attached_identifiers(group):
        target_group = group.follow(_TargetGroup, arn) or group.follow(_LatticeTargetGroup, arn)
        is_lattice = isinstance(target_group, _LatticeTargetGroup)
        key, required = ("Type", "INSTANCE") if is_lattice else ("TargetType", "instance")
        if target_group and matching_name(target_type := target_group.properties[key], "ip", "lambda", "alb"):
            yield Finding(
                at=arn,
                problem=f"is attached to {target_group.name}, whose target type is {target_type}, so AWS "
                f"{'probably ' * is_lattice}rejects the group",
                fix=f"Detach it or, if nothing else uses it, set its {key} to {required}, which replaces it",
                is_less_severe=is_lattice,
            )
