"""An alarm of an instance refresh goes to `INSUFFICIENT_DATA` when its metric has no data.

An instance refresh does not start, and does not replace instances, while one of its alarms is in the
`INSUFFICIENT_DATA` state. An alarm's `TreatMissingData` defaults to `missing`, which puts the alarm in that
state whenever the metric has a gap. For example, a count of 5xx responses has no data while there are no
errors. AWS documents the effect of `INSUFFICIENT_DATA` on a refresh started through Auto Scaling, and the
rule infers that a refresh started by CloudFormation behaves in the same way.

AWS suggests setting `TreatMissingData` to `ignore`, which keeps the alarm's last state. However, a new alarm
starts in `INSUFFICIENT_DATA`, so `notBreaching` is safer for a metric that may never have had data.

The rule checks a metric alarm only if the alarm is in the same template as the group, and the instance
refresh lists the alarm by `Ref` or by its `AlarmName`.

The rule does not report alarms that a gap in a metric is unlikely to put in `INSUFFICIENT_DATA`. These are
composite alarms (which lack data only just after they are created), PromQL alarms (which do not use
`TreatMissingData`), alarms on DynamoDB metrics (whose gaps CloudWatch ignores), and alarms whose expression
fills the gaps with `FILL`.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          InstanceWarmup: 300
          AlarmSpecification:
            Alarms: [!Ref Errors]
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
  Errors:
    Type: AWS::CloudWatch::Alarm
    Properties:
      Namespace: Web
      MetricName: Errors
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 2
      Threshold: 10
      ComparisonOperator: GreaterThanThreshold
```

## Passing

```diff
       ComparisonOperator: GreaterThanThreshold
+      TreatMissingData: notBreaching
```

## When to ignore it

Ignore this rule when the alarm's metric always has data, or when you want a gap in the data to pause the
instance refresh.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.scaling.alarms import MetricAlarm
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "I9534",
    source=USER_GUIDE + "instance-refresh-rollback.html",
    evidence=Evidence.INFERRED,
    needs="AutoScalingInstanceRefresh",
)
def refresh_alarm_can_lack_data(group: Group) -> Findings:
    refresh = group.instance_refresh
    for name in refresh.listed_alarms() if refresh else ():
        if (alarm := _alarm_named(group, name)) and _can_lack_data(alarm):
            yield Finding(
                at=alarm.missing_data_treatment,
                problem=f"watches the alarm {alarm.name}, which goes to INSUFFICIENT_DATA "
                "when its metric has a gap, and a refresh neither starts nor goes on in that state",
                fix="Set the alarm's TreatMissingData to notBreaching or ignore",
            )


def _can_lack_data(alarm: MetricAlarm) -> bool:
    """Return whether a gap in the metric certainly puts the alarm in `INSUFFICIENT_DATA`."""
    if (alarm.missing_data_treatment.text or "").lower() != "missing":
        return False
    # A PromQL alarm, which has EvaluationCriteria, does not use TreatMissingData.
    if not alarm.properties["EvaluationCriteria"].absent or _ignores_gaps(alarm.properties):
        return False
    queries = alarm.properties["Metrics"].items()
    return queries is not None and not any(map(_may_cover_gaps, queries))


def _ignores_gaps(metric: Value) -> bool:
    """Return whether this is a DynamoDB metric, whose gaps CloudWatch always ignores."""
    return metric["Namespace"].is_known("AWS/DynamoDB")


def _may_cover_gaps(query: Value) -> bool:
    expression = query["Expression"]
    if expression.absent:
        return _ignores_gaps(query["MetricStat"]["Metric"])
    return expression.text is None or "FILL(" in expression.text.upper().replace(" ", "")


def _alarm_named(group: Group, name: Value) -> MetricAlarm | None:
    """Return the metric alarm in this template that `name` identifies, by `Ref` or by its `AlarmName`."""
    if alarm := group.find(MetricAlarm, name.reference):
        return alarm
    for logical_id in group.independently(group.template.of_type(MetricAlarm.TYPE)):
        alarm = group.scenario.view(MetricAlarm, logical_id)
        if alarm.properties["AlarmName"].same_as(name) and alarm.exists:
            return alarm
    return None
