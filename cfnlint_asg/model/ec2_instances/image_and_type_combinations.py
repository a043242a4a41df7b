"""Lists the combinations of image and instance type that a group can launch.

A group with a mixed instances policy has one combination for each override. Any other group has just one.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import objects_in
from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind
from cfnlint_asg.model.ec2_instances.instance_types import architecture_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplateOrConfig

_OWN_TEMPLATE = "LaunchTemplateSpecification"


class EffectiveLaunchSettings(NamedTuple):
    """The settings of a launch template or launch configuration, with one override applied to them."""

    source: LaunchTemplateOrConfig | None
    """None if the stack does not define the launch template or launch configuration."""
    override: Value
    """Absent unless the group has a mixed instances policy with overrides."""

    def setting(self, key: str) -> Value:
        """Return the override's value for a key, or else the source's, which is unknown if it is external."""
        own = self.override[key]
        if not own.absent:
            return own
        return self.source.data[key] if self.source else own.disregarded

    @property
    def image(self) -> Value:
        return self.setting("ImageId")

    @property
    def instance_type(self) -> Value:
        """Return the instance type, which is absent if the override has `InstanceRequirements` instead."""
        if not self.override["InstanceRequirements"].absent:
            return self.override["InstanceType"]
        return self.setting("InstanceType")


def launches_of(group: Group, having: tuple[str, ...] | None = None) -> Iterator[EffectiveLaunchSettings]:
    """Yield one launch specification for each override, or a single one for a group without overrides.

    If `having` is given, one specification represents all the overrides that have neither one of those keys
    nor a launch template of their own.
    """
    launch = group.launch
    overrides = launch.overrides
    no_override = Value(group.scenario, overrides.path, ValueKind.ABSENT)
    if not launch.is_mixed or overrides.absent:
        if launch.is_mixed or launch.mixed_policy.absent:
            yield EffectiveLaunchSettings(launch.source, no_override)
        return
    if overrides.kind is not ValueKind.LIST:
        return
    distinct = overrides.indexes() if having is None else overrides.indexes(_OWN_TEMPLATE, *having)
    yield from _launches_at(group, distinct)
    others = (overrides.item(index) for index in overrides.indexes() if index not in distinct)
    with group.read_log.as_one_more_item():
        if plain := next((override for override in others if override.is_map), None):
            yield EffectiveLaunchSettings(launch.source, plain)
        elif overrides.has_items is False:
            yield EffectiveLaunchSettings(launch.source, no_override)


def launches_of_other_architectures(group: Group, architecture: str) -> Iterator[EffectiveLaunchSettings]:
    """Yield a specification for each override whose instance type is known to have another architecture."""
    overrides = group.launch.overrides
    indexes = [
        index for index in overrides.indexes() if _may_differ_from(architecture, overrides.data[index])
    ]
    for launch in _launches_at(group, indexes):
        if architecture_of(launch.instance_type) not in (None, architecture):
            yield launch


def _may_differ_from(architecture: str, override: object) -> bool:
    """Return False if the override names only literal types, of this or an unknown architecture."""
    types = [part["InstanceType"] for part in objects_in(override) if "InstanceType" in part]
    return not types or any(
        not isinstance(name, str) or architecture_of(name) not in (None, architecture) for name in types
    )


def _launches_at(group: Group, indexes: list[int]) -> Iterator[EffectiveLaunchSettings]:
    overrides = group.launch.overrides
    for index in group.independently(indexes):
        if (override := overrides.item(index)).is_map:
            reference = group.launch.reference_of(override)
            yield EffectiveLaunchSettings(reference.target if reference else None, override)
