"""The whole group is replaced outside its update policy.

A new logical id, `AutoScalingGroupName` or `InstanceId` makes CloudFormation build a second group and then
delete the first. No rolling update or refresh paces this: the new group starts at the template's capacity,
and only a `CreationPolicy` makes CloudFormation wait for its instances.

The rule is quiet when the name changes under `WillReplace`, which asks for just this.

## Failing

Before:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

After:

```yaml
Resources:
  Frontend:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

Deployed over the same old version:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      Tags: [{Key: Name, Value: frontend, PropagateAtLaunch: true}]
```

## When to ignore it

When you mean to replace the group, and its starting capacity can carry the load.
"""

from cfnlint_asg.model.action import Action
from cfnlint_asg.model.change import Change, retaining_policy
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import GROUP_PAGE


@rule("W9591", source=GROUP_PAGE, evidence=Evidence.DOCUMENTED)
def group_replaced_by_rename(change: Change) -> Findings:
    before, after = change.before, change.after
    if change.action is not Action.REPLACE_GROUP or not change.renames_group:
        return
    fate = "leaves the old one running" if retaining_policy(before, after) else "deletes the old one"
    effect = f"CloudFormation builds a new group of size {after.starting_capacity} and {fate}"
    if before.name != after.name:
        name = after.properties["AutoScalingGroupName"]
        if name.same_as(before.properties["AutoScalingGroupName"]):
            effect = (
                "CloudFormation must build a new group while the old one still holds its AutoScalingGroupName"
            )
        yield Finding(after.node, f"was {before.name}, so {effect}", f"Keep the logical id {before.name}")
    elif not after.is_replaced_on_update:
        key = "AutoScalingGroupName" if change.changes("AutoScalingGroupName") else "InstanceId"
        yield Finding(after.properties[key].key, f"changes its {key}, so {effect}", f"Keep the old {key}")
