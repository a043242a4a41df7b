"""The ways in which a group launches: a source, with the image and the type that an override puts on it."""

from collections.abc import Iterator
from typing import NamedTuple

from cfnlint_asg.cloudformation.values.inputs import Inputs
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.cloudformation.values.value import Kind, Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchSource
from cfnlint_asg.model.machine.known_images import may_have_known_image
from cfnlint_asg.model.resource import Resource

_OWN_TEMPLATE = "LaunchTemplateSpecification"


class OneLaunch(NamedTuple):
    source: LaunchSource | None
    """None if this template does not define it."""
    override: Value
    """Absent outside a mixed policy with overrides."""

    def setting(self, key: str) -> Value:
        """Unknown if it is left to a source that is defined elsewhere."""
        own = self.override[key]
        if not own.absent:
            return own
        return self.source.data[key] if self.source else own.disregarded

    @property
    def image(self) -> Value:
        return self.setting("ImageId")

    @property
    def instance_type(self) -> Value:
        """Absent where an override's `InstanceRequirements` take its place."""
        if not self.override["InstanceRequirements"].absent:
            return self.override["InstanceType"]
        return self.setting("InstanceType")


def launches_of(group: Group, having: tuple[str, ...] | None = None) -> Iterator[OneLaunch]:
    """One for each override, or else the only one.

    With `having`, the overrides that have neither one of these keys nor a launch template count as one.
    """
    launch = group.launch
    overrides = launch.overrides
    no_override = Value(group.scenario, overrides.path, Kind.ABSENT)
    if not launch.is_mixed or overrides.absent:
        if launch.is_mixed or launch.mixed_policy.absent:
            yield OneLaunch(launch.source, no_override)
        return
    if overrides.kind is not Kind.LIST:
        return
    telling = overrides.indexes() if having is None else overrides.indexes(_OWN_TEMPLATE, *having)
    for index in group.trail.separately(telling):
        if (override := overrides.item(index)).is_map:
            reference = launch.reference_of(override)
            yield OneLaunch(reference.target if reference else None, override)
    others = (overrides.item(index) for index in overrides.indexes() if index not in telling)
    with group.trail.as_one_more_item():
        if plain := next((override for override in others if override.is_map), None):
            yield OneLaunch(launch.source, plain)
        elif overrides.has_items is False:
            yield OneLaunch(launch.source, no_override)


def names_public_parameter(group: Resource) -> bool:
    """False if no launch of the stack has a public image, in any scenario."""
    return group.cached(_may_have_known_image, group.template, group.scenario.inputs)


def _may_have_known_image(template: Template, inputs: Inputs) -> bool:
    return may_have_known_image(template, inputs.supplied)
