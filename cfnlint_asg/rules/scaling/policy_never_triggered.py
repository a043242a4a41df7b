"""No alarm triggers a simple or step scaling policy.

A simple or step scaling policy runs only when it is one of the actions of a CloudWatch alarm. CloudFormation
generates the policy's name, so an alarm in another stack can use the policy only if this template refers to
the policy, for example in an output. The rule therefore reports a policy that nothing in the template refers
to, and a policy whose alarms all have `ActionsEnabled: false`. The usual cause is an alarm that was copied
and still names another policy.

A scaling policy without an active alarm is not reported if the template mentions the `ExecutePolicy` API
call, which runs a policy without an alarm. The policy is also not reported if a condition or parameter
decides whether its alarm's actions are enabled, because the alarm may be turned off on purpose.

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
      MetricName: CPUUtilization
      Dimensions: [{Name: AutoScalingGroupName, Value: web}]
      Statistic: Average
      Period: 300
      EvaluationPeriods: 2
      ComparisonOperator: GreaterThanThreshold
      Threshold: 70
```

## Passing

```diff
       Threshold: 70
+      AlarmActions: [!Ref Grow]
```

## When to ignore it

Ignore this warning when you run the scaling policy by hand, or attach an alarm to it outside CloudFormation.
"""

from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.alarms import MetricAlarm, alarm_names, may_be_triggered_elsewhere
from cfnlint_asg.model.scaling.settings_by_policy_type import SIMPLE, STEP, defining_setting
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._constant_value_detection import is_constant
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import STEP_SCALING_PAGE, is_mentioned


@rule(
    "W9914",
    source=STEP_SCALING_PAGE,
    evidence=Evidence.DOCUMENTED,
    needs="AWS::AutoScaling::ScalingPolicy ScalingAdjustment",
)
def policy_never_triggered(policy: ScalingPolicy) -> Findings:
    names = alarm_names(policy, policy.name)
    switches = (policy.scenario.view(MetricAlarm, name).properties["ActionsEnabled"] for name in names)
    if not all(switch.is_known(False) and is_constant(switch) for switch in switches):
        return
    if not (defining_setting(policy, SIMPLE).present or defining_setting(policy, STEP).present):
        return
    if may_be_triggered_elsewhere(policy) or is_mentioned(
        policy, "ExecutePolicy", "execute-policy", "execute_policy"
    ):
        return
    if names:
        yield Finding(
            policy.scenario.view(MetricAlarm, names[0]).properties["ActionsEnabled"],
            f"never runs, since its alarm {names[0]} has its actions turned off",
            "Remove ActionsEnabled, or the policy",
        )
    else:
        yield Finding(
            policy.node.key,
            "is among the actions of no alarm, so it never runs",
            f"Add !Ref {policy.name} to the AlarmActions of an alarm, or remove the policy",
        )
