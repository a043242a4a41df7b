"""`TerminateHookAbandon` is `retain`, but the group has no terminating hook.

The policy keeps an instance whose terminating hook is abandoned. AWS documents that it needs at least one
such hook. Without one, instances are terminated as if the policy were not there.

The rule is quiet when ECS or CodeDeploy may add a hook of its own to the group. It only advises, as I9925,
when the group is an output or is passed to a nested stack, where the hook may be.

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
       InstanceLifecyclePolicy:
-        RetentionTriggers: {TerminateHookAbandon: retain}
+        RetentionTriggers: {TerminateHookAbandon: terminate}
```

## When to ignore it

When the hook is added from outside the template.
"""

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.exposure import is_handed_out
from cfnlint_asg.model.group import Group, is_launch_hook
from cfnlint_asg.model.limits.names import name_among
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE

SOURCE = USER_GUIDE + "instance-lifecycle-policy.html"


@rule(
    "W9925",
    source=SOURCE,
    evidence=Evidence.DOCUMENTED,
    fix_takes_away=True,
    graded=True,
    needs="TerminateHookAbandon",
)
def retention_without_termination_hook(group: Group) -> Findings:
    trigger = group.properties["InstanceLifecyclePolicy"]["RetentionTriggers"]["TerminateHookAbandon"]
    if name_among(trigger, "retain") and _lacks_terminating_hook(group):
        yield Finding(
            at=trigger,
            problem="retains instances whose terminating hook is abandoned but has no such hook, so none is "
            "ever retained",
            fix="Add a terminating hook, or remove InstanceLifecyclePolicy",
            is_milder=is_handed_out(group, group.name),
        )


def _lacks_terminating_hook(group: Group) -> bool:
    listed = group.inline_hooks.items()
    return (
        listed is not None
        and not any(map(_may_be_terminating, listed))
        and group.standalone_hooks.any(lambda hook: _may_be_terminating(hook.properties)) is False
        and group.capacity_providers.any() is False
        and not group.template.of_type("AWS::CodeDeploy::DeploymentGroup")
    )


def _may_be_terminating(hook: Value) -> bool:
    return not is_launch_hook(hook)
