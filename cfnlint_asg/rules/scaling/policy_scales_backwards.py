"""An alarm on high load removes instances, or an alarm on low load adds instances.

If a group scales in under high load or out under low load, each scaling action moves the metric further past
the threshold. The alarm keeps firing until the group reaches its minimum or maximum size. The usual causes
are a missing minus sign, a copied `ComparisonOperator`, and two alarms whose policies are swapped.

The rule checks the direction of scaling only for metrics that it knows to rise with the load: the group's own
CPU, memory and network use, a load balancer's request count and latency, an ECS cluster's reservation and
utilization, and the length and age of an SQS queue.

## Failing

```yaml
Resources:
  Shrink:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      AdjustmentType: ChangeInCapacity
      ScalingAdjustment: 1
  Idle:
    Type: AWS::CloudWatch::Alarm
    Properties:
      Namespace: AWS/EC2
      MetricName: CPUUtilization
      Dimensions: [{Name: AutoScalingGroupName, Value: web}]
      Statistic: Average
      Period: 300
      EvaluationPeriods: 2
      ComparisonOperator: LessThanThreshold
      Threshold: 20
      AlarmActions: [!Ref Shrink]
```

## Passing

```diff
       AdjustmentType: ChangeInCapacity
-      ScalingAdjustment: 1
+      ScalingAdjustment: -1
   Idle:
```

## When to ignore it

Ignore this warning when the group is meant to shrink as the metric rises, for example because its own
instances fill the queue that the alarm monitors.
"""

from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.alarm_scaling_direction import responses_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import STEP_SCALING_PAGE


@rule(
    "W9915",
    source=STEP_SCALING_PAGE,
    evidence=Evidence.INFERRED,
    needs="AWS::AutoScaling::ScalingPolicy ScalingAdjustment AWS::CloudWatch::Alarm",
)
def policy_scales_backwards(policy: ScalingPolicy) -> Findings:
    for response in responses_of(policy):
        alarm = response.alarm
        if response.is_backwards and (metric := alarm.metric):
            change, load = ("adds", "low") if response.scales_out else ("removes", "high")
            yield Finding(
                alarm.operator,
                f"{change} instances when {alarm.name} finds {metric.name} {load}, which drives the "
                f"group to its {'maximum' if response.scales_out else 'minimum'}",
                "Correct the sign of the adjustment, the alarm's ComparisonOperator or its action",
            )
