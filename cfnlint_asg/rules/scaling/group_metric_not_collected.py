"""An alarm or a scaling policy reads a group metric that the group does not collect.

Auto Scaling publishes the metrics in `AWS/AutoScaling`, such as `GroupInServiceInstances`, only if the
group's `MetricsCollection` turns them on. Otherwise an alarm on such a metric has no data, and metric math
that divides by the capacity has no result. Collecting the `AWS/AutoScaling` metrics is free, and a
`MetricsCollection` entry without a `Metrics` list turns on all of them.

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
  TooFew:
    Type: AWS::CloudWatch::Alarm
    Properties:
      Namespace: AWS/AutoScaling
      MetricName: GroupInServiceInstances
      Dimensions: [{Name: AutoScalingGroupName, Value: !Ref Web}]
      Statistic: Average
      Period: 300
      EvaluationPeriods: 2
      ComparisonOperator: LessThanThreshold
      Threshold: 2
```

## Passing

```diff
       LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
+      MetricsCollection: [{Granularity: 1Minute}]
   TooFew:
```

## When to ignore it

Ignore this warning when something outside the template turns on metrics collection for the group.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.scaling.cloudwatch_metrics import AUTO_SCALING
from cfnlint_asg.model.scaling.group_metric_references import metrics_about_group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import is_mentioned
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "W9913",
    source=USER_GUIDE + "ec2-auto-scaling-metrics.html",
    evidence=Evidence.DOCUMENTED,
    needs="MetricName Dimensions",
)
def group_metric_not_collected(group: Group) -> Findings:
    for resource, metric, _ in metrics_about_group(group):
        if not (metric.namespace.is_known(AUTO_SCALING) and metric.is_published):
            continue
        entries = group.properties["MetricsCollection"].items()
        if entries is None or any(_may_collect(entry, metric.name.text or "") for entry in entries):
            continue
        if not is_mentioned(
            group, "EnableMetricsCollection", "enable-metrics-collection", "enable_metrics_collection"
        ):
            yield Finding(
                metric.name,
                f"does not collect {metric.name}, so {resource.name} gets no data for it",
                "Add it to the Metrics of the group's MetricsCollection"
                if entries
                else "Give the group a MetricsCollection with a Granularity of 1Minute",
            )


def _may_collect(entry: Value, name: str) -> bool:
    listed = entry["Metrics"].items()
    return not listed or any(not item.text or item.text.lower() == name.lower() for item in listed)
