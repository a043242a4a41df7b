"""The script ends, reboots or runs for ever before it signals.

User data runs once, from top to bottom. The script never reaches `cfn-signal` after an unconditional `exit`,
or after a command that does not return, such as `tail -f` or a server that runs in the foreground. A `reboot`
ends the script within moments and the script is not resumed, so the signal is sent only if it is faster than
the shutdown. Without the signal, the deployment fails when its timeout expires. This behaviour is inferred
from how the shell and cloud-init work.

The rule applies if the group waits for signals, and every `cfn-signal` call comes after a command that exits,
reboots or never returns. It does not report such a command under `if` or `&&`, in the background or under
`timeout`. It also does not report a `shutdown` with a delay.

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

Ignore the finding if the reported command does return, because it fails or is stopped on purpose. Also ignore
the finding if the image runs its user data at every boot.
"""

from cfnlint_asg.model.boot.instance_boot_sequence import boot_sequences
from cfnlint_asg.model.boot.script_command_search import BootCommand
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._required_signal_detection import needs_signals
from cfnlint_asg.rules.sources import SIGNAL_PAGE

# Every command that `_stops_script` accepts contains one of these words.
_WORDS = ("reboot", "shutdown", "exit", "tail", "journalctl", "infinity", "server", "daemon", "foreground")


@rule(
    "W9954",
    source=SIGNAL_PAGE,
    evidence=Evidence.INFERRED,
    needs="UserData ResourceSignal|WaitOnResourceSignals",
)
def script_never_reaches_signal(group: Group) -> Findings:
    for sequence in boot_sequences(group) if needs_signals(group) else ():
        for step in sequence.find_steps(_WORDS, _stops_script, lambda one: one.blocks_script):
            if step.flow.is_inlined:
                continue
            if not sequence.signals_only_after(step, counting_traps=_never_returns(step)):
                continue
            if _never_returns(step):
                what, fix = "runs a command that never returns", "Run it as a service, or in the background"
            elif _reboots(step) and not sequence.mentions("always"):  # cloud-init can rerun it at every boot
                what = "reboots, which ends its user data,"
                fix = "Signal first, or from a unit that runs after the reboot"
            elif _exits_before_helper_call(step) and not step.flow.is_nested:
                what, fix = "exits from its user data", "Move the exit behind cfn-signal"
            else:
                continue
            verb = "may" if _reboots(step) else "will"
            problem = f"{what} before it calls cfn-signal, so the signal {verb} not come"
            yield Finding(step.at, problem, fix, text_line=step.text_line)
            break


def _stops_script(found: BootCommand) -> bool:
    return _never_returns(found) or _reboots(found) or _exits_before_helper_call(found)


def _never_returns(found: BootCommand) -> bool:
    program = found.program
    if found.command.after == "|":
        return False  # The command ends when the reader of the pipe exits.
    if program in ("tail", "journalctl"):
        return not {"-f", "-F", "--follow"}.isdisjoint(found.arguments) and "--pid" not in found.text
    if program.startswith("python"):
        return found.arguments[:2] in (["-m", "http.server"], ["-m", "SimpleHTTPServer"])
    return (
        (program == "sleep" and found.arguments == ["infinity"])
        or (program == "nginx" and "daemon off" in found.text and "-t" not in found.arguments)
        or (program in ("httpd", "apachectl", "apache2ctl") and "foreground" in found.text)
    )


def _reboots(found: BootCommand) -> bool:
    if found.program == "shutdown":
        return bool({"-r", "--reboot"} & {*found.arguments} and {"now", "+0"} & {*found.arguments})
    if found.program == "systemctl":
        verb = next((one for one in found.arguments if not one.startswith("-")), None)
        return verb == "reboot" and "--when" not in found.text
    return found.program == "reboot"


def _exits_before_helper_call(found: BootCommand) -> bool:
    """Look only at the script with the `exit`, because the other parts of multipart user data still run."""
    if found.program != "exit":
        return False
    later = found.script.commands[found.script.commands.index(found.command) :]
    return any(call.command in later for call in found.document.parsed.calls)
