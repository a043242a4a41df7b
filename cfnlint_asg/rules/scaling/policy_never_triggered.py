"""Nothing runs a simple or step policy.

Unlike target tracking, these policies act only when an alarm has them among its actions. CloudFormation makes
up the policy's name, so an alarm elsewhere needs an output to find it. The rule reports a policy that nothing
in the template refers to, and one whose alarms all have `ActionsEnabled: false`. The usual cause is a copied
alarm that still names the other policy.

It is quiet if the template mentions `ExecutePolicy`, or a condition or parameter turns the alarms off.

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

When you run the policy by hand, or attach an alarm outside CloudFormation.
"""

from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.alarms import MetricAlarm, alarm_names, may_be_run_elsewhere
from cfnlint_asg.model.scaling.policy_types import SIMPLE, STEP, defining_setting
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._literals import is_fixed
from cfnlint_asg.rules.scaling._shared import STEP_SCALING_PAGE, is_mentioned


@rule(
    "W9914",
    source=STEP_SCALING_PAGE,
    evidence=Evidence.DOCUMENTED,
    needs="AWS::AutoScaling::ScalingPolicy ScalingAdjustment",
)
def policy_never_triggered(policy: ScalingPolicy) -> Findings:
    names = alarm_names(policy, policy.name)
    switches = (policy.scenario.view(MetricAlarm, name).properties["ActionsEnabled"] for name in names)
    if not all(switch.is_known(False) and is_fixed(switch) for switch in switches):
        return
    if not (defining_setting(policy, SIMPLE).present or defining_setting(policy, STEP).present):
        return
    if may_be_run_elsewhere(policy) or is_mentioned(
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
