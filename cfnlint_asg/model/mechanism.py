"""Which policy carries a change to the running instances, and which changes set it off."""

from typing import NamedTuple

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
_NAMES = {
    Action.ROLLING_UPDATE: "rolling update",
    Action.INSTANCE_REFRESH: "instance refresh",
    Action.REPLACE_GROUP: "replacing update",
    Action.NOT_ROLLED_OUT: "no update policy",
}


class Mechanism(NamedTuple):
    action: Action
    triggers: frozenset[str]
    doubt: str = ""

    def __str__(self) -> str:
        return _NAMES.get(self.action, "a policy whose effect is unknown")


def mechanism_of(group: Group) -> Mechanism:
    rolling, refresh, replaces = group.rolling_settings, group.refresh_settings, group.will_replace.boolean
    if refresh.is_map and rolling.is_map:
        doubt = "CloudFormation rejects an instance refresh together with a rolling update"
    elif refresh.is_map and replaces:
        doubt = "AWS does not say what an instance refresh does beside WillReplace"
    elif group.is_replaced_on_update:
        return Mechanism(Action.REPLACE_GROUP, ROLLING_TRIGGERS)
    elif replaces is None or not all(policy.is_map or policy.absent for policy in (rolling, refresh)):
        doubt = "the template does not tell which update policy is in force"
    elif refresh.is_map:
        return Mechanism(Action.INSTANCE_REFRESH, REFRESH_TRIGGERS)
    else:
        return Mechanism(Action.ROLLING_UPDATE if rolling.is_map else Action.NOT_ROLLED_OUT, ROLLING_TRIGGERS)
    return Mechanism(Action.UNKNOWN, ROLLING_TRIGGERS | REFRESH_TRIGGERS, doubt)
