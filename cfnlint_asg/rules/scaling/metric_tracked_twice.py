"""Two target tracking policies of one group track the same metric.

AWS documents that a group may have several target tracking policies only if each policy uses a different
metric. One policy scales both out and in, so a second policy is not needed. Users have reported the error
`Only one TargetTrackingScaling policy for a given metric specification is allowed`. Most of those reports are
about Application Auto Scaling and not EC2 Auto Scaling, so this rule is only a warning.

## Failing

```yaml
Resources:
  Out:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        TargetValue: 70
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
  In:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        TargetValue: 30
        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
```

## Passing

```diff
         PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
-  In:
-    Type: AWS::AutoScaling::ScalingPolicy
-    Properties:
-      AutoScalingGroupName: web
-      PolicyType: TargetTrackingScaling
-      TargetTrackingConfiguration:
-        TargetValue: 30
-        PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
```

## When to ignore it

Ignore this warning when AWS has already accepted both target tracking policies.
"""

from itertools import takewhile

from cfnlint_asg.cloudformation.syntax import function_of
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.configurations import CUSTOMIZED, PREDEFINED, tracking_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._shared import TRACKING_PAGE


@rule(
    "W9907",
    source=TRACKING_PAGE,
    evidence=Evidence.DOCUMENTED,
    fix_takes_away=True,
    needs="AWS::AutoScaling::ScalingPolicy TargetTrackingConfiguration",
)
def metric_tracked_twice(policy: ScalingPolicy) -> Findings:
    earlier = takewhile(lambda name: name != policy.name, policy.template.of_type(ScalingPolicy.TYPE))
    for name in policy.independently(earlier):
        if not _may_share_group(policy, name) or not (other := policy.find(ScalingPolicy, name)):
            continue
        for key in (PREDEFINED, CUSTOMIZED):
            metric = tracking_of(policy)[key]
            if (
                metric.is_map
                and metric.same_as(tracking_of(other)[key])
                and policy.group_name.same_as(other.group_name)
            ):
                yield Finding(
                    metric.key,
                    f"tracks the same metric of the same group as {name}, which AWS does not allow",
                    "Keep one policy, which scales both out and in",
                )


def _may_share_group(policy: ScalingPolicy, other: str) -> bool:
    """Resolves nothing, so that the policies of other groups add no scenarios."""
    mine, theirs = (policy.template.properties_of(name) for name in (policy.name, other))
    if "TargetTrackingConfiguration" not in mine or "TargetTrackingConfiguration" not in theirs:
        return False
    groups = [settings.get("AutoScalingGroupName") for settings in (mine, theirs)]
    return groups[0] == groups[1] or not all(function_of(group)[0] == "Ref" for group in groups)
