"""A lifecycle hook's role and notification target do not go together.

AWS documents three conditions:

- A hook that notifies an SNS topic or an SQS queue needs `RoleARN`.
- `RoleARN` is valid only with a target. A hook that works through EventBridge has neither.
- The hooks in a group's `LifecycleHookSpecificationList` that give a target or a role must give the same one.

The first two hold for standalone hooks too, wherever their group is defined. The rule is quiet for a Lambda
function as the target, and for a target of unknown kind, which may be one.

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
      RoleARN: arn:aws:iam::111122223333:role/publish
```

## When to ignore it

When the hook already exists with a role, which the API lets an update leave out. The template still cannot
create a new stack.
"""

from cfnlint_asg.model.attachments import LifecycleHook
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.hook_targets import HookTarget, first_disagreement
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule("E9574", source=USER_GUIDE + "lifecycle-hooks.html", evidence=Evidence.DOCUMENTED, defers_to_host=True)
def hook_role_and_target(owner: Group | LifecycleHook) -> Findings:
    listed = owner.inline_hooks if isinstance(owner, Group) else None
    subject = "has a hook that " if listed else ""
    for target in map(HookTarget, listed.each() if listed else [owner.properties]):
        if kind := target.lacking_role:
            problem = f"{subject}notifies {kind} without a RoleARN, so AWS rejects the hook"
            yield Finding(target.arn, problem, "Add a role that lets Auto Scaling publish to it")
        elif target.has_idle_role:
            problem = f"{subject}sets RoleARN without a NotificationTargetARN, so AWS rejects the hook"
            yield Finding(target.role, problem, "Add the topic or queue, or remove the role")
    if listed and (later := first_disagreement(listed)):
        problem = f"lists hooks that differ in {later.name}, so AWS rejects the group"
        yield Finding(later, problem, "Use the same one, or make this an AWS::AutoScaling::LifecycleHook")
