"""A rename replaces the whole group, regardless of its update policy.

If a group gets a new logical id, `AutoScalingGroupName` or `InstanceId`, CloudFormation creates a second
group and then deletes the first. A rolling update or instance refresh does not apply to this replacement. The
new group starts at the template's capacity, and CloudFormation waits for its instances only if the new group
has a `CreationPolicy`. A nested stack with a new logical id is replaced in the same way, together with all of
its groups.

A new `AutoScalingGroupName` is not reported if the group sets `WillReplace`, because that policy asks for the
group to be replaced.

## Failing

The old version of the template:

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

The new version of the template:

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

```diff
 Resources:
-  Frontend:
+  Web:
     Type: AWS::AutoScaling::AutoScalingGroup
```

## When to ignore it

Ignore this warning when you intend to replace the group, and its starting capacity can carry the load.
"""

from cfnlint_asg.model.action import Action
from cfnlint_asg.model.change import Change, retaining_policy
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import GROUP_PAGE


@rule("W9591", source=GROUP_PAGE, evidence=Evidence.DOCUMENTED)
def group_replaced_by_rename(change: Change) -> Findings:
    before, after = change.before, change.after
    if change.action is not Action.REPLACE_GROUP or not change.renames_group:
        return
    old_group_effect = (
        "leaves the old one running" if retaining_policy(before, after) else "deletes the old one"
    )
    effect = f"CloudFormation builds a new group of size {after.starting_capacity} and {old_group_effect}"
    if stack := change.renamed_stack:
        at = after.scenario.view(Resource, stack.resource).node
        problem = f"is in the nested stack {stack.new}, which was {stack.old}, so {effect}"
        yield Finding(at, problem, _keep_id_fix(stack.old, after))
    elif before.name != after.name:
        name = after.properties["AutoScalingGroupName"]
        if name.same_as(before.properties["AutoScalingGroupName"]):
            effect = (
                "CloudFormation must build a new group while the old one still holds its AutoScalingGroupName"
            )
        former = before.template.construct_path(before.name)
        has_moved = former and former != after.template.construct_path(after.name)
        yield Finding(
            after.node,
            f"was {former if has_moved else before.name}, so {effect}",
            _keep_id_fix(before.name, after),
        )
    elif not after.is_replaced_on_update:
        key = "AutoScalingGroupName" if change.changes("AutoScalingGroupName") else "InstanceId"
        yield Finding(after.properties[key].key, f"changes its {key}, so {effect}", f"Keep the old {key}")


def _keep_id_fix(logical_id: str, group: Group) -> str:
    if group.template.is_from_cdk:
        return f"Keep the construct's id, or call overrideLogicalId('{logical_id}') on its resource"
    return f"Keep the logical id {logical_id}"
