"""Signals that are sent to a resource that cannot take them."""

from typing import NamedTuple

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.model.signals.boot import Sighting, boot_of
from cfnlint_asg.model.signals.reading import Reading
from cfnlint_asg.model.signals.senders import others_may_signal
from cfnlint_asg.model.signals.words import SIGNAL, STACK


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
    return [] if _may_be_placeholders({signal.target for signal in lost}, readings) else lost


def _may_be_placeholders(targets: set[str], readings: list[Reading]) -> bool:
    """Whether a command such as `sed` may put the real id in the place of one."""
    lines = (
        " ".join(word.text for word in found.words) for reading in readings for found in reading.commands
    )
    edits = (line for line in lines if any(editor in line.lower() for editor in ("sed ", "perl ", "replace")))
    return any(target in line.partition(SIGNAL)[0] for line in edits for target in targets)


def _target(sighting: Sighting) -> str | None:
    """The logical id in this stack that the call names."""
    call = sighting.call
    if call.is_broken or call.options.get("--stack") != STACK:
        return None
    target = sighting.option("--resource")
    return (
        target if target and target.isascii() and target.replace("-", "").replace("_", "").isalnum() else None
    )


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
