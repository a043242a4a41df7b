"""Decides which of the groups that AWS lists belong to a given stack resource. `plan` and `drift` use this.

A matching name or logical id is not enough, because a group in another region, account or stack can have the
same name or logical id.
"""

from collections.abc import Callable, Collection, Iterable
from enum import Enum, auto
from typing import NamedTuple

from cfnlint_asg.inputs.describe_groups_output import LOGICAL_ID_TAG, STACK_ID_TAG, STACK_NAME_TAG, LiveGroup
from cfnlint_asg.model.arns import Arn


class LiveGroupMismatchReason(Enum):
    """The reason why a group that AWS lists is not the group that is being looked for."""

    ELSEWHERE = auto()  # in another region or account
    OTHER_OWNER = auto()  # belongs to another stack or resource
    BEING_DELETED = auto()


class LiveGroupMatches(NamedTuple):
    """The listed groups that match a stack resource, and the other groups with the reason for each."""

    groups: list[LiveGroup]
    set_aside: list[tuple[LiveGroup, LiveGroupMismatchReason]]


class LiveGroupSearchCriteria(NamedTuple):
    """What is known about the group to look for. An empty field is unknown, and excludes no listed group."""

    logical_ids: Collection[str]
    is_stack_name: Callable[[str], bool]
    regions: Collection[str] = ()
    account: str = ""
    stack_id: str = ""
    trusts_zones: bool = True
    """Whether to infer a listed group's region from its Availability Zones when it has no ARN."""

    def matches(self, candidates: Iterable[LiveGroup]) -> LiveGroupMatches:
        judged = [(group, self._mismatch(group)) for group in candidates]
        return LiveGroupMatches(
            [group for group, mismatch in judged if mismatch is None],
            [(group, mismatch) for group, mismatch in judged if mismatch],
        )

    def _mismatch(self, group: LiveGroup) -> LiveGroupMismatchReason | None:
        if self._is_elsewhere(group):
            return LiveGroupMismatchReason.ELSEWHERE
        if self._has_other_owner(group):
            return LiveGroupMismatchReason.OTHER_OWNER
        # AWS sets Status only while a group is being deleted.
        return LiveGroupMismatchReason.BEING_DELETED if group.data.get("Status") else None

    def _is_elsewhere(self, group: LiveGroup) -> bool:
        arn = Arn.parse(group.data.get("AutoScalingGroupARN") or group.tag(STACK_ID_TAG))
        if self.account and arn.account not in ("", self.account):
            return True
        if not self.regions:
            return False
        if arn.region:
            return arn.region not in self.regions
        zones = group.data.get("AvailabilityZones")
        if not (self.trusts_zones and isinstance(zones, list)):
            return False
        return any(isinstance(zone, str) and not zone.startswith(tuple(self.regions)) for zone in zones)

    def _has_other_owner(self, group: LiveGroup) -> bool:
        stack_name = group.tag(STACK_NAME_TAG)
        return (
            group.tag(LOGICAL_ID_TAG) not in (None, *self.logical_ids)
            or (stack_name is not None and not self.is_stack_name(stack_name))
            or (self.stack_id != "" and group.tag(STACK_ID_TAG) not in (None, self.stack_id))
        )
