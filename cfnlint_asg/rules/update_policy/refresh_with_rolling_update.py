"""A group has both `AutoScalingInstanceRefresh` and `AutoScalingRollingUpdate`.

CloudFormation rejects the update of a group that has both update policies, with "AutoScalingInstanceRefresh
and AutoScalingRollingUpdate cannot be used together". A template may contain both, for example during a
staged migration, if `Fn::If`, the resource's `Condition` or a `Rules` assertion ensures that only one of them
applies.

From version 1.56.0, cfn-lint's rule E3016 also reports an instance refresh together with a rolling update,
but E3016 does so even if a resource condition or a `Rules` assertion keeps the two policies apart. While this
rule is enabled, it reports the combination in place of E3016. The other checks of E3016 still run.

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

Ignore this error when both policies apply only for a combination of parameter values that you never deploy.
It is better to forbid that combination with a `Rules` assertion, which CloudFormation enforces.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import INSTANCE_REFRESH_PAGE


@rule(
    "E9501",
    source=INSTANCE_REFRESH_PAGE,
    evidence=Evidence.DOCUMENTED,
    defers_to_cfn_lint=True,
    needs="AutoScalingInstanceRefresh AutoScalingRollingUpdate",
)
def refresh_with_rolling_update(group: Group) -> Findings:
    if group.refresh_settings.is_map and group.rolling_settings.is_map:
        under = _describe_conditions(group.refresh_settings, group.rolling_settings)
        yield Finding(
            at=group.rolling_settings.key,
            problem="has both AutoScalingInstanceRefresh and AutoScalingRollingUpdate"
            f"{under}, so CloudFormation rejects the update",
            # If the policies are conditional, another deployment may need the one that would be removed.
            fix=f"{'Put' if under else 'Keep one, or put'} them in opposite branches of one Fn::If",
        )


def _describe_conditions(*policies: Value) -> str:
    names = list(dict.fromkeys(name for policy in policies for name in policy.conditions))
    return f" under the condition {' and '.join(names)}" if names else ""
