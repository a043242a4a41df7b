"""The instances call an action that their role does not allow.

AWS denies the call, and the script fails or goes on without it. Without `cloudformation:SignalResource` a
signal sent with the AWS CLI never arrives (`cfn-signal` needs no permission). Without
`autoscaling:CompleteLifecycleAction` a hook runs into its timeout, and heartbeats are an action of their own.

The rule knows what these need:

| Caller | Action |
|---|---|
| The AWS CLI, in user data or the metadata of `cfn-init` | That of the command, for about twenty services |
| `cfn-init`, downloading with a `roleName` | `s3:GetObject` |
| The ECS agent, once a script has given it a cluster | `ecs:RegisterContainerInstance` |

It reads inline, separate and managed policies, and knows the AWS managed policies that are usual on
instances. It looks at actions only, not at resources, conditions or denials.

It is quiet if a policy is unknown, if the role is an output or is passed to a nested stack or a custom
resource, and if the scripts set up other credentials. A bucket, queue, key or the like can admit the role by
a policy of its own, so a call on one that is not in the template is only advice, I9980.

## Failing

```yaml
Resources:
  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement: {Effect: Allow, Principal: {Service: ec2.amazonaws.com}, Action: "sts:AssumeRole"}
      Policies:
        - PolicyName: main
          PolicyDocument:
            Statement: {Effect: Allow, Action: "ec2:DescribeTags", Resource: "*"}
  Profile:
    Type: AWS::IAM::InstanceProfile
    Properties:
      Roles: [!Ref Role]
  Servers:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        IamInstanceProfile: {Arn: !GetAtt Profile.Arn}
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            id=$(cloud-init query instance_id)
            aws ec2 create-tags --region ${AWS::Region} --resources "$id" --tags Key=State,Value=up
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Servers, Version: !GetAtt Servers.LatestVersionNumber}
```

## Passing

```diff
           PolicyDocument:
-            Statement: {Effect: Allow, Action: "ec2:DescribeTags", Resource: "*"}
+            Statement: {Effect: Allow, Action: "ec2:*Tags", Resource: "*"}
   Profile:
```

## When to ignore it

When something outside the template attaches a policy to the role, or the call is never reached.
"""

from cfnlint_asg.model.access.needs import needs_of
from cfnlint_asg.model.access.roles import resource_policy_may_allow, role_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

# Where a resource can have a policy of its own.
_SHAREABLE = ("dynamodb", "ecr", "events", "kms", "lambda", "s3", "secretsmanager", "sns", "sqs")
_ON_NO_RESOURCE = "ecr:GetAuthorizationToken"


@rule(
    "W9980",
    source="https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles_use_switch-role-ec2.html",
    evidence=Evidence.DOCUMENTED,
    graded=True,
    needs="AWS::IAM::Role IamInstanceProfile UserData",
)
def action_not_allowed_by_role(group: Group) -> Findings:
    for need in group.independently(needs_of(group)):
        action, role = need.action, role_of(need.source)
        if not (action and role and role.grants(action).are_lacking):
            continue
        # A script often tests the parameter that also decides on the permission.
        if not need.is_certain and role.is_ever_granted(action):
            continue
        is_shareable = action.partition(":")[0] in _SHAREABLE and action != _ON_NO_RESOURCE
        if not (is_shareable and resource_policy_may_allow(group.template, action)):
            yield Finding(
                at=need.at,
                problem=f"has instances on which {need.caller.value} needs {action}, which no policy of "
                f"their role {role.name} allows, so the call is denied",
                fix=f"Allow {action} in a policy of {role.name}",
                text_line=need.text_line,
                is_milder=is_shareable and not need.is_on_own_resource,
                items=[action],
            )
