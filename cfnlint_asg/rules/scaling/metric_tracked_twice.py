"""Two target tracking policies of one group track the same metric.

AWS documents that a group may have several target tracking policies only if each policy uses a different
metric. One policy scales both out and in, so a second policy is not needed. Users have reported the error
`Only one TargetTrackingScaling policy for a given metric specification is allowed`. Most of those reports are
about Application Auto Scaling and not EC2 Auto Scaling, so this rule is only a warning.

## Failing

```yaml
Resources:
  Out:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        TargetValue: 70
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
  In:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        TargetValue: 30
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
```

## Passing

```diff
         PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
-  In:
-    Type: AWS::AutoScaling::ScalingPolicy
-    Properties:
-      AutoScalingGroupName: web
-      PolicyType: TargetTrackingScaling
-      TargetTrackingConfiguration:
-        TargetValue: 30
-        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
```

## When to ignore it

Ignore this warning when AWS has already accepted both target tracking policies.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.metric_specifications import CUSTOMIZED, PREDEFINED, tracking_configuration
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import TRACKING_PAGE


@rule(
    "W9907",
    source=TRACKING_PAGE,
    evidence=Evidence.DOCUMENTED,
    fix_removes_setting=True,
    needs="AWS::AutoScaling::ScalingPolicy TargetTrackingConfiguration",
)
def metric_tracked_twice(policy: ScalingPolicy) -> Findings:
    for other in policy.earlier_conflicts(lambda other: _shared_metrics(policy, other)):
        for metric in _shared_metrics(policy, other):
            yield Finding(
                metric.key,
                f"tracks the same metric of the same group as {other.name}, which AWS does not allow",
                "Keep one policy, which scales both out and in",
            )


def _shared_metrics(policy: ScalingPolicy, other: ScalingPolicy) -> list[Value]:
    metrics = (
        (tracking_configuration(policy)[key], tracking_configuration(other)[key])
        for key in (PREDEFINED, CUSTOMIZED)
    )
    return [metric for metric, other_metric in metrics if metric.is_map and metric.same_as(other_metric)]
