"""`AutoScalingInstanceRefresh` and `AutoScalingRollingUpdate` are in force together.

CloudFormation refuses the update with "AutoScalingInstanceRefresh and AutoScalingRollingUpdate cannot be
used together". Both may be written, as in a staged migration, if `Fn::If`, the resource's `Condition` or a
`Rules` assertion keeps them apart.

From 1.56.0, cfn-lint checks this under E3016 but overlooks the last two. While this rule is enabled, it
takes the place of that check.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh: {Strategy: Rolling, Preferences: {InstanceWarmup: 300}}
      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
       AutoScalingInstanceRefresh: {Strategy: Rolling, Preferences: {InstanceWarmup: 300}}
-      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M}
     Properties:
```

## When to ignore it

When you never deploy the combination of parameters that the message names. A `Rules` assertion says so
better, since CloudFormation enforces it.
"""

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import INSTANCE_REFRESH_PAGE


@rule(
    "E9501",
    source=INSTANCE_REFRESH_PAGE,
    evidence=Evidence.DOCUMENTED,
    defers_to_host=True,
    needs="AutoScalingInstanceRefresh AutoScalingRollingUpdate",
)
def refresh_with_rolling_update(group: Group) -> Findings:
    if group.refresh_settings.is_map and group.rolling_settings.is_map:
        under = _under(group.refresh_settings, group.rolling_settings)
        yield Finding(
            at=group.rolling_settings.key,
            problem="has both AutoScalingInstanceRefresh and AutoScalingRollingUpdate"
            f"{under}, so CloudFormation rejects the update",
            # Under a condition, another deployment may have only the policy that would go.
            fix=f"{'Put' if under else 'Keep one, or put'} them in opposite branches of one Fn::If",
        )


def _under(*policies: Value) -> str:
    names = list(dict.fromkeys(name for policy in policies for name in policy.conditions))
    return f" under the condition {' and '.join(names)}" if names else ""
