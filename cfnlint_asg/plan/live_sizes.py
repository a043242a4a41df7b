"""The live sizes of groups, as the user has given them."""

from collections.abc import Mapping
from typing import NamedTuple

from cfnlint_asg.inputs import ArgumentError, InputError
from cfnlint_asg.inputs.live_groups import LOGICAL_ID_TAG, LiveGroups, read_live_groups


class LiveSizes(NamedTuple):
    by_logical_id: Mapping[str, int]
    listing: LiveGroups | None

    def of(self, *logical_ids: str) -> int | None:
        """A group's size, under its new or its old logical id."""
        given = [self.by_logical_id[name] for name in logical_ids if name in self.by_logical_id]
        if given or self.listing is None:
            return given[0] if given else None
        found = [group for group in self.listing.groups if group.tag(LOGICAL_ID_TAG) in logical_ids]
        sizes = {int(size) for group in found if (size := group.data.get("DesiredCapacity")) is not None}
        if len(sizes) > 1:
            raise InputError(
                self.listing.source,
                f"{len(found)} groups of different sizes have the logical id {logical_ids[0]}; "
                f"list one stack's groups only, or give --capacity {logical_ids[0]}=N",
            )
        return sizes.pop() if sizes else None


def read_live_sizes(by_logical_id: Mapping[str, int], groups_file: str | None) -> LiveSizes:
    for name, size in by_logical_id.items():
        if type(size) is not int or size < 0:
            raise ArgumentError("capacity", f"the size of {name} is not a whole number of 0 or more")
    return LiveSizes(dict(by_logical_id), None if groups_file is None else read_live_groups(groups_file))
