"""A lifecycle hook's role cannot publish to its target.

Auto Scaling sends a test message when the hook is created, and refuses the hook with "Unable to publish test
message to notification target" if that fails. The role must trust `autoscaling.amazonaws.com`, and allow
`sns:Publish` on the topic or `sqs:SendMessage` on the queue. The managed policy
`AutoScalingNotificationAccessRole` allows both. Users have met the refusal with a role that
[did not trust Auto Scaling](https://github.com/hashicorp/terraform/issues/8159), and with one that
[had no policy yet](https://github.com/aws/aws-cdk/issues/1212).

The rule is quiet about permissions if a policy of the role is unknown, or if a topic or queue policy in the
template may admit it. A target from elsewhere may have such a policy, so there the finding is a warning,
W9984.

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

When the role and the hook exist already, and something outside the template has given the role a policy.
"""

from cfnlint_asg.model.access.roles import resource_policy_may_allow
from cfnlint_asg.model.attachments import LifecycleHook
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.access._shared import publishers_of

_OUTCOME = "so the test message fails and AWS rejects the hook"


@rule(
    "E9984",
    source="https://github.com/hashicorp/terraform/issues/8159",
    evidence=Evidence.REPORTED,
    graded=True,
    needs="AWS::IAM::Role NotificationTargetARN RoleARN",
)
def hook_role_cannot_publish(owner: Group | LifecycleHook) -> Findings:
    template = owner.template
    for hook, role, action in publishers_of(owner):
        target = hook["NotificationTargetARN"]
        if role.trusts("autoscaling") is False:
            yield Finding(
                at=hook["RoleARN"],
                problem=f"notifies through {role.name}, which does not trust Auto Scaling, {_OUTCOME}",
                fix=f"Allow sts:AssumeRole for the service autoscaling.amazonaws.com in {role.name}",
            )
        elif action and role.grants(action, target).are_lacking:
            if resource_policy_may_allow(template, action):
                continue
            name = target.target or ""
            yield Finding(
                at=hook["RoleARN"],
                problem=f"notifies through {role.name}, which lacks {action} on the target, {_OUTCOME}",
                fix=f"Allow {action} on it in a policy of {role.name}",
                is_milder=name not in template.resources or template.is_borrowed(name),
            )
