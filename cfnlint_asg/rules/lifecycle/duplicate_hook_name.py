"""Two lifecycle hooks of one group have the same name.

Within `LifecycleHookSpecificationList`, the group fails with "Multiple lifecycle hooks found for name", as
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw.

Where one of the two is an `AWS::AutoScaling::LifecycleHook`, it is the warning W9922. A group knows a hook by
its name, and one call both creates and updates it, so the later hook is inferred to fail or to overwrite the
other. Under cfn-lint, two such resources are left to its own E3019.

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
      LifecycleHookSpecificationList:
        - LifecycleHookName: drain
          LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
        - LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
          LifecycleHookName: drain
```

## Passing

```diff
         - LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
-          LifecycleHookName: drain
+          LifecycleHookName: upload-logs
```

## When to ignore it

Ignore the twin, W9922, when your deployment tool always overrides the default that it names.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.attachments import LifecycleHook
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE

_KEY = "LifecycleHookName"
_FIX = "Give each hook a name of its own"


@rule(
    "E9922",
    source=USER_GUIDE + "lifecycle-hooks.html",
    evidence=Evidence.REPORTED,
    milder_evidence=Evidence.INFERRED,
    graded=True,
    needs="LifecycleHookName",
)
def duplicate_hook_name(owner: Group | LifecycleHook) -> Findings:
    if isinstance(owner, Group):
        seen = set()
        for name in _listed_names(owner):
            if name.identity in seen:
                yield Finding(name, "lists two hooks with the same name, so AWS rejects the group", _FIX)
            seen.add(name.identity)
    elif (name := owner.properties[_KEY]).present and name.text != "":
        yield from _standalone_clashes(owner, name)


def _listed_names(group: Group) -> Iterator[Value]:
    names = (hook[_KEY] for hook in group.inline_hooks.each(_KEY))
    return (name for name in names if name.present and name.text != "")


def _standalone_clashes(hook: LifecycleHook, name: Value) -> Findings:
    problem = "has the same name as {}, so the group cannot have both"
    group = hook.follow(Group, hook.group_name)
    if group and any(map(name.same_as, _listed_names(group))):
        yield Finding(name, problem.format(f"a hook that {group.name} lists"), _FIX, is_milder=True)
    for other in hook.earlier_siblings(lambda other: name.same_as(other.properties[_KEY])):
        # The name is the resource's primary identifier, which cfn-lint's E3019 compares.
        yield Finding(name, problem.format(other.name), _FIX, about_shape=True, is_milder=True)
