"""A lifecycle hook does not wait for the policy that lets its role publish.

Auto Scaling sends a test message through the role when the hook is created. A policy that is a resource of
its own may not be attached by then, and the stack fails with "Unable to publish test message to notification
target". For a hook that is listed in its group, the group has to wait for the policy.

The rule is quiet if the role's own policies, or a topic or queue policy in the template, may allow the
message.

## Failing

```yaml
Resources:
  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement: {Effect: Allow, Principal: {Service: autoscaling.amazonaws.com}, Action: "sts:AssumeRole"}
  Policy:
    Type: AWS::IAM::Policy
    Properties:
      PolicyName: main
      Roles: [!Ref Role]
      PolicyDocument:
        Statement: {Effect: Allow, Action: "sns:Publish", Resource: "*"}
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
     Type: AWS::AutoScaling::LifecycleHook
+    DependsOn: Policy
     Properties:
```

## When to ignore it

When the hook follows a group that takes minutes to create. An update that adds both still runs the race.
"""

from cfnlint_asg.model.access.roles import resource_policy_may_allow
from cfnlint_asg.model.attachments import LifecycleHook
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.access._shared import could_wait_for, order_fix, publishers_of, waits_for_none


@rule(
    "W9985",
    source="https://github.com/aws/aws-cdk/issues/1212",
    evidence=Evidence.REPORTED,
    needs="AWS::IAM::Policy|AWS::IAM::ManagedPolicy|AWS::IAM::RolePolicy NotificationTargetARN RoleARN",
)
def hook_created_before_role_policy(owner: Group | LifecycleHook) -> Findings:
    for hook, role, action in publishers_of(owner):
        if action is None or resource_policy_may_allow(owner.template, action):
            continue
        separate = role.grants(action, hook["NotificationTargetARN"]).separate
        policy = next((name for name, allows in separate.items() if allows), None)
        if policy and waits_for_none(owner, separate):
            moved = f"Allow {action} in the Policies of {role.name}"
            yield Finding(
                at=hook["RoleARN"],
                problem=f"does not wait for {policy}, which gives {role.name} {action}, "
                "so the hook's test message may be denied and fail the stack",
                fix=order_fix(owner, policy) if could_wait_for(owner, policy) else moved,
            )
            return  # the hooks of one group share their role
