"""A scaling alarm's period is shorter than the five-minute interval of basic monitoring.

With basic monitoring, EC2 publishes an instance's metrics every five minutes. An alarm with a period of one
minute may then find no data in four periods out of five, so it reacts later than its settings suggest. AWS
says to match the alarm's period to the monitoring interval.

A launch template uses basic monitoring by default. A launch configuration uses detailed monitoring unless
`InstanceMonitoring` is false.

An alarm that needs only one breaching data point can fire as soon as basic monitoring publishes that data
point, so a period below five minutes does less harm. If all of a group's scaling alarms with such a short
period need only one data point, the rule reports the suggestion I9919 instead of a warning.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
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
      Dimensions: [{Name: AutoScalingGroupName, Value: !Ref Web}]
      Statistic: Average
      Period: 60
      EvaluationPeriods: 2
      ComparisonOperator: GreaterThanThreshold
      Threshold: 70
      AlarmActions: [!Ref Grow]
```

## Passing

```diff
         InstanceType: m6i.large
+        Monitoring: {Enabled: true}
   Grow:
```

## When to ignore it

Ignore this warning when it is acceptable for the group to scale a few minutes later. That delay may be
preferable to turning on detailed monitoring, for which AWS charges.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.launch_template_or_config import LaunchConfiguration, LaunchTemplateOrConfig
from cfnlint_asg.model.scaling.alarms import MetricAlarm
from cfnlint_asg.model.scaling.cloudwatch_metrics import EC2, MONITORED_METRICS
from cfnlint_asg.model.scaling.group_metric_references import metrics_about_group, policies_triggered_by
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import has_unknown_key
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "W9919",
    source=USER_GUIDE + "enable-as-instance-metrics.html",
    evidence=Evidence.DOCUMENTED,
    has_less_severe_cases=True,
    needs="AWS::AutoScaling::ScalingPolicy AWS::CloudWatch::Alarm LaunchTemplateData|InstanceMonitoring",
)
def alarm_period_below_monitoring_interval(group: Group) -> Findings:
    if (
        not group.scaling_policies.possible_count
        or not (source := group.launch.source)
        or not _has_basic_monitoring(source)
    ):
        return
    too_frequent = [
        (resource, metric)
        for resource, metric, _ in metrics_about_group(group)
        if metric.period < 300
        and metric.namespace.is_known(EC2)
        and metric.name.text in MONITORED_METRICS
        and isinstance(resource, MetricAlarm)
        and any(policies_triggered_by(resource))
    ]
    if not too_frequent or not all(
        one.target and _has_basic_monitoring(one.target) for one in group.launch.references()
    ):
        return
    alarm, metric = max(too_frequent, key=lambda pair: _needs_several_data_points(pair[0]))
    switch = "InstanceMonitoring" if isinstance(source, LaunchConfiguration) else "Monitoring.Enabled"
    others = " or ".join(
        dict.fromkeys(resource.name for resource, _ in too_frequent if resource is not alarm)
    )
    yield Finding(
        metric.period,
        f"has basic monitoring, which publishes {metric.name} every 300 seconds, so its alarm {alarm.name} "
        f"finds no data in many of its periods of {metric.period}"
        + (f", nor does {others}" if others else ""),
        f"Use a Period of 300, or set {switch} to true in {source.name}, which is charged for and takes "
        "new instances",
        is_less_severe=not _needs_several_data_points(alarm),
    )


def _has_basic_monitoring(source: LaunchTemplateOrConfig) -> bool:
    if isinstance(source, LaunchConfiguration):
        return source.data["InstanceMonitoring"].is_known(False)
    monitoring = source.data["Monitoring"]
    is_off = monitoring["Enabled"].or_default(False).is_known(False)
    return is_off and not has_unknown_key(monitoring, ["Enabled"])


def _needs_several_data_points(alarm: MetricAlarm) -> bool:
    needed = alarm.properties["DatapointsToAlarm"]
    return (alarm.properties["EvaluationPeriods"] if needed.absent else needed) > 1
