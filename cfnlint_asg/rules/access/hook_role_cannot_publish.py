"""A lifecycle hook's role cannot publish to its target.

When a lifecycle hook is created, Auto Scaling sends a test message to the hook's target. If that fails, Auto
Scaling rejects the hook with "Unable to publish test message to notification target". The hook's role must
trust `autoscaling.amazonaws.com`, and must allow `sns:Publish` on the topic or `sqs:SendMessage` on the
queue. The managed policy `AutoScalingNotificationAccessRole` allows both actions. Users have reported this
error for a role that [did not trust Auto Scaling](https://github.com/hashicorp/terraform/issues/8159), and
for a role that [had no policy yet](https://github.com/aws/aws-cdk/issues/1212).

A missing permission to publish is not reported if one of the role's policies is unknown, or if a topic policy
or queue policy in the template may grant the permission. A topic or queue that is defined outside the
template may have such a policy, which the rule cannot read. For a hook with that target, the finding is
therefore only the warning W9984.

## Failing

```yaml
Resources:
  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement: {Effect: Allow, Principal: {Service: autoscaling.amazonaws.com}, Action: "sts:AssumeRole"}
      Policies:
        - PolicyName: main
          PolicyDocument:
            Statement: {Effect: Allow, Action: "sqs:SendMessage", Resource: "*"}
  Topic:
    Type: AWS::SNS::Topic
  Drain:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      NotificationTargetARN: !Ref Topic
      RoleARN: !GetAtt Role.Arn
```

## Passing

```diff
           PolicyDocument:
-            Statement: {Effect: Allow, Action: "sqs:SendMessage", Resource: "*"}
+            Statement: {Effect: Allow, Action: "sns:Publish", Resource: "*"}
   Topic:
```

## When to ignore it

Ignore the finding if the role and the hook already exist, and something outside the template has attached a
policy to the role.
"""

from cfnlint_asg.model.attachments import LifecycleHook
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.iam.instance_role_permissions import resource_policy_may_allow
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.access._hook_notification_roles import hooks_with_roles

_OUTCOME = "so the test message fails and AWS rejects the hook"


@rule(
    "E9984",
    source="https://github.com/hashicorp/terraform/issues/8159",
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    needs="AWS::IAM::Role NotificationTargetARN RoleARN",
)
def hook_role_cannot_publish(owner: Group | LifecycleHook) -> Findings:
    template = owner.template
    for hook, role, action in hooks_with_roles(owner):
        target = hook["NotificationTargetARN"]
        if role.trusts("autoscaling") is False:
            yield Finding(
                at=hook["RoleARN"],
                problem=f"notifies through {role.name}, which does not trust Auto Scaling, {_OUTCOME}",
                fix=f"Allow sts:AssumeRole for the service autoscaling.amazonaws.com in {role.name}",
            )
        elif action and role.grants(action, target).is_missing:
            if resource_policy_may_allow(template, action):
                continue
            name = target.target or ""
            yield Finding(
                at=hook["RoleARN"],
                problem=f"notifies through {role.name}, which lacks {action} on the target, {_OUTCOME}",
                fix=f"Allow {action} on it in a policy of {role.name}",
                is_less_severe=name not in template.resources or template.is_copied(name),
            )
