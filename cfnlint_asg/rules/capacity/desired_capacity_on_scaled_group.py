"""`DesiredCapacity` is set on a group that scales automatically.

A deployment that updates a group applies the template's `DesiredCapacity` again. The deployment thereby
undoes any scaling by a scaling policy, an ECS capacity provider or the Kubernetes Cluster Autoscaler. Between
deployments, the difference between the group's actual capacity and the template's value shows up as drift.
AWS's CDK team reported that deployments reset the capacity, and the CDK warns about it.

Without `DesiredCapacity`, a new group starts at `MinSize`, and an update does not change the group's current
capacity.

The rule assumes that the Kubernetes Cluster Autoscaler scales a group if the group has the tag
`k8s.io/cluster-autoscaler/enabled`.

The rule does not report `DesiredCapacity` in these cases:

- `DesiredCapacity` comes from another resource, an import or Parameter Store, any of which may supply the
  group's current capacity.
- `MinSize` equals `MaxSize`, so the group cannot scale.
- The group has a scheduled action and sets `IgnoreUnmodifiedGroupSizeProperties`, which stops a deployment
  from applying an unchanged size again. A group with that setting but no scheduled action is still reported,
  because AWS does not say what the setting does for such a group.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      DesiredCapacity: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
  Cpu:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref Web
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
        TargetValue: 50
```

## Passing

```diff
       MaxSize: "4"
-      DesiredCapacity: "2"
       VPCZoneIdentifier: [subnet-0123456789abcdef0]
```

## When to ignore it

Ignore this rule when your deployment tool passes the group's current capacity as `DesiredCapacity`, or when
each deployment is meant to reset the capacity.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule(
    "I9552",
    source="https://github.com/aws/aws-cdk/pull/5507",
    evidence=Evidence.REPORTED,
    fix_removes_setting=True,
    needs="DesiredCapacity AWS::AutoScaling::ScalingPolicy|AWS::ECS::CapacityProvider|Tags",
)
def desired_capacity_on_scaled_group(group: Group) -> Findings:
    desired = group.desired_capacity
    if not (scaler := group.scaler) or not _is_set_by_user(desired) or group.has_fixed_size:
        return
    if group.keeps_scheduled_sizes.is_known(False) or group.scheduled_actions.any() is False:
        yield Finding(
            at=desired,
            problem=f"sets DesiredCapacity to {desired} although {scaler.name} scales it, so a deployment "
            "can put a busy group back to that size",
            fix=_fix(group),
        )


def _fix(group: Group) -> str:
    """Return the fix, with a caution if a new group would then start with fewer instances."""
    if group.desired_capacity <= group.min_size:
        return "Remove DesiredCapacity, and let MinSize give the starting size"
    count = group.creation.count
    may_lack_signals = group.creation.expects_signals and not (count <= group.min_size)
    lowered = ", and lower the Count of signals to MinSize" if may_lack_signals else ""
    which = "the new group of every replacing update" if group.is_replaced_on_update else "a new group"
    return f"Remove DesiredCapacity if {which} may start at MinSize{lowered}"


def _is_set_by_user(size: Value) -> bool:
    """Return whether the size is a number or an ordinary parameter, and not a value that AWS looks up."""
    parameter = size.scenario.inputs.get(size.reference or "")
    return size.integer is not None or bool(parameter and not parameter.type.startswith("AWS::SSM::"))
