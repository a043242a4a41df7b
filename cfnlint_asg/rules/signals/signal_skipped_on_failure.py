r"""A failed step ends the script before it can signal the failure.

Under `set -e` or `#!/bin/bash -e`, the shell exits at the first command that fails. A `cfn-signal -e $?`
after it is never reached, so it can only ever report success. The deployment still fails, but only after the
whole timeout, and its error says that no signal came. That follows from how the shell works.

The rule looks at the step just before the signal in a shell script of the user data. It is quiet if that step
is guarded by `||` or `if`, if `set +e` comes before it, or if a trap may signal.

Do not just turn `-e` off: a call that passes no `$?`, or that of another command, then reports a failed
step as a success.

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
            #!/bin/bash -e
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

## Passing

```diff
             #!/bin/bash -e
+            trap 'cfn-signal -e $? --stack ${AWS::StackName} --resource Web \
+              --region ${AWS::Region}' EXIT
             dnf install -y nginx
-            cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
   Web:
```

## When to ignore it

Ignore it if the timeout is short enough to wait for.
"""

from collections.abc import Iterator

from cfnlint_asg.model.boot.scripts import Sighting, boot_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._remedies import SIGNAL_ON_EXIT
from cfnlint_asg.rules.sources import SIGNAL_PAGE
from cfnlint_asg.userdata.calls import Call
from cfnlint_asg.userdata.documents import Document
from cfnlint_asg.userdata.main_flow import BRANCHING, NOT_STEPS, exits_on_error, split_functions
from cfnlint_asg.userdata.programs import invocation, program_of
from cfnlint_asg.userdata.reading import Reading
from cfnlint_asg.userdata.words import SIGNAL, Command, Nesting, Word


@rule(
    "I9546",
    source=SIGNAL_PAGE,
    evidence=Evidence.INFERRED,
    needs="ResourceSignal|WaitOnResourceSignals UserData",
)
def signal_skipped_on_failure(group: Group) -> Findings:
    for found in _skipped_signals(group) if group.waits_for_signals else ():
        yield Finding(
            at=found.at,
            text_line=found.text_line,
            problem="runs its user data with the shell's -e option, so a failed step exits before cfn-signal "
            "and the failure shows only after the whole timeout",
            fix=f"{SIGNAL_ON_EXIT}, in place of this call"
            if group.template.is_from_cdk
            else "Move the call into a trap on EXIT before the first step, and pass it -e $?",
        )


def _skipped_signals(group: Group) -> Iterator[Sighting]:
    boot = boot_of(group)
    for document in boot.user_data:
        for call in group.cached(_skipped_calls, document):
            yield boot.sighting(document, call)


def _skipped_calls(document: Document) -> list[Call]:
    if not document.names_helpers or document.reading.may_signal_otherwise:
        return []
    reading = document.reading
    return list(filter(None, (_skipped_call(reading, *script) for script in reading.shell_scripts)))


def _skipped_call(reading: Reading, shebang: str, commands: list[Command]) -> Call | None:
    calls = {call.command: call for call in reading.calls if call.helper == SIGNAL}
    main, functions = split_functions([found for found in commands if found.nesting is Nesting.PLAIN])
    signalling = {name: calls[found] for name, body in functions.items() for found in body if found in calls}
    handlers = [words for words in map(invocation, commands) if program_of(words) == "trap"]
    # Any signal outside the main flow may be a trap's, and so may whatever an unseen function does.
    if handlers and (calls.keys() - set(main) or not all(_is_harmless(trap, functions) for trap in handlers)):
        return None
    exits = [exits_on_error(shebang.split()[1:], False)]  # for each level of subshell
    fatal_step = False
    for command in main:
        words = invocation(command)
        program = program_of(words)
        exits = (exits + exits[-1:] * command.level)[: command.level + 1]
        call = calls.get(command) or signalling.get(program)
        if call and command.before != "||" and command.words[0].text not in BRANCHING:
            return call if fatal_step and command.before != "&&" and not call.is_broken else None
        if program == "set":
            exits[-1] = exits_on_error([word.text for word in words[1:]], exits[-1])
        elif command.words[0].text in BRANCHING or command.before == "||":
            fatal_step = False
        elif program not in NOT_STEPS:
            # A subshell that exits leaves its parent to carry on.
            fatal_step = exits[0] and exits[-1] and command.after in ("\n", ";")
    return None


def _is_harmless(trap: list[Word], functions: dict[str, list[Command]]) -> bool:
    first = "".join(word.text for word in trap[1:2]).strip().partition(" ")[0].lower()
    return first in functions or first in ("", "-", "rm", "echo", "logger", "kill", "exit")
