"""Finding a report's group in the live data."""

from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.drift.remarks import Unchecked
from cfnlint_asg.drift.report import Entry
from cfnlint_asg.drift.vocabulary import as_properties
from cfnlint_asg.inputs.live_groups import LiveGroup, LiveGroups
from cfnlint_asg.model.live_groups import GroupIdentity


class Live(NamedTuple):
    properties: dict[str, Any]
    problem: Remark | None = None
    """Why there are none."""


def by_name(listing: LiveGroups) -> dict[str, list[LiveGroup]]:
    found: dict[str, list[LiveGroup]] = {}
    for live in listing.groups:
        found.setdefault(live.name, []).append(live)
    return found


def find_live(group: Entry, live_groups: dict[str, list[LiveGroup]] | None) -> Live:
    if live_groups is None:
        return Live({}, Unchecked.NO_LIVE_DATA())
    named = live_groups.get(group.physical_id)
    if not named:
        return Live({}, Unchecked.NO_SUCH_GROUP())
    matches, set_aside = _identity(group).matches(named)
    if not matches:
        _, mismatch = set_aside[0]
        return Live({}, Unchecked[mismatch.name]())
    if any(live != matches[0] for live in matches):
        return Live({}, Unchecked.SEVERAL_GROUPS())
    return Live(as_properties(matches[0].data))


def _identity(group: Entry) -> GroupIdentity:
    region = group.stack.region
    return GroupIdentity(
        logical_ids=[group.logical_id],
        is_stack_name=lambda name: group.stack_name in ("", name),
        regions=[region] if region else [],
        account=group.stack.account,
        stack_id=group.stack_id if region else "",
        # Zones that the report itself names are no sign of another region.
        trusts_zones="AvailabilityZones" not in group.expected,
    )
