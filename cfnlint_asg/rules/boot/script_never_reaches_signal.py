"""The script ends, reboots or runs for ever before it signals.

User data runs once, from top to bottom. `cfn-signal` is never reached after a plain `exit`, or after a
command that does not return, such as `tail -f` or a server in the foreground. A `reboot` ends the script
within moments and does not resume it, so the signal is sent only if it wins that race. The deployment fails
when its timeout runs out. That follows from how the shell and cloud-init work.

The rule applies where the group waits for signals, and every signal comes after such a step. It is quiet
about a step under `if` or `&&`, in the background or under `timeout`, and about a delayed `shutdown`.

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
            python3 -m http.server 80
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
             #!/bin/bash
-            python3 -m http.server 80
+            python3 -m http.server 80 &
             cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
```

## When to ignore it

When the command fails or is stopped on purpose, or the image runs its user data at every boot.
"""

from typing import TYPE_CHECKING

from cfnlint_asg.model.boot.commands import mentions
from cfnlint_asg.model.boot.startup import startups_on_any_image
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.boot._shared import needs_signals
from cfnlint_asg.rules.sources import SIGNAL_PAGE

if TYPE_CHECKING:
    from cfnlint_asg.model.boot.sequence import BootStep

_SIGNS = "reboot shutdown exit tail journalctl infinity http.server simplehttpserver daemon foreground"
_FOLLOW = {"-f", "-F", "--follow"}


@rule(
    "W9954",
    source=SIGNAL_PAGE,
    evidence=Evidence.INFERRED,
    needs="UserData ResourceSignal|WaitOnResourceSignals",
)
def script_never_reaches_signal(group: Group) -> Findings:
    if not needs_signals(group) or not mentions(group, *_SIGNS.split()):
        return
    for sequence in (startup.sequence for startup in startups_on_any_image(group)):
        for step in (step for step in sequence.steps if step.flow.is_certain and step.flow.is_awaited):
            if step.flow.is_unfolded:
                continue
            if _never_returns(step) and sequence.signals_only_after(step, counting_traps=True):
                what, fix = "runs a command that never returns", "Run it as a service, or in the background"
            elif _reboots(step) and sequence.signals_only_after(step) and not sequence.count("always"):
                what, fix = (
                    "reboots, which ends its user data,",
                    "Signal first, or from a unit that runs after the reboot",
                )
            elif _leaves(step) and sequence.signals_only_after(step):
                what, fix = "exits from its user data", "Move the exit behind cfn-signal"
            else:
                continue
            verb = "may" if _reboots(step) else "will"
            yield Finding(
                at=step.at,
                text_line=step.text_line,
                problem=f"{what} before it calls cfn-signal, so the signal {verb} not come",
                fix=fix,
            )
            break


def _never_returns(step: "BootStep") -> bool:
    program, arguments = step.program, step.arguments
    if step.command.after == "|":
        return False  # the reader may end it
    if program in ("tail", "journalctl"):
        return not _FOLLOW.isdisjoint(arguments) and "--pid" not in step.text
    if program.startswith("python"):
        return arguments[:2] in (["-m", "http.server"], ["-m", "SimpleHTTPServer"])
    return (
        (program == "sleep" and arguments == ["infinity"])
        or (program == "nginx" and "daemon off" in step.text and "-t" not in arguments)
        or (program in ("httpd", "apachectl", "apache2ctl") and "foreground" in step.text)
    )


def _reboots(step: "BootStep") -> bool:
    program, arguments = step.program, set(step.arguments)
    if program == "shutdown":
        return bool(arguments & {"-r", "--reboot"} and arguments & {"now", "+0"})
    verbs = [one for one in step.arguments if not one.startswith("-")][:1]
    is_now = "--when" not in step.text
    return program == "reboot" or (program == "systemctl" and verbs == ["reboot"] and is_now)


def _leaves(step: "BootStep") -> bool:
    """The other parts of multipart user data still run."""
    later = step.script.commands[step.script.commands.index(step.command) :] if step.program == "exit" else []
    return not step.flow.is_nested and any(call.command in later for call in step.document.reading.calls)
