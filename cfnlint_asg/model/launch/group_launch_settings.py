"""Reads a group's launch template, launch configuration or mixed instances policy."""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.launch.instance_weights import InstanceWeights
from cfnlint_asg.model.launch.launch_template_or_config import (
    LaunchConfiguration,
    LaunchTemplate,
    LaunchTemplateOrConfig,
    find_by_name,
)
from cfnlint_asg.model.launch.launch_template_reference import LaunchTemplateReference
from cfnlint_asg.model.resource_base_class import Resource

ON_DEMAND_DEFAULTS = {"OnDemandBaseCapacity": 0, "OnDemandPercentageAboveBaseCapacity": 100}
"""The settings that divide a group between On-Demand and Spot Instances, with their default values."""

LAUNCH_PROPERTIES = frozenset(("LaunchTemplate", "MixedInstancesPolicy", "LaunchConfigurationName"))
OVERRIDDEN_BY = {"ImageId": ("ImageId",), "InstanceType": ("InstanceType", "InstanceRequirements")}
"""Maps a setting of a launch template to the keys of an override that replace the setting."""
OVERRIDE_KEYS = (
    "ImageId",
    "InstanceRequirements",
    "InstanceType",
    "LaunchTemplateSpecification",
    "WeightedCapacity",
)


class GroupLaunchProperties:
    """The properties of an Auto Scaling group that determine which instances it launches."""

    def __init__(self, group: Resource) -> None:
        self._group = group

    @property
    def mixed_policy(self) -> Value:
        return self._group.properties["MixedInstancesPolicy"]

    @property
    def overrides(self) -> Value:
        return self.mixed_policy["LaunchTemplate"]["Overrides"]

    @property
    def distribution(self) -> Value:
        return self.mixed_policy["InstancesDistribution"]

    @property
    def configuration_name(self) -> Value:
        return self._group.properties["LaunchConfigurationName"]

    @property
    def can_be_refreshed(self) -> bool:
        """Return False for a launch configuration, because changing one starts no instance refresh."""
        return self.configuration_name.absent

    @property
    def main_reference(self) -> LaunchTemplateReference | None:
        """Return the reference to the launch template that is used unless an override names another."""
        settings = self._group.properties["LaunchTemplate"]
        if not settings.is_map:
            settings = self.mixed_policy["LaunchTemplate"]["LaunchTemplateSpecification"]
        return LaunchTemplateReference(self._group, settings) if settings.is_map else None

    def references(self) -> Iterator[LaunchTemplateReference]:
        """Yield the main launch template reference, and then the references of the overrides."""
        if main := self.main_reference:
            yield main
        for override in self.overrides.each("LaunchTemplateSpecification"):
            if override["LaunchTemplateSpecification"].is_map:
                yield LaunchTemplateReference(self._group, override["LaunchTemplateSpecification"])

    def reference_of(self, override: Value) -> LaunchTemplateReference | None:
        """Return the override's own launch template reference, or the main reference if it has none."""
        own = override["LaunchTemplateSpecification"]
        if own.absent:
            return self.main_reference
        return LaunchTemplateReference(self._group, own) if own.is_map else None

    def is_always_overridden(self, template: LaunchTemplate | None, key: str) -> bool:
        """Return whether the overrides certainly keep a setting of the launch template from being used.

        The key is one of `OVERRIDDEN_BY`. Every override must set its own value or use another launch
        template.
        """
        overrides = self.overrides
        if not self.is_mixed or not overrides.indexes(*OVERRIDDEN_BY[key], "LaunchTemplateSpecification"):
            return False
        for index in self._group.independently(overrides.indexes()):
            override = overrides.item(index)
            if override.absent or any(override[own].present for own in OVERRIDDEN_BY[key]):
                continue
            reference = self.reference_of(override)
            if reference is None or reference.target in (template, None):
                return False
        with self._group.read_log.as_one_more_item():
            return overrides.has_items is True

    def templates(self) -> Iterator[LaunchTemplate]:
        """Yield the group's launch templates that the stack defines. The same one can appear twice."""
        return (target for reference in self.references() if (target := reference.target))

    @property
    def configuration(self) -> LaunchConfiguration | None:
        by_reference = self._group.follow(LaunchConfiguration, self.configuration_name)
        return by_reference or find_by_name(self._group, LaunchConfiguration, self.configuration_name)

    @property
    def source(self) -> LaunchTemplateOrConfig | None:
        """Return the main launch template or the launch configuration, if the stack defines it."""
        main = self.main_reference
        return main.target if main else self.configuration

    @property
    def is_mixed(self) -> bool:
        """Return whether the group has a mixed instances policy, and no `LaunchTemplate` beside it."""
        return self.mixed_policy.is_map and self._group.properties["LaunchTemplate"].absent

    @property
    def on_demand_percentage_with_spot(self) -> Value | None:
        """Return `OnDemandPercentageAboveBaseCapacity` if it certainly lets the group use Spot Instances."""
        percentage = self.distribution["OnDemandPercentageAboveBaseCapacity"]
        if not (percentage >= 0 and percentage < 100):
            return None
        base_covers_all = self.distribution["OnDemandBaseCapacity"] >= self._group.properties["MaxSize"]
        return None if base_covers_all else percentage

    @property
    def selects_by_attributes(self) -> bool | None:
        """Return whether `InstanceRequirements`, in an override or a launch template, select the types."""
        overrides = self.overrides.items()
        if overrides is None:
            return None
        if overrides and all(item["InstanceType"].present for item in overrides):
            return any(item["InstanceRequirements"].present for item in overrides)
        if not overrides and self.main_reference is None and self.configuration_name.present:
            return False
        source = self.source
        places = [item["InstanceRequirements"] for item in overrides]
        places += [source.data["InstanceRequirements"]] if source else []
        if any(place.present for place in places):
            return True
        return False if source and not overrides and places[0].absent else None

    @property
    def weights(self) -> InstanceWeights:
        return InstanceWeights(self.overrides, self._group.properties)
