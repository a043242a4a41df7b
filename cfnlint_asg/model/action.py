"""The possible effects of a stack update on an Auto Scaling group."""

from enum import Enum


class Action(str, Enum):
    """What a stack update does to a group and its instances. The values appear in the output of `plan`."""

    UNCHANGED = "unchanged"
    IN_PLACE = "in-place"
    NOT_ROLLED_OUT = "not-rolled-out"
    ROLLING_UPDATE = "rolling-update"
    INSTANCE_REFRESH = "instance-refresh"
    REPLACE_GROUP = "replace-group"
    CREATE = "create"
    DELETE = "delete"
    UNKNOWN = "unknown"

    @property
    def is_all_clear(self) -> bool:
        """Return whether the update leaves the instances running and needs no attention."""
        return self in (Action.UNCHANGED, Action.IN_PLACE)

    @property
    def goes_in_batches(self) -> bool:
        return self in (Action.ROLLING_UPDATE, Action.INSTANCE_REFRESH)

    @property
    def replaces_instances(self) -> bool:
        return self in (Action.ROLLING_UPDATE, Action.INSTANCE_REFRESH, Action.REPLACE_GROUP)
