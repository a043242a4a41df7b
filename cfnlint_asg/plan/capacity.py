"""How many instances a group has when an update starts, and how the update itself moves that."""

from cfnlint_asg.model.group import Group


def running_before(before: Group, live: int | None) -> int | None:
    return before.starting_capacity.integer if live is None else live


def reapplies_desired_capacity(before: Group, after: Group) -> bool:
    """A declared `DesiredCapacity` is applied again by each update of the group, unless told otherwise."""
    desired = after.desired_capacity
    is_spared = desired.same_as(before.desired_capacity) and not after.keeps_scheduled_sizes.is_known(False)
    return desired.present and not is_spared


def running_after(before: Group, after: Group, live: int | None) -> int | None:
    """The capacity once the new sizes are applied. Without a live size, the group is as it started."""
    if reapplies_desired_capacity(before, after):
        return after.desired_capacity.integer
    running = running_before(before, live)
    if running is None:
        return None
    if after.min_size > running:
        return after.min_size.integer
    return after.max_size.integer if after.max_size < running else running


def resize_of(before: Group, after: Group, live: int | None) -> tuple[int, int] | None:
    old, new = running_before(before, live), running_after(before, after, live)
    return (old, new) if old is not None and new is not None and old != new else None
