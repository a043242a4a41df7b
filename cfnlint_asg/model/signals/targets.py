"""Signals that are sent to a resource that cannot take them."""

from typing import NamedTuple

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.model.signals.boot import Boot, Sighting
from cfnlint_asg.model.signals.senders import others_may_signal
from cfnlint_asg.model.signals.words import SIGNAL, STACK


class LostSignal(NamedTuple):
    sighting: Sighting
    target: str
    target_exists: bool


def lost_signals(group: Group) -> list[LostSignal]:
    """The group's signals, if every one of them is certainly lost and nothing else in sight may signal."""
    boot, lost = Boot(group), []
    for sighting in boot.sightings(SIGNAL):
        target = _target(sighting)
        if target is None or target == group.name or not _takes_no_signal(group, target):
            return []
        lost.append(LostSignal(sighting, target, bool(group.scenario.exists(target))))
    if not lost or not boot.shows_all_sources or others_may_signal(group):
        return []
    return [] if any(document.reading.may_signal_otherwise for document in boot.documents()) else lost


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
