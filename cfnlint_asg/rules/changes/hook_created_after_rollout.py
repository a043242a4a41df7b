"""A standalone hook arrives in the same update that replaces instances.

An `AWS::AutoScaling::LifecycleHook` refers to its group, so CloudFormation creates it only after the group's
update has finished. The instances that this update replaces are not drained or prepared by it.

The rule is quiet when the group already has a hook for the same transition.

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
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M}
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

The hook alone, with the new version in the next update:

```diff
       VPCZoneIdentifier: [subnet-0123456789abcdef0]
-      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "2"}
+      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
   Drain:
```

## When to ignore it

When these instances can do without the hook.
"""

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.change import Change
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule("W9594", source="https://github.com/aws/aws-cdk/issues/7712", evidence=Evidence.REPORTED)
def hook_created_after_rollout(change: Change) -> Findings:
    for hook in change.after.standalone_hooks if change.action.replaces_instances else ():
        transition = hook.properties["LifecycleTransition"]
        if change.before.scenario.exists(hook.name) is False and not _has_hook(change.before, transition):
            yield Finding(
                at=hook.node,
                problem=f"gets the hook {hook.name} only after this update has replaced its instances, "
                "so they miss it",
                fix="Deploy the hook first, in an update of its own",
            )


def _has_hook(group: Group, transition: Value) -> bool:
    hooks = [*group.inline_hooks.each(), *(hook.properties for hook in group.standalone_hooks)]
    return any(hook["LifecycleTransition"].same_as(transition) for hook in hooks)
