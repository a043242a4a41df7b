"""An alarm of the refresh goes to `INSUFFICIENT_DATA` when data is missing.

A refresh does not start while one of its alarms is in `INSUFFICIENT_DATA`, and replaces nothing while one is.
`TreatMissingData` defaults to `missing`, which gives that state whenever the metric has a gap. A count of 5xx
responses, for one, has no data while all is well. This is documented for Auto Scaling; that CloudFormation's
refresh does the same is inferred.

AWS suggests `ignore`, which keeps the alarm's last state. A new alarm starts in `INSUFFICIENT_DATA`, so for a
metric that may never have had data, `notBreaching` is safer.

The rule looks at this template's metric alarms, listed by `Ref` or by their `AlarmName`. It is quiet about
composite alarms, which lack data only just after they are created, and about PromQL alarms, DynamoDB metrics
and expressions that use `FILL`.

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
      TreatMissingData: notBreaching
```

## When to ignore it

When the metric always has data, or when a gap in it should hold the refresh.
"""

from cfnlint_asg.model.alarms import alarm_named
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule("I9534", source=USER_GUIDE + "instance-refresh-rollback.html", evidence=Evidence.INFERRED)
def alarm_can_lack_data(group: Group) -> Findings:
    refresh = group.instance_refresh
    for name in refresh.listed_alarms() if refresh else ():
        if (alarm := alarm_named(group, name)) and alarm.can_lack_data:
            yield Finding(
                at=alarm.missing_data,
                problem=f"watches the alarm {alarm.name}, which goes to INSUFFICIENT_DATA "
                "when its metric has a gap, and a refresh neither starts nor goes on in that state",
                fix="Set the alarm's TreatMissingData to notBreaching or ignore",
            )
