"""Two lifecycle hooks of one group have the same name.

If two hooks in a group's `LifecycleHookSpecificationList` have the same name, the group fails with "Multiple
lifecycle hooks found for name". The authors of
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw this error.

If one of two hooks with the same name is a separate `AWS::AutoScaling::LifecycleHook` resource, the rule
reports the warning W9922. A group identifies a hook by its name, and the same API call both creates and
updates a hook. From this, the rule infers that the later hook either fails or overwrites the earlier hook.

When the rule runs inside cfn-lint, it does not report two separate `AWS::AutoScaling::LifecycleHook`
resources with the same name, because cfn-lint's own rule E3019 reports them.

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

If two hooks have the same name only because of a parameter's default value, the finding is the warning W9922.
Ignore that warning when your deployment tool always overrides the default.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value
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
    less_severe_evidence=Evidence.INFERRED,
    has_less_severe_cases=True,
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
        yield Finding(name, problem.format(f"a hook that {group.name} lists"), _FIX, is_less_severe=True)
    for other in hook.earlier_conflicts(lambda other: name.same_as(other.properties[_KEY])):
        # The name is the resource's primary identifier, which cfn-lint's E3019 compares.
        yield Finding(name, problem.format(other.name), _FIX, about_shape=True, is_less_severe=True)
