"""The script calls a CloudFormation helper that the image does not have.

`cfn-signal` and `cfn-init` come with the standard Amazon Linux images. Ubuntu and Debian lack them, and so do
the ECS-optimized images of [Amazon Linux 2](https://github.com/aws/containers-roadmap/issues/1368) and
[2023](https://github.com/amazonlinux/amazon-linux-2023/issues/768). The call ends with "No such file or
directory": the instance is not set up, or the group waits for its signal until the deployment fails.

The rule needs an image from a public parameter. It is quiet if `aws-cfn-bootstrap` is named before the call,
if code that the template does not show runs before it, and if the script tests for the helper or for the
system, or brings its own. It reports the first call. A `cfn-signal` for which nothing waits is only advice,
I9951.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ecs/optimized-ami/amazon-linux-2023/recommended/image_id}}"
        InstanceType: m6i.large
        IamInstanceProfile: {Name: hosts}
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            echo ECS_CLUSTER=shop >> /etc/ecs/ecs.config
            cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT15M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
```

## Passing

```diff
             echo ECS_CLUSTER=shop >> /etc/ecs/ecs.config
+            dnf install -y aws-cfn-bootstrap
             cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
```

## When to ignore it

When you always override the image parameter with an image that has the helpers.
"""

from typing import TYPE_CHECKING

from cfnlint_asg.model.boot.commands import may_run, names_any
from cfnlint_asg.model.boot.startup import Startup, startups_that_may_run_on
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.userdata.words import INIT, SIGNAL

if TYPE_CHECKING:
    from cfnlint_asg.model.machine.image import Image

SOURCE = "https://github.com/buildkite/elastic-ci-stack-for-aws/issues/5"

_PACKAGES = ("cfn-bootstrap", "cfn_bootstrap", "cfnbootstrap", "heat-cfntools")
_COPIERS = ("curl", "wget", "aws", "cp", "mv", "install")


@rule("W9951", source=SOURCE, evidence=Evidence.REPORTED, graded=True, needs="UserData KnownImage ~cfn-")
def helper_scripts_not_installed(group: Group) -> Findings:
    for startup in startups_that_may_run_on(group, _lacks_helpers):
        if not may_run(group, "cfn-") or _lists_package(startup) or startup.sequence.looks_for("cfn-"):
            continue
        sequence = startup.sequence
        calls = [step for step in sequence.of(INIT, SIGNAL) if len(step.arguments) > 1]
        calls = [
            step
            for step in calls
            if not sequence.may_prepare(step, *_PACKAGES) and not _is_written(startup, step.program)
        ]
        image = startup.image if calls else None
        if not image or not _lacks_helpers(image):
            continue
        is_ecs = image.purpose.name == "ECS"
        is_awaited = (
            group.waits_for_signals or "AWS::CloudFormation::WaitCondition" in group.template.names_by_type
        )
        for step in calls[:1]:
            owner = "the ECS-optimized image" if is_ecs else image.system.value
            yield Finding(
                at=step.at,
                text_line=step.text_line,
                problem=f"calls {step.program}, which {owner} does not have and nothing has installed, "
                "so the call fails",
                fix=f"On this image, install aws-cfn-bootstrap with {'yum' if is_ecs else 'pip'} first",
                is_milder=not is_awaited and all(one.program == SIGNAL for one in calls),
            )


def _lacks_helpers(image: "Image") -> bool:
    return image.has_helpers is False


def _lists_package(startup: Startup) -> bool:
    """In cloud-config. Unlike the sequence, this reads only the fragments that bear on it."""
    documents = (one for one in startup.user_data if names_any(startup.group, one, "packages", *_PACKAGES))
    return any(word in name for one in documents for name in one.reading.packages for word in _PACKAGES)


def _is_written(startup: Startup, helper: str) -> bool:
    """Whether the scripts bring a file of that name themselves."""
    sequence = startup.sequence
    files = [script.file or "" for document in sequence.documents for script in document.reading.scripts]
    files += (name for step in sequence.of(*_COPIERS) for name in (*step.arguments, *step.command.files))
    return any(name.endswith(f"/{helper}") for name in files)
