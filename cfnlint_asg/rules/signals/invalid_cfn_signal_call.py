"""A `cfn-signal` call cannot work as it is written.

To signal a group, `cfn-signal` needs `--stack` and `--resource`. A call that fails sends nothing, so
CloudFormation waits out its timeout and then fails the deployment. The rule reports a call that

- lacks `--stack` or `--resource`;
- uses `-s` or `-r` for them, as `cfn-init` does: to `cfn-signal` they mean `--success` and `--reason`;
- loses one of them, or `--region`, to a missing line continuation or a missing space;
- is on the `#!` line or among the arguments of `cfn-init`, because the items of an `Fn::Join` have no line
  breaks or YAML has folded the script;
- has an option that `cfn-signal` lacks, such as the `-v` of `cfn-init`;
- gives `--success` anything but `true` or `false`, or `--exit-code` no number, as PowerShell's `$?` does;
- has a stray word, or a wait condition's URL, beside `--resource`.

AWS documents the options. That the program exits on the last three is read from the source of
aws-cfn-bootstrap 2.0, which also takes `true` and `false` in lower case only.

It reads shell, PowerShell and batch scripts in user data and `AWS::CloudFormation::Init` metadata, where the
group waits for signals. A wait condition's URL needs no other argument, and nothing counts as missing if a
variable or a parameter may hold it.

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

```diff
             dnf install -y nginx
-            cfn-signal -e $? -s ${AWS::StackName} -r Web --region ${AWS::Region}
+            cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
   Web:
```

## When to ignore it

Ignore it if `cfn-signal` on your image is a wrapper that adds the arguments itself.
"""

from cfnlint_asg.model.boot.scripts import boot_of
from cfnlint_asg.model.boot.wait_handles import handle_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import SIGNAL_PAGE
from cfnlint_asg.userdata.calls import Call
from cfnlint_asg.userdata.refusals import BadArgument
from cfnlint_asg.userdata.words import SIGNAL, Dialect

_CONTINUATIONS = {Dialect.SHELL: "backslash", Dialect.POWERSHELL: "backtick", Dialect.BATCH: "caret"}
_LETTERS = {"-s": "--success", "-r": "--reason"}
_STATUS = {Dialect.SHELL: "$?", Dialect.POWERSHELL: "$LASTEXITCODE", Dialect.BATCH: "%ERRORLEVEL%"}
_INIT_OPTIONS = ("-v", "--verbose", "-c", "--configsets")


@rule(
    "W9541",
    source=SIGNAL_PAGE,
    evidence=Evidence.DOCUMENTED,
    needs="ResourceSignal|WaitOnResourceSignals UserData|AWS::CloudFormation::Init",
)
def invalid_cfn_signal_call(group: Group) -> Findings:
    for found in boot_of(group).sightings(SIGNAL) if group.waits_for_signals else ():
        if found.call.is_broken:
            problem, fix = _explain(found.call, group.name)
        elif "--resource" in found.call.options and handle_of(found):
            problem = (
                "its cfn-signal call has both a wait condition's URL and --resource, so it sends nothing"
            )
            fix = "Make two calls, one with the URL and one with --stack and --resource"
        else:
            continue
        yield Finding(
            found.at,
            f"waits for signals but {problem}",
            fix,
            text_line=found.text_line,
            items=found.call.missing,
        )


def _refusal(call: Call) -> tuple[str, str]:
    """What is wrong with the arguments, and the fix. The script's own words are not repeated."""
    status = _STATUS[call.dialect]
    if call.bad_argument is BadArgument.SUCCESS:
        return "takes only true or false for --success", f"Pass one of them in lower case, or -e {status}"
    if call.bad_argument is BadArgument.EXIT_CODE:
        return "takes only a number for --exit-code", f"Pass -e {status}"
    if call.bad_argument is BadArgument.OPERAND:
        return (
            "takes a word that follows no option for a URL, and refuses that beside --resource",
            "Quote values that hold spaces, give long options two dashes, and end the line after the call",
        )
    if option := next((name for name in call.unknown_options if name in _INIT_OPTIONS), None):
        return f"has no option {option}, unlike cfn-init", f"Take {option} out"
    return "is given an option that it does not have", "Check each option against cfn-signal --help"


def _explain(call: Call, name: str) -> tuple[str, str]:
    if call.swallowed_by:
        return (
            f"its cfn-signal call is part of {call.swallowed_by}, so it never runs",
            "End each line with a line break",
        )
    is_slip = call.is_incomplete and (call.glued_option or call.is_cut_off or call.misread_letters)
    is_misread = call.bad_argument is BadArgument.UNKNOWN_OPTION or not call.is_incomplete
    if call.bad_argument and is_misread and not is_slip:
        problem, fix = _refusal(call)
        return f"cfn-signal {problem}, so it sends nothing", fix
    lost = (
        "so it works only in us-east-1"
        if call.missing == ["--region"] and not call.bad_argument
        else "so it sends nothing"
    )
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
