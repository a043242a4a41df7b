"""`WillReplace` overrides the rolling update.

With `WillReplace: true`, CloudFormation updates a group by creating a second group and then deleting the
first. The template may also have an `AutoScalingRollingUpdate`, but its batch size, pause and
`MinInstancesInService` have no effect on the replacement. In particular, `WaitOnResourceSignals` does not
make the update wait for the new group. Only a `CreationPolicy` makes the update wait.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate: {WillReplace: true}
      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
       AutoScalingReplacingUpdate: {WillReplace: true}
-      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M}
     Properties:
```

## When to ignore it

Ignore this rule when you deliberately switch between replacing and rolling updates, or when you keep
`WaitOnResourceSignals` so that CloudFormation waits for signals from the instances that are added when you
raise `DesiredCapacity`.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._fix_wording import varies_independently
from cfnlint_asg.rules.sources import REPLACING_UPDATE_PAGE


@rule(
    "I9505",
    source=REPLACING_UPDATE_PAGE,
    evidence=Evidence.DOCUMENTED,
    needs="WillReplace AutoScalingRollingUpdate",
)
def rolling_update_overridden_by_will_replace(group: Group) -> Findings:
    if group.rolling_settings.is_map and group.is_replaced_on_update:
        yield Finding(
            at=group.rolling_settings,
            problem="sets WillReplace to true, so an update replaces the whole group and its "
            "AutoScalingRollingUpdate does not set the pace",
            fix="Other deployments may roll, so keep both policies, in opposite branches of one Fn::If"
            if varies_independently(group.will_replace, group.rolling_settings)
            else "Remove AutoScalingRollingUpdate, or set WillReplace to false to use it",
        )
