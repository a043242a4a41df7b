"""The script uses a package manager that the image does not have.

The command is not found, and what it should install is missing. This is common after a move to Amazon Linux
2023, which has no `amazon-linux-extras`, and
[the other way round](https://github.com/aws-samples/generative-bi-using-rag/issues/4).

| Image | Has |
|---|---|
| Amazon Linux 1 | `yum` |
| Amazon Linux 2 | `yum`, `amazon-linux-extras`, but no `dnf` |
| Amazon Linux 2023 | `dnf`, `yum` |
| Ubuntu, Debian | `apt`, `apt-get` |

It is an error where the group waits for signals and the failure keeps the script from signalling success:
under `-e`, or just before `cfn-signal -e $?`. Otherwise it is W9952.

The rule needs an image from a public parameter. It is quiet about a command under `if`, `case` or `||`, one
that an earlier step installs, and a script that tries the image's own manager for the same package.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.large
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            amazon-linux-extras install -y nginx1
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
       LaunchTemplateData:
-        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
+        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/amzn2-ami-hvm-x86_64-gp2}}"
         InstanceType: m6i.large
```

## When to ignore it

When you always override the image parameter with an image of another system.
"""

from cfnlint_asg.model.boot.commands import may_run
from cfnlint_asg.model.boot.startup import Startup, startups_that_may_run_on
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.boot._shared import NO_SIGNAL, needs_signals

SOURCE = "https://github.com/amazonlinux/amazon-linux-2023/issues/92"

# By the name of the `System`, the one to advise first.
_MANAGERS = {
    "AMAZON_LINUX_1": ("yum",),
    "AMAZON_LINUX_2": ("yum", "amazon-linux-extras"),
    "AMAZON_LINUX_2023": ("dnf", "yum"),
    "UBUNTU": ("apt-get", "apt"),
    "DEBIAN": ("apt-get", "apt"),
}
_ALL = ("amazon-linux-extras", "apt", "apt-get", "dnf", "yum")
_PROVIDERS = (*_ALL, "alias", "ln", "cp", "chmod")


@rule(
    "E9952",
    source=SOURCE,
    evidence=Evidence.REPORTED,
    graded=True,
    needs="UserData KnownImage ~apt|~yum|~dnf|~amazon-linux-extras",
)
def package_manager_not_on_image(group: Group) -> Findings:
    for startup in startups_that_may_run_on(group, lambda image: image.system.name in _MANAGERS):
        image = startup.image if _may_run_foreign(startup) else None
        if not image or not (own := _MANAGERS.get(image.system.name)):
            continue
        sequence = startup.sequence
        foreign = [name for name in _ALL if name not in own and not _is_provided(startup, name)]
        steps = [step for step in sequence.of(*foreign) if step.flow.is_certain and not step.flow.is_tested]
        fatal = [step for step in steps[:20] if sequence.failure_spoils_signal(step) and needs_signals(group)]
        tries_both = _packages(startup, foreign) & _packages(startup, list(own))
        for step in (fatal or [one for one in steps if one.flow.is_fatal or not tries_both])[:1]:
            yield Finding(
                at=step.at,
                text_line=step.text_line,
                problem=f"runs {step.program}, which {image.system.value} does not have, so the command "
                f"is not found{NO_SIGNAL if fatal else ''}",
                fix=f"On this image use {own[0]} throughout, with its package names; or change the image",
                is_milder=not fatal,
            )


def _may_run_foreign(startup: Startup) -> bool:
    """Whether the scripts count on a manager that one of the source's images lacks."""
    names = [name for name in _ALL if _may_lack(startup, name)]
    steps = startup.sequence.of(*names) if may_run(startup.group, *names) else ()
    return any(step.flow.is_certain and not step.flow.is_tested for step in steps)


def _may_lack(startup: Startup, manager: str) -> bool:
    return startup.may_run_on(lambda image: manager not in _MANAGERS.get(image.system.name, _ALL))


def _is_provided(startup: Startup, program: str) -> bool:
    arguments = (one for step in startup.sequence.of(*_PROVIDERS) for one in step.arguments)
    is_named = any(one.partition("=")[0].rpartition("/")[2] == program for one in arguments)
    return is_named or startup.sequence.lists_package(program)


def _packages(startup: Startup, managers: list[str]) -> set[str]:
    installs = (step.arguments for step in startup.sequence.of(*managers) if "install" in step.arguments)
    return {one for arguments in installs for one in arguments if one[:1] != "-"} - {"install"}
