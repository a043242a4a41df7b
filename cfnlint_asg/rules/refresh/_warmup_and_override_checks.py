"""Helper functions that several rules about instance refresh use."""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.group_launch_settings import OVERRIDE_KEYS, GroupLaunchProperties
from cfnlint_asg.model.property_limits.invalid_values_as_unknown import unless_misspelt
from cfnlint_asg.model.update_policies.instance_refresh import InstanceRefresh


def relies_on_warmup(group: Group, refresh: InstanceRefresh) -> bool:
    """Return whether certainly no alarm, load balancer health check or launch hook delays the next batch."""
    return (
        refresh.alarms.absent and group.uses_load_balancer_health is False and group.has_launch_hook is False
    )


def overrides_without_image(launch: GroupLaunchProperties) -> Iterator[Value]:
    for override in launch.overrides.each():
        if unless_misspelt(override, "ImageId", OVERRIDE_KEYS).absent:
            yield override
