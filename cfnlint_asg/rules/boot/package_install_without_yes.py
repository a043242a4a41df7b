"""`yum` or `dnf` asks for a confirmation that nobody can give.

User data runs without a terminal. Without `-y`, the package manager takes that for a no: it installs or
updates nothing, and fails. AWS's guide says that user data cannot hold commands that need an answer.

The rule is quiet if the command is given its input, has arguments from a variable, or if the scripts set
`assumeyes`. `apt-get` asks only when a package has dependencies, which no template tells.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData:
          Fn::Base64: |
            #!/bin/bash
            dnf install nginx
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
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
             #!/bin/bash
-            dnf install nginx
+            dnf install -y nginx
   Web:
```

## When to ignore it

When the image's own configuration sets `assumeyes`, or already has the package.
"""

from cfnlint_asg.model.boot.commands import commands_of
from cfnlint_asg.model.boot.startup import startups_on_any_image
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.userdata.words import is_unknown

SOURCE = "https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/user-data.html"

_MANAGERS = ("yum", "dnf")
_ASKING = ("install", "update", "upgrade", "groupinstall", "localinstall")


@rule("W9956", source=SOURCE, evidence=Evidence.DOCUMENTED, needs="UserData ~yum|~dnf")
def package_install_without_yes(group: Group) -> Findings:
    if not any(_asks(found.arguments) for found in commands_of(group, *_MANAGERS)):
        return
    for sequence in (startup.sequence for startup in startups_on_any_image(group)):
        if sequence.count("assumeyes") > sequence.count("--assumeyes") or sequence.count("alias "):
            continue
        for step in sequence.of(*_MANAGERS):
            command = step.command
            is_answered = command.before == "|" or command.inputs or command.reads_file
            is_answered = is_answered or (step.flow.is_nested and any(sequence.of("yes")))
            if _asks(step.arguments) and not is_answered:
                yield Finding(
                    at=step.at,
                    text_line=step.text_line,
                    problem=f"runs {step.program} without -y, "
                    "so it gets no confirmation and installs nothing",
                    fix="Add -y",
                )


def _asks(arguments: list[str]) -> bool:
    options = [one for one in arguments if one.startswith("-")]
    answers = any(
        one.startswith(("--assume", "--help", "--downloadonly")) or (one[1:2] != "-" and "y" in one)
        for one in options
    )
    operands = [one for one in arguments if not one.startswith("-")]
    is_open = any(is_unknown(one[:1]) for one in arguments)
    return bool(operands) and operands[0] in _ASKING and not answers and not is_open
