"""The two percentages of `InstanceMaintenancePolicy` conflict.

In an `InstanceMaintenancePolicy`, `MaxHealthyPercentage` may exceed `MinHealthyPercentage` by at most 100.
For example, 100 and 200 are allowed, and so are 0 and 100, but 0 and 101 are not. AWS documents this limit,
and the authors of [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw a deployment fail
because of it.

To clear an `InstanceMaintenancePolicy`, AWS's instructions set both percentages to -1. The CDK rejects a
policy in which only one of the two percentages is -1. The rule infers that AWS rejects such a policy too, and
reports the policy as the warning W9555, because no AWS source confirms the rejection.

This rule does not report a `MinHealthyPercentage` or `MaxHealthyPercentage` that is outside its own allowed
range. E9504 (invalid property values) or cfn-lint reports such a percentage.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      InstanceMaintenancePolicy: {MinHealthyPercentage: 99, MaxHealthyPercentage: 200}
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
       MaxSize: "4"
-      InstanceMaintenancePolicy: {MinHealthyPercentage: 99, MaxHealthyPercentage: 200}
+      InstanceMaintenancePolicy: {MinHealthyPercentage: 100, MaxHealthyPercentage: 200}
       VPCZoneIdentifier: [subnet-0123456789abcdef0]
```

## When to ignore it

If this error depends on the default value of a parameter, it is reported as the warning W9555. Ignore that
warning when your deployment tool always overrides the default.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE

SOURCE = TEMPLATE_REFERENCE + "aws-properties-autoscaling-autoscalinggroup-instancemaintenancepolicy.html"


@rule(
    "E9555",
    source=SOURCE,
    evidence=Evidence.DOCUMENTED,
    less_severe_evidence=Evidence.INFERRED,
    has_less_severe_cases=True,
    needs="InstanceMaintenancePolicy",
)
def invalid_maintenance_policy(group: Group) -> Findings:
    policy = group.maintenance_policy
    least, most = policy["MinHealthyPercentage"].integer, policy["MaxHealthyPercentage"].integer
    if least is None or most is None:
        return
    found = f"has an InstanceMaintenancePolicy with a minimum of {least} and a maximum of {most}"
    has_least, has_most = 0 <= least <= 100, 100 <= most <= 200
    if has_least and has_most and most - least > 100:
        yield Finding(
            at=policy,
            problem=f"{found}, more than 100 apart, so AWS rejects the group",
            fix=f"Raise the minimum to {most - 100} or lower the maximum to {least + 100}",
        )
    elif (least == -1 and has_most) or (most == -1 and has_least):
        yield Finding(
            at=policy,
            problem=f"{found}, but -1 clears the policy only when both have it",
            fix="Set both to -1, or both to a percentage",
            is_less_severe=True,
        )
