"""A group is replaced, and its termination hook is deleted before its instances are terminated.

An `AWS::AutoScaling::LifecycleHook` resource depends on its group. When the group is replaced, the cleanup
phase therefore deletes the old hook before the old group. The old instances are terminated without the hook,
so work such as draining ECS tasks is not done. Users have reported the downtime, and the rule infers the
order of deletion from the dependency.

A deleted termination hook is not reported if the old group also has a termination hook in its
`LifecycleHookSpecificationList`, if a capacity provider may drain the instances, or if the group or the hook
is retained.

## Failing

The old version of the template:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate: {WillReplace: true}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
  Drain:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: !Ref Web
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
```

The new version of the template:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate: {WillReplace: true}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "2"}
  Drain:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: !Ref Web
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
```

## Passing

```diff
     UpdatePolicy:
-      AutoScalingReplacingUpdate: {WillReplace: true}
+      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M}
     Properties:
```

## When to ignore it

Ignore this warning when the old instances can be terminated safely without the lifecycle hook.
"""

from cfnlint_asg.model.action import Action
from cfnlint_asg.model.attachments import CapacityProvider
from cfnlint_asg.model.change import Change, retaining_policy
from cfnlint_asg.model.group import is_launch_hook
from cfnlint_asg.model.limits.names import name_among
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule("W9587", source="https://github.com/aws/aws-cdk/issues/11976", evidence=Evidence.INFERRED)
def termination_hook_deleted_before_group(change: Change) -> Findings:
    before, after = change.before, change.after
    if change.action is not Action.REPLACE_GROUP or not before.standalone_hooks.at_most:
        return
    inline = before.inline_hooks.items()
    if retaining_policy(before, after) or inline is None or not all(map(is_launch_hook, inline)):
        return
    if change.sizes.live == 0 or before.capacity_providers.any(_may_drain) is not False:
        return
    for hook in before.standalone_hooks:
        stays = after.scenario.exists(hook.name) and not change.renamed_stack
        owner = after.scenario.view(type(hook), hook.name) if stays else hook
        is_deleted = owner.is_retained("UpdateReplacePolicy" if stays else "DeletionPolicy") is False
        if is_launch_hook(hook.properties) is False and hook.group_name.target == before.name and is_deleted:
            keeps_group = "Keep the name" if change.renames_group else "Use a rolling update"
            yield Finding(
                at=after.node.key if change.renames_group else after.will_replace,
                problem=f"is replaced, and clean-up deletes the hook {hook.name} before the old group, "
                "so the old instances are terminated without it",
                fix=f"{keeps_group}, or scale the old group in before this update",
            )
            return


def _may_drain(provider: CapacityProvider) -> bool:
    return not name_among(provider.properties["AutoScalingGroupProvider"]["ManagedDraining"], "DISABLED")
