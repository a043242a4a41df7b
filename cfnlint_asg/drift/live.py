"""Finding a report's group in the live data. A name alone is unique only in one account and region."""

from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.drift.remarks import Unchecked
from cfnlint_asg.drift.report import Entry
from cfnlint_asg.drift.vocabulary import as_properties
from cfnlint_asg.inputs.live_groups import LOGICAL_ID_TAG, STACK_NAME_TAG, LiveGroup, LiveGroups
from cfnlint_asg.model.arns import Arn

_STACK_ID_TAG = "aws:cloudformation:stack-id"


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
    matches = [live for live in named if not _mismatch(group, live)]
    if not matches:
        return Live({}, _mismatch(group, named[0]))
    if any(live != matches[0] for live in matches):
        return Live({}, Unchecked.SEVERAL_GROUPS())
    return Live(as_properties(matches[0].data))


def _mismatch(group: Entry, live: LiveGroup) -> Remark | None:
    arn = Arn.parse(live.data.get("AutoScalingGroupARN"))
    if arn.is_elsewhere_than(group.stack) or (not arn.region and _has_foreign_zone(group, live)):
        return Unchecked.ELSEWHERE()
    owner = {
        _STACK_ID_TAG: group.stack_id if group.stack.region else "",
        STACK_NAME_TAG: group.stack_name,
        LOGICAL_ID_TAG: group.logical_id,
    }
    if any(value and live.tag(key) not in (None, value) for key, value in owner.items()):
        return Unchecked.OTHER_OWNER()
    if live.data.get("Status"):  # the API sets it only during deletion
        return Unchecked.BEING_DELETED()
    return None


def _has_foreign_zone(group: Entry, live: LiveGroup) -> bool:
    """For data without ARNs. Zones that the report itself names are no sign of another region."""
    zones = live.data.get("AvailabilityZones")
    if not isinstance(zones, list) or "AvailabilityZones" in group.expected:
        return False
    return any(isinstance(zone, str) and not zone.startswith(group.stack.region) for zone in zones)
