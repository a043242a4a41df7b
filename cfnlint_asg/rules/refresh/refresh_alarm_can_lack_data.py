"""An alarm of an instance refresh goes to `INSUFFICIENT_DATA` when its metric has no data.

An instance refresh does not start, and does not replace instances, while one of its alarms is in the
`INSUFFICIENT_DATA` state. An alarm's `TreatMissingData` defaults to `missing`, which puts the alarm in that
state whenever the metric has a gap. For example, a count of 5xx responses has no data while there are no
errors. AWS documents this for Auto Scaling, and the rule infers that a refresh started by CloudFormation
behaves in the same way.

AWS suggests setting `TreatMissingData` to `ignore`, which keeps the alarm's last state. However, a new alarm
starts in `INSUFFICIENT_DATA`, so `notBreaching` is safer for a metric that may never have had data.

The rule checks the metric alarms in the same template that the instance refresh lists by `Ref` or by
`AlarmName`. It does not report composite alarms, which lack data only just after they are created. It also
does not report PromQL alarms, alarms on DynamoDB metrics, or expressions that use `FILL`.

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

Ignore this advice when the alarm's metric always has data, or when you want a gap in the data to pause the
instance refresh.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.conditions import all_of, any_of, negate
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


class _Alarm(Resource):
    """A metric alarm. A composite one lacks data only just after it is created."""

    TYPE = "AWS::CloudWatch::Alarm"

    @property
    def missing_data(self) -> Value:
        return self.properties["TreatMissingData"].or_default("missing")

    @property
    def can_lack_data(self) -> bool | None:
        """Whether a gap in the metric puts the alarm in `INSUFFICIENT_DATA`."""

        def answers() -> Iterator[bool | None]:
            treatment = self.missing_data.text
            yield None if treatment is None else treatment.lower() == "missing"
            yield self.properties["EvaluationCriteria"].absent  # PromQL alarms have no such setting
            yield not _ignores_gaps(self.properties)
            queries = self.properties["Metrics"].items()
            yield None if queries is None else negate(any_of(map(_covers_gaps, queries)))

        return all_of(answers())


@rule(
    "I9534",
    source=USER_GUIDE + "instance-refresh-rollback.html",
    evidence=Evidence.INFERRED,
    needs="AutoScalingInstanceRefresh",
)
def refresh_alarm_can_lack_data(group: Group) -> Findings:
    refresh = group.instance_refresh
    for name in refresh.listed_alarms() if refresh else ():
        if (alarm := _alarm_named(group, name)) and alarm.can_lack_data:
            yield Finding(
                at=alarm.missing_data,
                problem=f"watches the alarm {alarm.name}, which goes to INSUFFICIENT_DATA "
                "when its metric has a gap, and a refresh neither starts nor goes on in that state",
                fix="Set the alarm's TreatMissingData to notBreaching or ignore",
            )


def _ignores_gaps(metric: Value) -> bool:
    """CloudWatch ignores gaps in DynamoDB's metrics, whatever the alarm says."""
    return metric["Namespace"].is_known("AWS/DynamoDB")


def _covers_gaps(query: Value) -> bool | None:
    expression = query["Expression"]
    if expression.absent:
        return _ignores_gaps(query["MetricStat"]["Metric"])
    return None if expression.text is None else "FILL(" in expression.text.upper().replace(" ", "")


def _alarm_named(group: Resource, name: Value) -> _Alarm | None:
    """The metric alarm of this template that a `Ref` or an `AlarmName` stands for."""
    if alarm := group.find(_Alarm, name.reference):
        return alarm
    for logical_id in group.independently(group.template.of_type(_Alarm.TYPE)):
        alarm = group.scenario.view(_Alarm, logical_id)
        if alarm.properties["AlarmName"].same_as(name) and alarm.exists:
            return alarm
    return None
