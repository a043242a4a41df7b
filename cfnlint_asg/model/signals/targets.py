"""Signals that are sent to a resource that cannot take them."""

from typing import NamedTuple

from cfnlint_asg.model.boot.scripts import Sighting, boot_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.model.signals.senders import others_may_signal
from cfnlint_asg.userdata.programs import INTERPRETERS, invocation, program_of
from cfnlint_asg.userdata.words import SIGNAL, STACK, Command, has_word, is_unknown


class LostSignal(NamedTuple):
    sighting: Sighting
    target: str
    target_exists: bool


def lost_signals(group: Group) -> list[LostSignal]:
    """The group's signals, if every one of them is certainly lost and nothing else in sight may signal."""
    boot, lost = boot_of(group), []
    for sighting in boot.sightings(SIGNAL):
        target = _target(sighting)
        if target is None or target == group.name or not _takes_no_signal(group, target):
            return []
        lost.append(LostSignal(sighting, target, bool(group.scenario.exists(target))))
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
        waits = other.rolling_settings["WaitOnResourceSignals"].or_default(False)
        return other.node["CreationPolicy"].absent and waits.is_known(False)
    node = group.scenario.view(Resource, name).node
    return kind != "AWS::CloudFormation::WaitCondition" and node["CreationPolicy"].absent
