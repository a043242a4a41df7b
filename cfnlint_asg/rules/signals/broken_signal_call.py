"""A `cfn-signal` call cannot work as it is written.

To signal a group, `cfn-signal` needs `--stack` and `--resource`. A call that fails sends nothing, so
CloudFormation waits out its timeout and then fails the deployment. The rule reports a call that

- lacks `--stack` or `--resource`;
- uses `-s` or `-r` for them, as `cfn-init` does: to `cfn-signal` they mean `--success` and `--reason`;
- loses one of them, or `--region`, to a missing line continuation or a missing space;
- is on the `#!` line or among the arguments of `cfn-init`, because the items of an `Fn::Join` have no line
  breaks or YAML has folded the script.

It reads shell, PowerShell and batch scripts in user data and `AWS::CloudFormation::Init` metadata, where the
group waits for signals. It is quiet if the call signals a wait condition's URL, or if a variable or a
parameter may hold more arguments.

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
          Fn::Base64: !Sub |
            #!/bin/bash
            dnf install -y nginx
            cfn-signal -e $? -s ${AWS::StackName} -r Web --region ${AWS::Region}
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

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            dnf install -y nginx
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

## When to ignore it

Ignore it if `cfn-signal` on your image is a wrapper that adds the arguments itself.
"""

from cfnlint_asg.model.boot.scripts import boot_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import SIGNAL_PAGE
from cfnlint_asg.userdata.calls import Call
from cfnlint_asg.userdata.words import Dialect

_CONTINUATIONS = {Dialect.SHELL: "backslash", Dialect.POWERSHELL: "backtick", Dialect.BATCH: "caret"}
_LETTERS = {"-s": "--success", "-r": "--reason"}


@rule("W9541", source=SIGNAL_PAGE, evidence=Evidence.DOCUMENTED)
def broken_signal_call(group: Group) -> Findings:
    for found in boot_of(group).sightings() if group.waits_for_signals else ():
        if found.call.is_broken:
            problem, fix = _explain(found.call, group.name)
            yield Finding(found.at, f"waits for signals but {problem}", fix, text_line=found.text_line)


def _explain(call: Call, name: str) -> tuple[str, str]:
    if call.swallowed_by:
        return (
            f"its cfn-signal call is part of {call.swallowed_by}, so it never runs",
            "End each line with a line break",
        )
    lost = "so it works only in us-east-1" if call.missing == ["--region"] else "so it sends nothing"
    missing = " and ".join(option for option in call.missing if option != "--region") or "--region"
    values = {"--stack": "${AWS::StackName}", "--resource": name, "--region": "${AWS::Region}"}
    wanted = " ".join(f"{option} {values[option]}" for option in call.missing)
    if call.glued_option:
        return f"its cfn-signal call has no space before {call.glued_option}, {lost}", "Add the space"
    if call.is_cut_off:
        return (
            f"its cfn-signal call ends before {missing}, as the next line is not joined to it, {lost}",
            f"End the line with a {_CONTINUATIONS[call.dialect]} that has nothing after it",
        )
    if letters := call.misread_letters:
        meanings = " and ".join(f"{letter} as {_LETTERS[letter]}" for letter in letters)
        return f"cfn-signal reads {meanings}, {lost}", f"Pass {wanted} instead"
    return f"its cfn-signal call lacks {missing}, {lost}", f"Pass {wanted}"
