"""The role of the instance profile does not trust EC2.

If the trust policy of the instances' role does not allow `ec2.amazonaws.com`, the instances launch but get no
credentials, because EC2 cannot assume the role. The instance metadata service shows
`AssumeRoleUnauthorizedAccess`, and the AWS CLI only says "Unable to locate credentials". A common mistake is
to trust the service that the instances work for, such as `ecs.amazonaws.com`.

## Failing

```yaml
Resources:
  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement: {Effect: Allow, Principal: {Service: ecs.amazonaws.com}, Action: "sts:AssumeRole"}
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
       AssumeRolePolicyDocument:
-        Statement: {Effect: Allow, Principal: {Service: ecs.amazonaws.com}, Action: "sts:AssumeRole"}
+        Statement: {Effect: Allow, Principal: {Service: ec2.amazonaws.com}, Action: "sts:AssumeRole"}
   Profile:
```

## When to ignore it

Ignore the finding if the instances are meant to have no credentials. In that case they do not need an
instance profile either.
"""

from cfnlint_asg.model.boot.boot_scripts import boot_scripts_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.iam.instance_role_permissions import role_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule(
    "W9983",
    source="https://docs.aws.amazon.com/IAM/latest/UserGuide/troubleshoot_iam-ec2.html",
    evidence=Evidence.DOCUMENTED,
    needs="AWS::IAM::Role IamInstanceProfile",
)
def role_does_not_trust_ec2(group: Group) -> Findings:
    for role in map(role_of, boot_scripts_of(group).sources):
        if role and role.trusts("ec2") is False:
            yield Finding(
                at=role.trust_policy.key,
                problem=f"uses the role {role.name}, which does not trust EC2, so it gives no credentials",
                fix="Allow sts:AssumeRole for the service ec2.amazonaws.com",
            )
