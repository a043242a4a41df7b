"""A scaling policy has a target that adding or removing instances cannot maintain.

Target tracking needs a metric that falls in proportion as instances are added. AWS names three metrics that
do not work: a load balancer's `RequestCount`, a load balancer's `Latency` (`TargetResponseTime` for an
Application Load Balancer), and a queue's `ApproximateNumberOfMessagesVisible`. The latency and the queue
length are reported only as the suggestion I9910, because more instances do lower those two metrics, although
not in proportion. Metric math that divides one of the three metrics by the group's capacity is not reported.

The target value for a CPU metric is a percentage. The rule infers that a target of 100 or more never scales
the group out, and that a target below 1, such as 0.6 written for 60%, drives the group to its maximum size.

## Failing

```yaml
Resources:
  Cpu:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        TargetValue: 0.6
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
```

## Passing

```diff
       TargetTrackingConfiguration:
-        TargetValue: 0.6
+        TargetValue: 60
         PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
```

## When to ignore it

Ignore this warning when you have tested the scaling policy under load, and it behaves as you want.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.model.scaling.cloudwatch_metrics import sole_metric
from cfnlint_asg.model.scaling.metric_specifications import (
    CUSTOMIZED,
    PAIR,
    PREDEFINED,
    SCALING_KEYS,
    predictive_specifications,
    tracking_configuration,
)
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import TRACKING_PAGE

_CPU_METRICS = ("ASGAverageCPUUtilization", "ASGAverageCPUUtilizationHighResolution", "ASGCPUUtilization")
_PER_TARGET = "Track ALBRequestCountPerTarget or CPU, or use a step policy"
_PER_INSTANCE = "Track the backlog for each instance, or use a step policy"
# The metrics that target tracking cannot use, each with the fix to suggest.
_NOT_PROPORTIONAL = {
    ("AWS/ELB", "RequestCount"): _PER_TARGET,
    ("AWS/ApplicationELB", "RequestCount"): _PER_TARGET,
    ("AWS/ELB", "Latency"): _PER_TARGET,
    ("AWS/ApplicationELB", "TargetResponseTime"): _PER_TARGET,
    ("AWS/SQS", "ApproximateNumberOfMessagesVisible"): _PER_INSTANCE,
}


@rule(
    "W9910",
    source=TRACKING_PAGE,
    evidence=Evidence.INFERRED,
    has_less_severe_cases=True,
    needs="AWS::AutoScaling::ScalingPolicy TargetValue",
)
def unreachable_target_value(policy: ScalingPolicy) -> Findings:
    tracking = tracking_configuration(policy)
    metric = sole_metric(tracking[CUSTOMIZED])
    if metric and (fix := _NOT_PROPORTIONAL.get((metric.namespace.text or "", metric.name.text or ""))):
        yield Finding(
            metric.name,
            f"tracks {metric.name}, which does not fall in proportion as instances are added, "
            "so target tracking does not work with it",
            fix,
            is_less_severe=not metric.name.is_known("RequestCount"),
        )
    if _is_cpu(tracking[PREDEFINED]) or (metric and metric.is_cpu_percentage):
        yield from _cpu_target(tracking["TargetValue"])
    for forecast in predictive_specifications(policy):
        if _is_cpu(forecast[PAIR]) or _is_cpu(forecast[SCALING_KEYS[0]]):
            yield from _cpu_target(forecast["TargetValue"])


def _is_cpu(predefined: Value) -> bool:
    return matching_name(predefined["PredefinedMetricType"], *_CPU_METRICS) is not None


def _cpu_target(target: Value) -> Findings:
    number = target.number or 0
    if number >= 100 or 0 < number < 1:
        outcome = (
            "which the metric never exceeds"
            if number >= 100
            else "so any load drives the group to its maximum"
        )
        yield Finding(
            target, f"aims at {target}% CPU, {outcome}", "Give a percentage between 1 and 99, such as 60"
        )
