"""`cfn-init` is configured to download with a role that the instances do not have.

The `roleName` in `AWS::CloudFormation::Authentication` must be the name of the role in the instance profile,
and a profile contains only one role. `cfn-init` has no credentials for any other role, so the download fails.
The download also fails if `roleName` is the name of the instance profile or the ARN of the role.

The rule checks only the `AWS::CloudFormation::Authentication` entries that are used to download a file or a
source.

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
            Statement: {Effect: Allow, Action: "s3:GetObject", Resource: "*"}
  Profile:
    Type: AWS::IAM::InstanceProfile
    Properties:
      Roles: [!Ref Role]
  Servers:
    Type: AWS::EC2::LaunchTemplate
    Metadata:
      AWS::CloudFormation::Authentication:
        Assets: {type: S3, roleName: !Ref Profile, buckets: [assets]}
      AWS::CloudFormation::Init:
        config:
          sources: {/srv/web: "https://assets.s3.amazonaws.com/web.zip"}
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        IamInstanceProfile: {Arn: !GetAtt Profile.Arn}
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            /opt/aws/bin/cfn-init --stack ${AWS::StackName} --resource Servers --region ${AWS::Region}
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
       AWS::CloudFormation::Authentication:
-        Assets: {type: S3, roleName: !Ref Profile, buckets: [assets]}
+        Assets: {type: S3, roleName: !Ref Role, buckets: [assets]}
       AWS::CloudFormation::Init:
```

## When to ignore it

Ignore the finding if `cfn-init` never runs the part of the `AWS::CloudFormation::Init` metadata that contains
the download.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.arns import starts_as_arn
from cfnlint_asg.model.boot.boot_scripts import boot_scripts_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.iam.boot_script_permissions import cfn_init_downloads
from cfnlint_asg.model.iam.instance_role_permissions import IamRole, InstanceProfile, role_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE


@rule(
    "W9989",
    source=TEMPLATE_REFERENCE + "aws-resource-authentication.html",
    evidence=Evidence.DOCUMENTED,
    needs="AWS::CloudFormation::Authentication roleName AWS::IAM::Role",
)
def cfn_init_download_with_wrong_role(group: Group) -> Findings:
    sources = boot_scripts_of(group).sources
    if len(sources) != 1 or not (role := role_of(sources[0])):
        return
    for given, _ in cfn_init_downloads(group):
        if _is_not_name_of(role, given):
            yield Finding(
                at=given,
                problem=f"has cfn-init download with a roleName that is not the name of {role.name}, "
                "the role of its instances, so the download fails",
                fix=f"Use the name of {role.name}",
            )


def _is_not_name_of(role: IamRole, given: Value) -> bool:
    name, kind = role.properties["RoleName"], role.template.type_of(given.target)
    if kind == IamRole.TYPE:
        return given.reference != role.name
    if kind == InstanceProfile.TYPE:  # The profile may have the same name as the role.
        return name.absent or "InstanceProfileName" not in role.template.properties_of(given.target or "")
    if given.is_literal and (name.absent or name.is_literal):
        return str(given.text).lower() != (name.text or "").lower()
    return starts_as_arn(given)
