"""Recognises the edits after which Auto Scaling replaces instances by itself, without an update policy.

These are edits of the zones, of the share of On-Demand instances, and of `MaxInstanceLifetime`.
"""

from cfnlint_asg.cloudformation.diff.property_change import PropertyChange
from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.group_launch_settings import ON_DEMAND_DEFAULTS
from cfnlint_asg.plan.message_kinds import OutcomeNote

_ZONES = (("AvailabilityZones",), ("AvailabilityZoneIds",))
_LIFETIME = "MaxInstanceLifetime"
_MIXED = "MixedInstancesPolicy"
_DISTRIBUTION = (_MIXED, "InstancesDistribution")


def rebalancing_notes(
    before: Group, after: Group, differences: list[PropertyChange]
) -> list[StructuredMessage]:
    """Return a note for each edit that makes Auto Scaling rebalance, whatever the update policy is."""
    notes = []
    # If the group has subnets, the subnets determine its zones.
    if any(edit.keys[:1] in _ZONES for edit in differences) and all(
        group.properties["VPCZoneIdentifier"].has_items is False for group in (before, after)
    ):
        notes.append(OutcomeNote.ZONES_REBALANCE())
    if any(_changes_on_demand_share(before, after, edit) for edit in differences):
        notes.append(OutcomeNote.ON_DEMAND_SHARE_REBALANCES())
    return notes


def shortens_lifetime(before: Group, after: Group, differences: list[PropertyChange]) -> bool:
    """Return whether `MaxInstanceLifetime` may be added or lowered, which affects running instances too."""
    if not any(edit.keys[:1] == (_LIFETIME,) for edit in differences):
        return False
    old, new = before.properties[_LIFETIME], after.properties[_LIFETIME]
    return not (new.absent or new.is_known(0) or (old > 0 and new > old))


def _changes_on_demand_share(before: Group, after: Group, difference: PropertyChange) -> bool:
    keys = difference.keys
    if keys[:2] not in ((_MIXED,), _DISTRIBUTION):
        return False
    for key, default in ON_DEMAND_DEFAULTS.items():
        if keys[2:] in ((), (key,)):
            old, new = (group.launch.distribution[key] for group in (before, after))
            is_edited = bool(keys[2:]) and old.present and new.present
            if is_edited or not old.or_default(default).same_as(new.or_default(default)):
                return True
    return False


def is_in_distribution(difference: PropertyChange) -> bool:
    return difference.keys[:2] == _DISTRIBUTION


def is_on_demand_share(difference: PropertyChange) -> bool:
    return is_in_distribution(difference) and difference.keys[-1] in ON_DEMAND_DEFAULTS
