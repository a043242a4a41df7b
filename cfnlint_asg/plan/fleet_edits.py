"""Edits of zones and of a mixed instances policy, which do not go the way of other launch settings."""

from cfnlint_asg.cloudformation.diff.difference import Difference
from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.settings import SHARE_DEFAULTS
from cfnlint_asg.plan.remarks import Note

_ZONES = (("AvailabilityZones",), ("AvailabilityZoneIds",))
_MIXED = "MixedInstancesPolicy"
_DISTRIBUTION = (_MIXED, "InstancesDistribution")
_OVERRIDES = (_MIXED, "LaunchTemplate", "Overrides")


def rebalancing(before: Group, after: Group, differences: list[Difference]) -> list[Remark]:
    """Why Auto Scaling launches and terminates instances by itself, whatever the update policy."""
    notes = []
    # Where there are subnets, they settle the zones.
    if any(one.keys[:1] in _ZONES for one in differences) and all(
        group.properties["VPCZoneIdentifier"].has_items is False for group in (before, after)
    ):
        notes.append(Note.ZONES_REBALANCE())
    if any(_moves_share(before, after, one) for one in differences):
        notes.append(Note.SHARE_REBALANCES())
    return notes


def _moves_share(before: Group, after: Group, difference: Difference) -> bool:
    keys = difference.keys
    if keys[:1] != (_MIXED,) or keys[:2] not in ((_MIXED,), _DISTRIBUTION):
        return False
    for key, default in SHARE_DEFAULTS.items():
        if keys[2:] in ((), (key,)):
            old, new = (group.launch.distribution[key] for group in (before, after))
            is_edited = bool(keys[2:]) and old.present and new.present
            if is_edited or not old.or_default(default).same_as(new.or_default(default)):
                return True
    return False


def is_in_distribution(difference: Difference) -> bool:
    return difference.keys[:2] == _DISTRIBUTION


def is_share(difference: Difference) -> bool:
    return is_in_distribution(difference) and difference.keys[-1] in SHARE_DEFAULTS


def still_match(before: Group, after: Group, triggers: list[Difference]) -> bool:
    """Whether skip matching finds every instance up to date: it compares launch templates and types only."""
    others = [one for one in triggers if not is_in_distribution(one)]
    if not others:
        return True
    if any(one.keys != _OVERRIDES or one.doubt for one in others):
        return False
    old, new = (group.launch.overrides.items() for group in (before, after))
    if not old or not new or not all(item.keys() == ["InstanceType"] for item in old):
        return False
    # A type from a parameter may be another in a stack that sets it.
    return all(any(item.data == other.data and item.same_as(other) for other in new) for item in old)
