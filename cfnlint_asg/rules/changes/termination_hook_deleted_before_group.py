"""A group is replaced, and its termination hook is deleted before its instances are terminated.

An `AWS::AutoScaling::LifecycleHook` resource depends on its group. When the group is replaced, the update's
cleanup phase therefore deletes the old hook before the old group. The old instances are terminated without
the hook, so work such as draining ECS tasks is not done. Users have reported downtime as a result. The rule
infers the order of deletion from the hook's dependency on the group.

The rule does not report a deleted termination hook if something else may drain the old instances: another
termination hook in the old group's `LifecycleHookSpecificationList`, or an ECS capacity provider. The rule
also reports nothing if the template retains the old group or the old hook with a `DeletionPolicy` or
`UpdateReplacePolicy`.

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
from cfnlint_asg.model.attachments import EcsCapacityProvider, LifecycleHook
from cfnlint_asg.model.change import Change, retaining_policy
from cfnlint_asg.model.group import is_launch_hook
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.changes._replacement_cause_and_fix import how_to_keep_group, replacement_cause


@rule("W9587", source="https://github.com/aws/aws-cdk/issues/11976", evidence=Evidence.INFERRED)
def termination_hook_deleted_before_group(change: Change) -> Findings:
    for hook in change.before.standalone_hooks if change.action is Action.REPLACE_GROUP else ():
        if (
            is_launch_hook(hook.properties) is False
            and _is_deleted_first(hook, change)
            and _needs_hook(change)
        ):
            yield Finding(
                at=replacement_cause(change),
                problem=f"is replaced, and clean-up deletes the hook {hook.name} before the old group, "
                "so the old instances are terminated without it",
                fix=f"{how_to_keep_group(change)}, or scale the old group in before this update",
            )
            return


def _is_deleted_first(hook: LifecycleHook, change: Change) -> bool:
    """Return whether the update deletes the old hook, and the hook depends on the old group."""
    stays = change.after.scenario.exists(hook.name) and not change.renamed_stack
    owner = change.after.scenario.view(LifecycleHook, hook.name) if stays else hook
    is_deleted = owner.is_retained("UpdateReplacePolicy" if stays else "DeletionPolicy") is False
    return is_deleted and hook.group_name.target == change.before.name


def _needs_hook(change: Change) -> bool:
    """Return whether old instances are terminated, and certainly nothing else drains them."""
    inline = change.before.inline_hooks.items()
    if (
        retaining_policy(change.before, change.after)
        or inline is None
        or not all(map(is_launch_hook, inline))
    ):
        return False
    return change.sizes.live != 0 and change.before.capacity_providers.any(_may_drain) is False


def _may_drain(provider: EcsCapacityProvider) -> bool:
    return not matching_name(provider.properties["AutoScalingGroupProvider"]["ManagedDraining"], "DISABLED")
