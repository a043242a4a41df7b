"""The dimensions of a scaling metric do not select the group.

CloudWatch identifies a metric by its name and its dimensions, and it does not check that the dimensions
exist. If an alarm or a scaling policy has the wrong dimensions, the group scales on the load of something
else, or never scales. The rule reports these mistakes:

- An `AWS/EC2` or `AWS/AutoScaling` metric has no dimension, gives the group under the wrong dimension name,
  or has other dimensions in addition to the group.
- The `AutoScalingGroupName` dimension names a different group from the one that the policy scales.
- The `AutoScalingGroupName` dimension is not the name of a group. The value is a logical id without `Ref`, an
  ARN, a launch template or the stack's name.
- A dimension belongs to another service, such as `LoadBalancerName` in `AWS/SQS`.
- A dimension needs the name of a load balancer, target group or queue, but has the ARN or URL that `Ref`
  returns.

The rule does not report a scaling policy that reads a metric of a different Auto Scaling group in two cases,
because the choice of group is then probably deliberate. One is that metric math combines the other group's
metric with further metrics. The other is that the alarm on the metric also scales the other group.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
  Grow:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref Web
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
  Busy:
    Type: AWS::CloudWatch::Alarm
    Properties:
      Namespace: AWS/EC2
      MetricName: CPUUtilization
      Dimensions: [{Name: AutoScalingGroupName, Value: Web}]
      Statistic: Average
      Period: 300
      EvaluationPeriods: 2
      ComparisonOperator: GreaterThanThreshold
      Threshold: 70
      AlarmActions: [!Ref Grow]
```

## Passing

```diff
       MetricName: CPUUtilization
-      Dimensions: [{Name: AutoScalingGroupName, Value: Web}]
+      Dimensions: [{Name: AutoScalingGroupName, Value: !Ref Web}]
       Statistic: Average
```

## When to ignore it

Ignore this warning when one group is meant to scale on the load of another group.
"""

from cfnlint_asg.cloudformation.safe_quoting import closest
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.property_limits.invalid_values_as_unknown import find_misspelling
from cfnlint_asg.model.scaling.alarms import policy_names
from cfnlint_asg.model.scaling.cloudwatch_metrics import (
    AUTO_SCALING,
    EC2,
    GROUP_DIMENSION,
    PUBLISHED,
    CloudWatchMetric,
)
from cfnlint_asg.model.scaling.group_metric_references import MetricInAlarmOrPolicy, metric_uses
from cfnlint_asg.model.scaling.group_reference_lookup import group_named
from cfnlint_asg.model.target_group_references import LOAD_BALANCER_TYPE, TARGET_GROUP_TYPE
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import describe_reader, is_mentioned

_ELB_V2_DIMENSIONS = ("LoadBalancer", "TargetGroup")
_DIMENSIONS = {
    EC2: (GROUP_DIMENSION,),
    AUTO_SCALING: (GROUP_DIMENSION,),
    "AWS/ApplicationELB": _ELB_V2_DIMENSIONS,
    "AWS/NetworkELB": _ELB_V2_DIMENSIONS,
    "AWS/ELB": ("LoadBalancerName",),
    "AWS/ECS": ("ClusterName",),
    "AWS/SQS": ("QueueName",),
}
"""The dimensions that distinguish one service's metrics from another's. Each service has more dimensions."""
_NAMING_ATTRIBUTES = {
    ("LoadBalancer", LOAD_BALANCER_TYPE): "LoadBalancerFullName",
    ("TargetGroup", TARGET_GROUP_TYPE): "TargetGroupFullName",
    ("QueueName", "AWS::SQS::Queue"): "QueueName",
}
# These types never return a group's name, except for `Ref` on a group. A custom resource, for example, may.
_TYPES_WITHOUT_GROUP_NAME = (
    "AWS::AutoScaling::",
    "AWS::EC2::",
    "AWS::ECS::Cluster",
    "AWS::ElasticLoadBalancing",
)
_NO_DATA = "so it gets no data"


@rule(
    "W9912",
    source="https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/viewing_metrics_with_cloudwatch.html",
    evidence=Evidence.INFERRED,
    needs="MetricName Namespace",
)
def dimensions_do_not_select_group(subject: Group | ScalingPolicy) -> Findings:
    for use in metric_uses(subject):
        opening = f"{describe_reader(subject, use.resource)} {use.metric.name}"
        if found := next(_faults(subject, use, opening), None):
            yield found


def _faults(subject: Group | ScalingPolicy, use: MetricInAlarmOrPolicy, opening: str) -> Findings:
    metric = use.metric
    dimensions = metric.dimensions.items()
    if dimensions is None or (metric.namespace.text in PUBLISHED and not metric.is_published):
        return  # a metric that AWS does not publish has no known dimensions
    if metric.is_published:
        yield from _group_not_selected(subject, use, dimensions, opening)
    elif own := _DIMENSIONS.get(metric.namespace.text or ""):
        for dimension in dimensions:
            yield from _service_dimension_faults(subject, metric, own, dimension, opening)
    if isinstance(subject, ScalingPolicy) and metric.group_name.present:
        yield from _not_the_scaled_group(subject, use, opening)


def _group_not_selected(
    subject: Group | ScalingPolicy, use: MetricInAlarmOrPolicy, dimensions: list[Value], opening: str
) -> Findings:
    metric, fix = use.metric, f"Give it the one dimension {GROUP_DIMENSION}, with the group's name"
    if not dimensions:
        problem = f"{opening} with no dimension, and so not for the group"
        is_misspelt = find_misspelling(metric.at.keys(), "Dimensions", ["Dimensions"]) is not None
        yield Finding(metric.name, problem, fix, about_shape=is_misspelt)
    for dimension in dimensions:
        name = dimension["Name"]
        if not name.text or name.text == GROUP_DIMENSION:
            continue
        if metric.group_name.present:
            yield Finding(name, f"{opening} by {name} as well as by group, {_NO_DATA}", fix)
        elif group_named(subject, dimension["Value"]) or closest(name.text, [GROUP_DIMENSION], 0.75):
            yield Finding(name, f"{opening} with the group under the dimension {name}, {_NO_DATA}", fix)


def _service_dimension_faults(
    subject: Group | ScalingPolicy,
    metric: CloudWatchMetric,
    own: tuple[str, ...],
    dimension: Value,
    opening: str,
) -> Findings:
    name, value = dimension["Name"], dimension["Value"]
    if name.text not in own and any(name.text in names for names in _DIMENSIONS.values()):
        # Custom metrics do get published in AWS's namespaces, with any dimensions.
        if not is_mentioned(subject, metric.name.text or ""):
            yield Finding(
                name,
                f"{opening} from {metric.namespace}, which has no dimension {name}, {_NO_DATA}",
                f"Correct the namespace, or select by {' and '.join(own)}",
            )
        return
    wanted = _NAMING_ATTRIBUTES.get((name.text or "", value.scenario.template.type_of(value.target) or ""))
    if wanted and value.attribute != (value.target, wanted):
        problem = (
            f"{opening} with {value} as its {name}, which is not the name that CloudWatch uses, {_NO_DATA}"
        )
        yield Finding(value, problem, f"Use !GetAtt {value.target}.{wanted}")


def _not_the_scaled_group(policy: ScalingPolicy, use: MetricInAlarmOrPolicy, opening: str) -> Findings:
    given, scaled = use.metric.group_name, group_named(policy, policy.group_name)
    if scaled is None:
        return
    watched, fix = group_named(policy, given), "Give the dimension the policy's own AutoScalingGroupName"
    if watched is None:
        if use.metric.is_published and _is_no_group_name(given, scaled):
            yield Finding(given, f"{opening} for {given}, which is no group's name, {_NO_DATA}", fix)
    elif watched is not scaled and use.is_only_metric and not _also_scales(use, watched):
        yield Finding(given, f"scales {scaled.name} but {opening} of {watched.name}", fix)


def _is_no_group_name(given: Value, scaled: Group) -> bool:
    """Return whether the value is certainly not a group's name.

    Other text may name a group defined elsewhere.
    """
    template = scaled.template
    if kind := template.type_of(given.target):
        return kind.startswith(_TYPES_WITHOUT_GROUP_NAME) and not (kind == Group.TYPE and given.reference)
    if given.text is not None and ("${" in given.text or given.text.startswith(("!Ref", "Ref "))):
        return True
    is_generated = scaled.properties["AutoScalingGroupName"].absent
    return is_generated and (given.text == scaled.name or given.reference == "AWS::StackName")


def _also_scales(use: MetricInAlarmOrPolicy, watched: Group) -> bool:
    """Return whether the alarm also scales the group that it monitors, in any scenario."""
    names = policy_names(watched.template, use.resource.name)
    policies = (watched.scenario.view(ScalingPolicy, name) for name in names)
    return any(group_named(policy, policy.group_name) is watched for policy in policies)
