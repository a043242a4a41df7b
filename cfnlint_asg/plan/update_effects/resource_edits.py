"""Defines the edits that an update is decided from: two compared versions, or a simulated new image."""

from typing import Protocol

from cfnlint_asg.cloudformation.diff.property_change import PropertyChange
from cfnlint_asg.cloudformation.diff.value_differ import ListKeyAndOrderHints
from cfnlint_asg.model.group import Group

LIST_HINTS = ListKeyAndOrderHints(
    naming_keys=("Key", "LifecycleHookName", "DeviceName", "InstanceType"),
    # No provider schema covers the update policy. Its lists are sets of names.
    order_free=(
        ("UpdatePolicy", "AutoScalingRollingUpdate", "SuspendProcesses"),
        ("UpdatePolicy", "AutoScalingInstanceRefresh", "Preferences", "AlarmSpecification", "Alarms"),
    ),
)


class ResourceEdits(Protocol):
    """The differences between two versions of a template's resources."""

    def section(self, old_name: str, new_name: str, section: str) -> list[PropertyChange]: ...
    def launch_data(self, name: str) -> list[PropertyChange]: ...
    def init_metadata(self, name: str) -> list[PropertyChange]: ...
    def replacement(self, name: str) -> list[PropertyChange]: ...
    def is_affected(self, name: str) -> bool: ...


class SimulatedAmiChange:
    """Simulates a new `ImageId` in the group's launch template, overrides or launch configuration."""

    def __init__(self, group: Group) -> None:
        self._launch = group.launch
        reference = self._launch.main_reference
        target = reference.target if reference else None
        self._is_in_overrides = self._launch.is_always_overridden(target, "ImageId")
        is_pinned = reference and not self._is_in_overrides and reference.is_pinned
        self.pinned_template = target.name if target and is_pinned else None
        """The launch template that gets the new image, if the group pins one version of that template."""

    def section(self, old_name: str, new_name: str, section: str) -> list[PropertyChange]:
        if section != "Properties" or self.pinned_template:
            return []
        if self._is_in_overrides:
            return [
                PropertyChange(
                    ("MixedInstancesPolicy", "LaunchTemplate", "Overrides", "ImageId"), (), "ImageId"
                )
            ]
        uses_configuration = self._launch.configuration_name.present
        keys = ("LaunchConfigurationName",) if uses_configuration else ("LaunchTemplate", "Version")
        return [PropertyChange(keys, (), "ImageId")]

    def launch_data(self, name: str) -> list[PropertyChange]:
        return (
            [PropertyChange(("LaunchTemplateData", "ImageId"), (), "ImageId")]
            if self.is_affected(name)
            else []
        )

    def init_metadata(self, name: str) -> list[PropertyChange]:
        return []

    def replacement(self, name: str) -> list[PropertyChange]:
        return []

    def is_affected(self, name: str) -> bool:
        return name == self.pinned_template
