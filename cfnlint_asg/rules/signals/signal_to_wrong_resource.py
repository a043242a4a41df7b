"""`cfn-signal` names a resource that does not exist or waits for nothing.

`--resource` takes the logical id of the resource that holds the policy: the group, not its launch template.
With any other id the group receives nothing, waits out its timeout, and fails. It often happens when a group
is renamed or a script is copied from another template.

The rule speaks only if every signal in the user data and the `AWS::CloudFormation::Init` metadata is lost in
this way. It is quiet if one of them goes to the group, to another resource that waits, to a wait condition's
URL or to another stack, or takes its stack or resource from a shell variable. It is also quiet if

- anything else in the template may signal, such as `aws cloudformation signal-resource` or a function;
- a script is given the stack and the group's id, or is run beside calls that only ever report failure;
- the id looks like a placeholder, such as `__GROUP__`;
- an include or a module may add resources.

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

If the image or a downloaded script sends the right signal, the deployment succeeds. The reported call is
still lost, so correct it or take it out.
"""

from typing import NamedTuple

from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.model.boot.scripts import Sighting, boot_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.policies.defaults import or_default
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.signals._senders import others_may_signal
from cfnlint_asg.rules.signals._waiting import fails_without_signals, timeout_of
from cfnlint_asg.rules.sources import SIGNAL_PAGE
from cfnlint_asg.userdata.programs import INTERPRETERS, invocation, program_of
from cfnlint_asg.userdata.words import SIGNAL, STACK, Command, has_word, is_unknown


class _LostSignal(NamedTuple):
    sighting: Sighting
    target: str
    target_exists: bool


@rule("E9540", source=SIGNAL_PAGE, evidence=Evidence.DOCUMENTED)
def signal_to_wrong_resource(group: Group) -> Findings:
    for sighting, target, exists in _lost_signals(group) if fails_without_signals(group) else ():
        why = "waits for no signal" if exists else "this stack does not create"
        yield Finding(
            at=sighting.at,
            text_line=sighting.text_line,
            problem=f"waits for signals but cfn-signal sends them to {quoted(target)}, which {why}, "
            f"so {timeout_of(group)}",
            fix=f"Pass --resource {group.name}",
        )


def _lost_signals(group: Group) -> list[_LostSignal]:
    """The group's signals, if every one of them is certainly lost and nothing else in sight may signal."""
    boot, lost = boot_of(group), []
    for sighting in boot.sightings(SIGNAL):
        target = _target(sighting)
        if target is None or target == group.name or not _takes_no_signal(group, target):
            return []
        lost.append(_LostSignal(sighting, target, bool(group.scenario.exists(target))))
    if not lost or not boot.shows_all_sources or others_may_signal(group):
        return []
    readings = [document.reading for document in boot.documents]
    if any(reading.may_signal_otherwise for reading in readings):
        return []
    readings += [found.reading for name in boot.init_owners for found in boot.init_documents(name, True)]
    readings += [document.reading for document in boot.user_data]
    commands = [command for reading in readings for command in reading.commands]
    if any(_hands_on(command, group.name) for command in commands):
        return []
    if all(signal.sighting.call.only_fails for signal in lost) and any(map(_runs_script, commands)):
        return []  # success is evidently left to that script
    return [] if _may_be_placeholders({signal.target for signal in lost}, group.name, commands) else lost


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


def _may_be_placeholders(targets: set[str], real_id: str, commands: list[Command]) -> bool:
    """Whether a command such as `sed` may put the real id in the place of one."""
    lines = [" ".join(word.text for word in command.words).partition(SIGNAL)[0] for command in commands]
    edits = [line for line in lines if any(editor in line.lower() for editor in ("sed ", "perl ", "replace"))]
    in_variable = any(line.rpartition("=")[2].strip() in targets for line in lines)
    return any(
        any(target in line for target in targets)
        or has_word(line, real_id)
        or (in_variable and is_unknown(line))
        for line in edits
    )


def _target(sighting: Sighting) -> str | None:
    """The logical id in this stack that the call names."""
    call = sighting.call
    if call.is_broken or not call.addresses_resource or call.options.get("--stack") != STACK:
        return None
    target = sighting.option("--resource") or ""
    is_name = target.isascii() and target.replace("-", "").replace("_", "").isalnum()
    is_placeholder = target.startswith("_") or ("_" in target and target.isupper())
    return target if is_name and not is_placeholder else None


def _takes_no_signal(group: Group, name: str) -> bool:
    exists = group.scenario.exists(name)
    if not exists:
        return exists is False
    kind = group.template.type_of(name)
    if kind == Group.TYPE:
        other = group.scenario.view(Group, name)
        waits = or_default(other.rolling_settings["WaitOnResourceSignals"])
        return other.node["CreationPolicy"].absent and waits.is_known(False)
    node = group.scenario.view(Resource, name).node
    return kind != "AWS::CloudFormation::WaitCondition" and node["CreationPolicy"].absent
