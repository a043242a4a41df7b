"""The instances call AWS, but have no instance profile.

The AWS CLI then ends with "Unable to locate credentials". The rule looks for the calls that
[W9980](W9980.md) knows: those of the CLI, downloads of `cfn-init` with a `roleName`, and the registration of
the ECS agent. `cfn-signal` and `cfn-init` themselves need no profile.

It is quiet if the scripts set up other credentials, and for calls with `--no-sign-request` or `--profile`.
An image of your own could hold credentials, so there the finding is advice, I9981, unless the call is a
signal or completes a lifecycle hook.

## Failing

```yaml
Resources:
  Servers:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.large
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
         InstanceType: m6i.large
+        IamInstanceProfile: {Name: web}
         UserData:
```

## When to ignore it

When the instances get their credentials in another way, or the call is never reached.
"""

from cfnlint_asg.cloudformation.syntax import objects_in, text_in
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.inputs.recognition import SOURCE_TYPES
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE

_SIGNS = ("aws ", "aws.exe", 'aws" ', "ecs", "cfn-init")


@rule(
    "W9981",
    source=USER_GUIDE + "us-iam-role.html",
    evidence=Evidence.DOCUMENTED,
    graded=True,
    needs="UserData",
)
def aws_call_without_instance_profile(group: Group) -> Findings:
    if not _may_call(group):
        return
    # Most groups never get here, and so do not pay for these.
    from cfnlint_asg.model.access.needs import COMPLETE_HOOK, needs_of
    from cfnlint_asg.model.access.roles import profile_setting
    from cfnlint_asg.model.boot.scripts import boot_of
    from cfnlint_asg.model.machine.image import public_image

    bare = [source for source in boot_of(group).sources if profile_setting(source).absent]
    needs = needs_of(group) if bare else []
    for source in bare:
        # A script often tests the parameter that also decides on the profile.
        is_optional = any(
            "IamInstanceProfile" in one for one in objects_in(group.template.resources[source.name])
        )
        own = [need for need in needs if need.source is source and (need.is_certain or not is_optional)]
        awaited = [need for need in own if need.action in (COMPLETE_HOOK, "cloudformation:SignalResource")]
        for need in (awaited or own)[:1]:
            yield Finding(
                at=need.at,
                problem=f"has instances on which {need.caller.value} needs {need.action or 'access to S3'}, "
                "but they have no instance profile, so the call fails for lack of credentials",
                fix=f"Give {source.name} an IamInstanceProfile whose role allows it",
                text_line=need.text_line,
                is_milder=not awaited and public_image(source.image) is None,
            )


def _may_call(group: Group) -> bool:
    return any(group.cached(_has_sign, group.template, kind) for kind in SOURCE_TYPES)


def _has_sign(template: Template, kind: str) -> bool:
    text = text_in([template.properties_of(name) for name in template.of_type(kind)])
    return any(sign in text for sign in _SIGNS)
