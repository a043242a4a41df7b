"""An alarm or a scaling policy reads a metric that AWS does not publish.

CloudWatch accepts any metric name in an alarm. If nothing publishes that metric, the alarm never has data and
the group never scales. The rule knows the metrics in `AWS/EC2` and `AWS/AutoScaling`, and reports these
mistakes:

- A known metric is given with the wrong one of the two namespaces, or with a misspelt namespace.
- The namespace has no metric of that name. An example is `MemoryUtilization`, which only an agent can
  publish.
- The `Unit` is not the unit of the metric.

The rule treats metric names and namespaces as case-sensitive, so `CpuUtilization` is not `CPUUtilization`.
The reason is that CloudWatch [matches a metric
exactly](https://repost.aws/knowledge-center/cloudwatch-getmetricstatistics-data) and [finds no
data](https://github.com/grafana/grafana/issues/106496) for a name that differs only in case.

The rule checks the customized metrics of scaling policies, the alarms that trigger a scaling policy, and the
alarms that monitor a group.

AWS adds new metrics over time, so an unknown metric name that starts like a family of AWS metrics, such as
`EBS` or `StatusCheck`, may be a new metric. The rule reports such a name only if it is so close to a known
name that it looks misspelt.

The rule does not report a metric if a script or function in the template mentions both the metric's name and
its namespace, because that code may publish the metric.

## Failing

```yaml
Resources:
  Grow:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
  Busy:
    Type: AWS::CloudWatch::Alarm
    Properties:
      Namespace: AWS/EC2
      MetricName: CPUUtilisation
      Dimensions: [{Name: AutoScalingGroupName, Value: web}]
      Statistic: Average
      Period: 300
      EvaluationPeriods: 2
      ComparisonOperator: GreaterThanThreshold
      Threshold: 70
      AlarmActions: [!Ref Grow]
```

## Passing

```diff
       Namespace: AWS/EC2
-      MetricName: CPUUtilisation
+      MetricName: CPUUtilization
       Dimensions: [{Name: AutoScalingGroupName, Value: web}]
```

## When to ignore it

Ignore this warning when your own code publishes the metric in the AWS namespace, or when AWS has added the
metric since this version of cfn-asg was released.
"""

from cfnlint_asg.cloudformation.safe_quoting import closest
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.scaling.cloudwatch_metrics import PUBLISHED, CloudWatchMetric
from cfnlint_asg.model.scaling.group_metric_references import metric_uses
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import describe_reader, is_mentioned

# AWS adds new metrics with these prefixes.
_GROWING_FAMILIES = (
    "StatusCheck",
    "EBS",
    "Instance",
    "Metadata",
    "GPU",
    *(f"Network{unit}{skip}Mirror" for unit in ("", "Packets") for skip in ("", "Skip")),
    "Dedicated",
    "Group",
    "WarmPool",
    "Predictive",
)
_NEAR_MISS = 0.92
# Spellings that probably mean one of the two namespaces, in lower case and without punctuation.
_ATTEMPTED_NAMESPACES = (
    "awsec2",
    "ec2",
    "awsautoscaling",
    "autoscaling",
    "awsasg",
    "awsec2autoscaling",
    "awsautoscalinggroup",
)
_UNITS = {"CPUUtilization": "Percent", "NetworkIn": "Bytes", "NetworkOut": "Bytes"}
_NO_DATA = "so it gets no data"


@rule(
    "W9911",
    source="https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/viewing_metrics_with_cloudwatch.html",
    evidence=Evidence.INFERRED,
    needs="MetricName Namespace",
)
def metric_not_published(subject: Group | ScalingPolicy) -> Findings:
    for resource, metric, _ in metric_uses(subject):
        name, namespace = metric.name.text, metric.namespace.text
        if name and namespace and "".join(filter(str.isalnum, namespace.lower())) in _ATTEMPTED_NAMESPACES:
            found = _fault(metric, name, namespace, describe_reader(subject, resource))
            if found and (
                metric.is_published or not (is_mentioned(subject, name) and is_mentioned(subject, namespace))
            ):
                yield found


def _fault(metric: CloudWatchMetric, name: str, namespace: str, opening: str) -> Finding | None:
    right_namespace = next((space for space, names in PUBLISHED.items() if name in names), None)
    if right_namespace == namespace:
        unit = _UNITS.get(name)
        if unit and metric.unit.text and metric.unit.text.lower() not in (unit.lower(), "none"):
            problem = f"{opening} {name} with the Unit {metric.unit}, but its unit is {unit}, {_NO_DATA}"
            return Finding(metric.unit, problem, "Leave Unit out")
        return None
    if right_namespace:
        problem = f"{opening} {name} from {metric.namespace}, where AWS does not publish it, {_NO_DATA}"
        return Finding(metric.namespace, problem, f"Use the namespace {right_namespace}")
    if namespace not in PUBLISHED:
        return None
    by_lower_case = {known.lower(): known for known in PUBLISHED[namespace]}
    meant = closest(name.lower(), by_lower_case, _NEAR_MISS if name.startswith(_GROWING_FAMILIES) else 0.85)
    if name.startswith(_GROWING_FAMILIES) and not meant:
        return None
    fix = (
        f"Use {by_lower_case[meant]}"
        if meant
        else "Name one of AWS's metrics, or the namespace that yours is in"
    )
    return Finding(
        metric.name, f"{opening} {metric.name}, but {namespace} has no such metric, {_NO_DATA}", fix
    )
