"""Finds the group of a drift report entry in the output of `describe-auto-scaling-groups`."""

from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.drift.api_to_cfn_properties import as_properties
from cfnlint_asg.drift.drift_report_parser import ResourceDrift
from cfnlint_asg.drift.result_message_kinds import NoLiveValueReason
from cfnlint_asg.inputs.describe_groups_output import LiveGroup, LiveGroups
from cfnlint_asg.model.live_group_matching import LiveGroupSearchCriteria


class LiveGroupLookupResult(NamedTuple):
    """The result of looking up a live group: its properties, or the reason why it was not found."""

    properties: dict[str, Any]
    problem: StructuredMessage | None = None


def groups_by_name(listing: LiveGroups) -> dict[str, list[LiveGroup]]:
    found: dict[str, list[LiveGroup]] = {}
    for live in listing.groups:
        found.setdefault(live.name, []).append(live)
    return found


def find_live_group(
    group: ResourceDrift, live_groups: dict[str, list[LiveGroup]] | None
) -> LiveGroupLookupResult:
    if live_groups is None:
        return LiveGroupLookupResult({}, NoLiveValueReason.NO_LIVE_DATA())
    named = live_groups.get(group.physical_id)
    if not named:
        return LiveGroupLookupResult({}, NoLiveValueReason.NO_SUCH_GROUP())
    matches, set_aside = _identity(group).matches(named)
    if not matches:
        _, mismatch = set_aside[0]
        return LiveGroupLookupResult({}, NoLiveValueReason[mismatch.name]())
    if any(live != matches[0] for live in matches):
        return LiveGroupLookupResult({}, NoLiveValueReason.SEVERAL_GROUPS())
    return LiveGroupLookupResult(as_properties(matches[0].data))


def _identity(group: ResourceDrift) -> LiveGroupSearchCriteria:
    region = group.stack.region
    return LiveGroupSearchCriteria(
        logical_ids=[group.logical_id],
        is_stack_name=lambda name: group.stack_name in ("", name),
        regions=[region] if region else [],
        account=group.stack.account,
        stack_id=group.stack_id if region else "",
        # If the template sets the zones itself, they are not evidence of another region.
        trusts_zones="AvailabilityZones" not in group.expected,
    )
