"""A launch hook that is a separate resource is created after the group's first instances.

An `AWS::AutoScaling::LifecycleHook` resource refers to its group, so CloudFormation creates the hook only
after the group is complete. The first instances have already launched by then, and users report that those
instances skip the hook. A hook in the group's `LifecycleHookSpecificationList` exists from the start. The
CDK's `addLifecycleHook` creates a separate resource.

In an existing stack, move a named lifecycle hook into `LifecycleHookSpecificationList` in two updates: first
remove the separate resource, and then add the hook to the list. CloudFormation deletes a removed resource at
the end of an update, and a group identifies a hook by its name. The rule infers that doing both in one update
would delete the newly listed hook.

A launch hook that is a separate resource is not reported if the group starts, or may start, with no
instances, because then no instance skips the hook. The hook is also not reported if the group is defined in
another template.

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
  Ready:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: !Ref Web
      LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
```

## Passing

```diff
       LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
-  Ready:
-    Type: AWS::AutoScaling::LifecycleHook
-    Properties:
-      AutoScalingGroupName: !Ref Web
-      LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
+      LifecycleHookSpecificationList:
+        - LifecycleHookName: ready
+          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
```

## When to ignore it

Ignore this rule when the group's first instances do not need the launch hook, or when the group already
exists and will not be replaced.
"""

from cfnlint_asg.model.group import Group, is_launch_hook
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule(
    "I9573",
    source="https://github.com/aws/aws-cdk/issues/7712",
    evidence=Evidence.REPORTED,
    needs="AWS::AutoScaling::LifecycleHook",
)
def launch_hook_created_after_instances(group: Group) -> Findings:
    for hook in group.standalone_hooks:
        if is_launch_hook(hook.properties) and (start := _starts_with_instances(group)):
            is_named = hook.properties["LifecycleHookName"].present
            steps = "; in an existing stack, remove it one update earlier" if is_named else ""
            yield Finding(
                at=hook.group_name,
                problem=f"starts at a capacity of {start} before its launch hook "
                f"{hook.name} is created, so the first instances skip the hook",
                fix=f"Move the hook into the group's LifecycleHookSpecificationList{steps}",
            )


def _starts_with_instances(group: Group) -> str | None:
    """Describe the starting capacity if it is certainly above 0."""
    start = group.starting_capacity
    if start.integer is not None:
        return str(start) if start > 0 else None
    return f"at least {group.min_size}" if group.min_size > 0 else None
