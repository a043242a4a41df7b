"""A group has a scaling policy, but its `MinSize` equals its `MaxSize`.

A policy never takes a group beyond its limits, so it does nothing here. It is advice when a parameter,
mapping or condition chooses a size, as for a small test stack, when both are 0, and when the group is an
output or is passed to a nested stack, where a schedule may move the limits.

The rule is quiet if a scheduled action changes a limit, or a predictive policy may raise the maximum. Where
cfn-lint reports a target tracking policy as E3712, this rule leaves it at that.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "2"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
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
      Period: 300
      EvaluationPeriods: 2
      ComparisonOperator: GreaterThanThreshold
      Threshold: 70
      AlarmActions: [!Ref Grow]
```

## Passing

```diff
       MinSize: "2"
-      MaxSize: "2"
+      MaxSize: "3"
       VPCZoneIdentifier: [subnet-0123456789abcdef0]
```

## When to ignore it

When the size is pinned for now, or something outside the template changes the limits.
"""

from cfnlint_asg.model.exposure import is_handed_out
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._literals import is_fixed
from cfnlint_asg.rules.scaling._shared import TRACKING_PAGE


@rule(
    "W9918",
    source=TRACKING_PAGE,
    evidence=Evidence.DOCUMENTED,
    graded=True,
    defers_to_host=True,
    needs="AWS::AutoScaling::ScalingPolicy AWS::AutoScaling::AutoScalingGroup",
)
def scaling_policy_with_fixed_size(group: Group) -> Findings:
    least, most = group.min_size, group.max_size
    if not group.scaling_policies.at_most or not (least >= most and least <= most):
        return
    policy = next((policy for policy in group.scaling_policies if policy.scales), None)
    if policy is None or group.scaling_policies.any(lambda one: one.may_raise_maximum) is not False:
        return
    if (
        group.scheduled_actions.any(lambda action: not (action.min_size.absent and action.max_size.absent))
        is False
    ):
        is_always = is_fixed(least) and is_fixed(most)
        otherwise = "remove the policy" if is_always else "create the policy only where there is room"
        yield Finding(
            most,
            f"has {most} as both MinSize and MaxSize, so its policy {policy.name} can never scale it",
            f"Leave room between the two, or {otherwise}",
            is_milder=not (is_always and most > 0) or is_handed_out(group, group.name),
        )
