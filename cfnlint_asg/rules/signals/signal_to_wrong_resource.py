"""`cfn-signal` sends the group's signal elsewhere.

`--resource` takes the logical id of the resource that holds the policy: the group, not its launch template.
With any other id the group receives nothing, waits out its timeout, and fails. It often happens when a group
is renamed or a script is copied. [One report](https://github.com/aws/aws-cdk/issues/11959) quotes the error.

It is an error if every signal of success in the user data and the `AWS::CloudFormation::Init` metadata goes
to a resource that does not exist, to one that waits for nothing, or to another group, and nothing else in the
template may signal. It is a warning, W9540, if

- a call names a resource that can never take a signal, but the group may get one in another way: from another
  call, a script that is run or given its id, `aws cloudformation signal-resource` or a function;
- success goes to the group, and failure only to another group;
- the signals go only to a wait condition or to an instance, and no script runs that the template leaves out.

The rule is quiet about a call that goes to another stack, takes its stack or resource from a shell variable,
or has an id that looks like a placeholder, such as `__GROUP__`; and if an include or a module may add
resources.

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
            cfn-signal -e $? --stack ${AWS::StackName} --resource Launch --region ${AWS::Region}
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
-            cfn-signal -e $? --stack ${AWS::StackName} --resource Launch --region ${AWS::Region}
+            cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
   Web:
```

## When to ignore it

If the image or a downloaded script sends the right signal, the deployment succeeds. A call to a resource that
takes no signal is still lost, so correct it or take it out.
"""

from enum import Enum
from typing import NamedTuple

from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.model.boot.scripts import Sighting, boot_of
from cfnlint_asg.model.boot.wait_handles import WAIT_CONDITION_TYPE, handle_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.policies.defaults import or_default
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.signals._senders import others_may_signal, shares_source
from cfnlint_asg.rules.signals._shared import logical_id_in, may_be_placeholders
from cfnlint_asg.rules.signals._waiting import timeout_of
from cfnlint_asg.rules.sources import SIGNAL_PAGE
from cfnlint_asg.userdata.programs import INTERPRETERS, inline_script, invocation, program_of
from cfnlint_asg.userdata.words import SIGNAL, STACK, Command, Dialect


class _Receiver(Enum):
    """What a signal goes to, as the end of a clause."""

    GROUP = "the group itself"
    MISSING = "which this stack does not create"
    DEAF = "which waits for no signal"
    SIBLING = "which is another group"
    WAITER = "which has a wait of its own"


class _Signal(NamedTuple):
    sighting: Sighting
    target: str
    receiver: _Receiver | None
    """None if the template does not tell."""

    @property
    def only_fails(self) -> bool:
        return self.sighting.call.only_fails

    @property
    def goes_astray(self) -> bool:
        return self.receiver not in (_Receiver.GROUP, None)


@rule(
    "E9540",
    source=SIGNAL_PAGE,
    evidence=Evidence.DOCUMENTED,
    graded=True,
    needs="ResourceSignal|WaitOnResourceSignals UserData|AWS::CloudFormation::Init",
)
def signal_to_wrong_resource(group: Group) -> Findings:
    if not group.fails_without_signals or not group.template.shows_all_resources:
        return
    signals = [_signal(group, sighting) for sighting in boot_of(group).sightings(SIGNAL)]
    astray = [signal for signal in signals if signal.goes_astray]
    commands = boot_of(group).all_commands() if astray else []
    if not astray or may_be_placeholders({signal.target for signal in astray}, group.name, commands):
        return
    if not _gets_no_success(group, signals, commands):
        for signal in astray:
            if _never_takes_signals(group, signal) or _is_failure_for_sibling(group, signal, signals):
                yield _finding(group, signal, "so this call does not reach the group", is_milder=True)
        return
    # A wait condition or an instance may be meant, with the group's own signal left to the image.
    is_for_others = all(signal.receiver is _Receiver.WAITER for signal in astray)
    meant = [signal for signal in astray if signal.receiver is not _Receiver.WAITER]
    if meant and _runs_unseen_script(commands):
        outcome = "so this call does not reach the group"
        yield from (_finding(group, signal, outcome, is_milder=True) for signal in meant)
    elif not is_for_others:
        is_doubtful = len(meant) < len(astray)
        yield from (_finding(group, signal, f"so {timeout_of(group)}", is_doubtful) for signal in meant)
    elif not any(map(_runs_script, commands)):
        last = next((signal for signal in reversed(astray) if not signal.only_fails), astray[-1])
        yield _finding(group, last, f"so {timeout_of(group)}", is_milder=True)


def _finding(group: Group, signal: _Signal, outcome: str, is_milder: bool) -> Finding:
    assert signal.receiver
    if signal.receiver is _Receiver.WAITER:
        fix = f"Add a call with --stack ${{AWS::StackName}} --resource {group.name} --region ${{AWS::Region}}"
    else:
        fix = f"Pass --resource {group.name}"
    return Finding(
        at=signal.sighting.at,
        text_line=signal.sighting.text_line,
        problem=f"waits for signals but cfn-signal sends them to {quoted(signal.target)}, "
        f"{signal.receiver.value}, {outcome}",
        fix=fix + (", in a launch template that only this group uses" if shares_source(group) else ""),
        is_milder=is_milder,
    )


def _gets_no_success(group: Group, signals: list[_Signal], commands: list[Command]) -> bool:
    """Whether nothing in sight may send the group a signal of success."""
    boot = boot_of(group)
    if not all(signal.goes_astray or signal.only_fails for signal in signals):
        return False
    if not boot.shows_all_sources or others_may_signal(group):
        return False
    if any(document.reading.may_signal_otherwise for document in boot.documents):
        return False
    if any(_hands_on(command, group.name) for command in commands):
        return False
    # Beside calls that only report failure, success is evidently left to a script.
    return not (all(signal.only_fails for signal in signals) and any(map(_runs_script, commands)))


def _never_takes_signals(group: Group, signal: _Signal) -> bool:
    """In no deployment: a script may well call on a resource that waits, or exists, only in some."""
    written = group.template.resources.get(signal.target)
    if written is None or signal.receiver is not _Receiver.DEAF:
        return written is None
    return written["Type"] != Group.TYPE and "CreationPolicy" not in written


def _is_failure_for_sibling(group: Group, signal: _Signal, signals: list[_Signal]) -> bool:
    if not signal.only_fails or group.template.type_of(signal.target) != Group.TYPE:
        return False
    own = [other for other in signals if other.receiver is _Receiver.GROUP]
    is_deliberate = any(other.target == signal.target and not other.only_fails for other in signals)
    return bool(own) and not (is_deliberate or any(other.only_fails for other in own))


def _hands_on(command: Command, name: str) -> bool:
    """Whether a script or a function is given the stack and the group, which is all it needs to signal."""
    values = [word.text.rpartition("=")[2] for word in command.words]
    if name not in values or STACK not in values:
        return False
    return not program_of(invocation(command)).startswith(("cfn-", "aws", "echo"))


def _runs_script(command: Command) -> bool:
    program = program_of(invocation(command))
    return program in (*INTERPRETERS, "source", ".") or program.endswith(
        (".sh", ".py", ".ps1", ".bat", ".cmd")
    )


def _runs_unseen_script(commands: list[Command]) -> bool:
    """Any that is not given as text, since it may send the right signal."""
    fed = {command.following for command in commands if command.inputs and command.after == "|"}
    return any(
        _runs_script(one) and not (one in fed or one.inputs or inline_script(invocation(one), Dialect.SHELL))
        for one in commands
    )


def _signal(group: Group, sighting: Sighting) -> _Signal:
    call = sighting.call
    if not call.is_broken and (handle := handle_of(sighting)):
        return _Signal(sighting, handle, None if "--resource" in call.options else _Receiver.WAITER)
    target = _target(sighting)
    return _Signal(sighting, target or "", _receiver(group, target) if target else None)


def _target(sighting: Sighting) -> str | None:
    """The logical id in this stack that the call names."""
    call = sighting.call
    if call.is_broken or not call.addresses_resource or call.options.get("--stack") != STACK:
        return None
    return logical_id_in(sighting.option("--resource"))


def _receiver(group: Group, name: str) -> _Receiver | None:
    if name == group.name:
        return _Receiver.GROUP
    exists = group.scenario.exists(name)
    if not exists:
        return None if exists is None else _Receiver.MISSING
    kind, policy = group.template.type_of(name), group.scenario.view(Resource, name).node["CreationPolicy"]
    if kind == Group.TYPE:
        waits = or_default(group.scenario.view(Group, name).rolling_settings["WaitOnResourceSignals"])
        return _Receiver.DEAF if policy.absent and waits.is_known(False) else _Receiver.SIBLING
    return _Receiver.DEAF if kind != WAIT_CONDITION_TYPE and policy.absent else _Receiver.WAITER
