"""A deployment undoes the sizes that a scheduled action has set.

When CloudFormation updates a group, it resets `MinSize`, `MaxSize` and `DesiredCapacity` to the template's
values, even while a scheduled action is in effect. With `IgnoreUnmodifiedGroupSizeProperties: true`,
CloudFormation sets only the sizes that you have changed in the template. A rollback resets the sizes with or
without that setting.

A scheduled action is not reported if a deployment has nothing to undo. That is the case when the action sets
the same sizes as the template, or sets only a `DesiredCapacity` that the group does not declare.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
  Morning:
    Type: AWS::AutoScaling::ScheduledAction
    Properties:
      AutoScalingGroupName: !Ref Web
      Recurrence: 0 7 * * *
      MinSize: 3
```

## Passing

```diff
     Type: AWS::AutoScaling::AutoScalingGroup
+    UpdatePolicy:
+      AutoScalingScheduledAction: {IgnoreUnmodifiedGroupSizeProperties: true}
     Properties:
```

## When to ignore it

Ignore this rule when a deployment should restore the template's sizes, for example to restart a group that
a scheduled action scales to zero at night.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import UPDATE_POLICY_PAGE


@rule(
    "I9553",
    source=UPDATE_POLICY_PAGE + "#cfn-attributes-updatepolicy-scheduledactions",
    evidence=Evidence.DOCUMENTED,
    needs="AWS::AutoScaling::ScheduledAction",
)
def deployment_resets_scheduled_sizes(group: Group) -> Findings:
    for action in group.scheduled_actions:
        for scheduled, written in zip(action.sizes, group.sizes, strict=True):
            differs = scheduled.present and written.present and not scheduled.same_as(written)
            if differs and group.keeps_scheduled_sizes.is_known(False):
                yield Finding(
                    at=group.keeps_scheduled_sizes,
                    problem=f"has its {written.name} set to {scheduled} by {action.name}, but a deployment "
                    f"that updates the group puts it back to {written}",
                    fix="Set IgnoreUnmodifiedGroupSizeProperties to true in the UpdatePolicy's "
                    "AutoScalingScheduledAction",
                )
                return
