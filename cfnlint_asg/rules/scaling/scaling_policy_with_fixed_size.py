"""A group has a scaling policy, but its `MinSize` equals its `MaxSize`.

A scaling policy never takes a group outside its `MinSize` and `MaxSize`, so it has no effect when the two are
equal.

A scaling policy on a group of fixed size is only advice, I9918, in these cases:

- A parameter, mapping or condition chooses a size, as it may for a small test stack.
- Both sizes are 0.
- The group is an output or is passed to a nested stack, so a scheduled action in another stack may change the
  sizes.

A group of fixed size is not reported if a scheduled action changes its `MinSize` or `MaxSize`, or if a
predictive policy may raise the maximum. If cfn-lint reports a target tracking policy with its own rule E3712,
this rule does not report it again.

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
Outputs:
  Policy: {Value: !Ref Grow}
```

## Passing

```diff
       MinSize: "2"
-      MaxSize: "2"
+      MaxSize: "3"
       VPCZoneIdentifier: [subnet-0123456789abcdef0]
```

## When to ignore it

Ignore this warning when the group's size is fixed only temporarily, or when something outside the template
changes `MinSize` or `MaxSize`.
"""

from cfnlint_asg.model.external_reference_detection import may_be_used_externally
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._constant_value_detection import is_constant
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import TRACKING_PAGE


@rule(
    "W9918",
    source=TRACKING_PAGE,
    evidence=Evidence.DOCUMENTED,
    has_less_severe_cases=True,
    defers_to_cfn_lint=True,
    needs="AWS::AutoScaling::ScalingPolicy AWS::AutoScaling::AutoScalingGroup",
)
def scaling_policy_with_fixed_size(group: Group) -> Findings:
    policy = next((policy for policy in group.scaling_policies if policy.scales), None)
    if policy is None or not (group.has_fixed_size and group.min_size <= group.max_size):
        return
    if group.scaling_policies.any(lambda other: other.may_raise_maximum) is not False:
        return
    if (
        group.scheduled_actions.any(lambda action: not (action.min_size.absent and action.max_size.absent))
        is False
    ):
        least, most = group.min_size, group.max_size
        is_constant_size = is_constant(least) and is_constant(most)
        otherwise = "remove the policy" if is_constant_size else "create the policy only where there is room"
        yield Finding(
            most,
            f"has {most} as both MinSize and MaxSize, so its policy {policy.name} can never scale it",
            f"Leave room between the two, or {otherwise}",
            is_less_severe=not (is_constant_size and most > 0) or may_be_used_externally(group, group.name),
        )
