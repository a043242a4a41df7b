"""A lifecycle hook's role does not match its notification target.

AWS documents three requirements for the role and the notification target of a lifecycle hook:

- A hook that notifies an SNS topic or an SQS queue needs a `RoleARN`.
- `RoleARN` is valid only with a topic or a queue. A hook that works through EventBridge has neither a role
  nor a target, and a hook that invokes a Lambda function has no role.
- All hooks in a group's `LifecycleHookSpecificationList` that have a target or a role must have the same
  target and the same role.

The rule also checks the role of each separate `AWS::AutoScaling::LifecycleHook` resource, even if the hook's
group is defined outside the template. A hook is not reported if the template does not show what kind of
resource its notification target is.

The authors of [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw deployments fail for a
hook that had a role but no notification target, and for a hook that had a role and a Lambda function as its
target.

## Failing

```yaml
Resources:
  Topic:
    Type: AWS::SNS::Topic
  Drain:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      NotificationTargetARN: !Ref Topic
```

## Passing

```diff
       NotificationTargetARN: !Ref Topic
+      RoleARN: arn:aws:iam::111122223333:role/publish
```

## When to ignore it

Ignore an error about a missing `RoleARN` when the deployed lifecycle hook already has a role, because the
Auto Scaling API allows an update of the hook to leave the role out. A template without the role still cannot
create a new stack.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.arns import certainly_differ, service_of
from cfnlint_asg.model.attachments import HOOK_KEYS, LifecycleHook
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.property_limits.invalid_values_as_unknown import unless_misspelt
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE

_NEED_A_ROLE = {"sns": "an SNS topic", "sqs": "an SQS queue"}


class _HookNotificationSettings:
    """The notification target and role of a lifecycle hook, either a resource or listed in the group."""

    def __init__(self, settings: Value) -> None:
        self.settings = settings

    @property
    def arn(self) -> Value:
        return unless_misspelt(self.settings, "NotificationTargetARN", HOOK_KEYS)

    @property
    def role(self) -> Value:
        return unless_misspelt(self.settings, "RoleARN", HOOK_KEYS)

    @property
    def lacking_role(self) -> str | None:
        """Describe the target if it needs a role and the hook has none."""
        return _NEED_A_ROLE.get(service_of(self.arn) or "") if self.role.absent else None

    @property
    def has_role(self) -> bool:
        return self.role.present and self.role.text != ""


@rule(
    "E9574",
    source=USER_GUIDE + "lifecycle-hooks.html",
    evidence=Evidence.DOCUMENTED,
    defers_to_cfn_lint=True,
    fix_removes_setting=True,
    needs="NotificationTargetARN|RoleARN",
)
def hook_role_and_target_mismatch(owner: Group | LifecycleHook) -> Findings:
    listed = owner.inline_hooks if isinstance(owner, Group) else None
    subject = "has a hook that " if listed else ""
    for target in map(_HookNotificationSettings, listed.each() if listed else [owner.properties]):
        if kind := target.lacking_role:
            problem = f"{subject}notifies {kind} without a RoleARN, so AWS rejects the hook"
            yield Finding(target.arn, problem, "Add a role that lets Auto Scaling publish to it")
        elif target.has_role and target.arn.absent:
            problem = f"{subject}sets RoleARN without a NotificationTargetARN, so AWS rejects the hook"
            yield Finding(target.role, problem, "Add the topic or queue, or remove the role")
        elif target.has_role and service_of(target.arn) == "lambda":
            problem = f"{subject}sets RoleARN although it invokes a Lambda function, so AWS rejects the hook"
            fix = "Remove RoleARN, and let the group's service-linked role invoke the function"
            yield Finding(target.role, problem, fix)
    if listed and (later := _first_disagreement(listed)):
        problem = f"lists hooks that differ in {later.name}, so AWS rejects the group"
        yield Finding(later, problem, "Use the same one, or make this an AWS::AutoScaling::LifecycleHook")


def _first_disagreement(hooks: Value) -> Value | None:
    """Return the first target or role that differs from that of an earlier hook in the list."""
    if not any(_HookNotificationSettings(hook).arn.present for hook in hooks.each()):
        return None
    targets = [_HookNotificationSettings(hook) for hook in hooks.items() or []]
    targets = [target for target in targets if target.arn.present and service_of(target.arn) != "lambda"]
    for index, later in enumerate(targets):
        for earlier in targets[:index]:
            for mine, theirs in ((later.arn, earlier.arn), (later.role, earlier.role)):
                if certainly_differ(mine, theirs):
                    return mine
    return None
