"""`TerminateHookAbandon` is `retain`, but the group has no termination hook.

With `TerminateHookAbandon: retain`, Auto Scaling keeps an instance whose termination lifecycle hook is
abandoned. AWS documents that this setting needs at least one termination hook. Without such a hook, instances
are terminated as if `TerminateHookAbandon` were not set.

A missing termination hook is not reported if ECS or CodeDeploy may add their own hook to the group. If the
group appears in the stack's `Outputs` or is passed to a nested stack, another stack may add the hook, so the
finding is only the suggestion I9925.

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
      InstanceLifecyclePolicy:
        RetentionTriggers: {TerminateHookAbandon: retain}
```

## Passing

```diff
         RetentionTriggers: {TerminateHookAbandon: retain}
+      LifecycleHookSpecificationList:
+        - LifecycleHookName: drain
+          LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
```

## When to ignore it

Ignore this warning when something outside the template adds the termination hook to the group.
"""

from cfnlint_asg.model.external_reference_detection import may_be_used_externally
from cfnlint_asg.model.group import Group, is_launch_hook
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "W9925",
    source=USER_GUIDE + "instance-lifecycle-policy.html",
    evidence=Evidence.DOCUMENTED,
    fix_removes_setting=True,
    has_less_severe_cases=True,
    needs="TerminateHookAbandon",
)
def retention_without_termination_hook(group: Group) -> Findings:
    trigger = group.properties["InstanceLifecyclePolicy"]["RetentionTriggers"]["TerminateHookAbandon"]
    if matching_name(trigger, "retain") and _lacks_terminating_hook(group):
        yield Finding(
            at=trigger,
            problem="retains instances whose terminating hook is abandoned but has no such hook, so none is "
            "ever retained",
            fix="Add a terminating hook, or remove InstanceLifecyclePolicy",
            is_less_severe=may_be_used_externally(group, group.name),
        )


def _lacks_terminating_hook(group: Group) -> bool:
    listed = group.inline_hooks.items()
    return (
        listed is not None
        and all(map(is_launch_hook, listed))
        and group.standalone_hooks.any(lambda hook: not is_launch_hook(hook.properties)) is False
        and group.capacity_providers.any() is False
        and not group.template.of_type("AWS::CodeDeploy::DeploymentGroup")
    )
