"""What an update does to a group."""

from enum import Enum


class Action(str, Enum):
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
        return self in (Action.UNCHANGED, Action.IN_PLACE)

    @property
    def goes_in_batches(self) -> bool:
        return self in (Action.ROLLING_UPDATE, Action.INSTANCE_REFRESH)

    @property
    def replaces_instances(self) -> bool:
        return self in (Action.ROLLING_UPDATE, Action.INSTANCE_REFRESH, Action.REPLACE_GROUP)
