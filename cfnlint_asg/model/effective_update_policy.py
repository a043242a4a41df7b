"""Works out which update policy applies changes to a group's instances, and which properties trigger it."""

from enum import auto
from typing import NamedTuple

from cfnlint_asg.cloudformation.structured_message import StructuredMessage, StructuredMessageKind
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.group import Group

_SHARED_TRIGGERS = ("LaunchTemplate", "MixedInstancesPolicy", "VPCZoneIdentifier", "PlacementGroup")
ROLLING_TRIGGERS = frozenset((*_SHARED_TRIGGERS, "LaunchConfigurationName"))
REFRESH_TRIGGERS = frozenset((*_SHARED_TRIGGERS, "AvailabilityZones", "AvailabilityZoneIds"))

POLICY_KEYS = {
    Action.ROLLING_UPDATE: "AutoScalingRollingUpdate",
    Action.INSTANCE_REFRESH: "AutoScalingInstanceRefresh",
    Action.REPLACE_GROUP: "AutoScalingReplacingUpdate",
}


POLICY_NAMES = {
    Action.ROLLING_UPDATE: "rolling update",
    Action.INSTANCE_REFRESH: "instance refresh",
    Action.REPLACE_GROUP: "replacing update",
}


class UnknownPolicyEffectReason(StructuredMessageKind):
    """The reason why the effect of a group's update policy is unknown."""

    REFRESH_WITH_ROLLING = auto()
    REFRESH_WITH_REPLACING = auto()
    UNKNOWN_POLICY = auto()


class UpdatePolicyEffect(NamedTuple):
    """The `action` that follows when one of the group's properties in `triggers` changes."""

    action: Action
    triggers: frozenset[str]
    doubt: StructuredMessage | None = None


def update_mechanism_of(group: Group) -> UpdatePolicyEffect:
    rolling, refresh, replaces = group.rolling_settings, group.refresh_settings, group.will_replace.boolean
    if refresh.is_map and rolling.is_map:
        doubt = UnknownPolicyEffectReason.REFRESH_WITH_ROLLING()
    elif refresh.is_map and replaces:
        doubt = UnknownPolicyEffectReason.REFRESH_WITH_REPLACING()
    elif group.is_replaced_on_update:
        return UpdatePolicyEffect(Action.REPLACE_GROUP, ROLLING_TRIGGERS)
    elif replaces is None or not all(policy.is_map or policy.absent for policy in (rolling, refresh)):
        doubt = UnknownPolicyEffectReason.UNKNOWN_POLICY()
    elif refresh.is_map:
        return UpdatePolicyEffect(Action.INSTANCE_REFRESH, REFRESH_TRIGGERS)
    else:
        return UpdatePolicyEffect(
            Action.ROLLING_UPDATE if rolling.is_map else Action.NOT_ROLLED_OUT, ROLLING_TRIGGERS
        )
    return UpdatePolicyEffect(Action.UNKNOWN, ROLLING_TRIGGERS | REFRESH_TRIGGERS, doubt)
