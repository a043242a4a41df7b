"""One view over launch template, mixed instances policy and launch configuration."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.cloudformation.values.conditions import any_of
from cfnlint_asg.cloudformation.values.partly_known import holds_items
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.cloudformation.values.value import Origin, Value
from cfnlint_asg.model.resource import Resource

OVERRIDE_KEYS = (
    "ImageId",
    "InstanceRequirements",
    "InstanceType",
    "LaunchTemplateSpecification",
    "WeightedCapacity",
)

S = TypeVar("S", bound="LaunchSource")


class LaunchSource(Resource):
    """What instances are launched from."""

    NAME_PROPERTY: ClassVar[str]

    @property
    def data(self) -> Value:
        return self.properties

    @property
    def image(self) -> Value:
        return self.data["ImageId"]

    @property
    def spot_request(self) -> Value | None:
        """The setting that certainly asks for Spot Instances."""
        raise NotImplementedError


class LaunchConfiguration(LaunchSource):
    TYPE = "AWS::AutoScaling::LaunchConfiguration"
    NAME_PROPERTY = "LaunchConfigurationName"

    @property
    def spot_request(self) -> Value | None:
        price = self.data["SpotPrice"]
        return price if (price.number or 0) > 0 else None


class LaunchTemplate(LaunchSource):
    TYPE = "AWS::EC2::LaunchTemplate"
    NAME_PROPERTY = "LaunchTemplateName"

    @property
    def data(self) -> Value:
        return self.properties["LaunchTemplateData"]

    @property
    def has_image_alias(self) -> bool:
        """An `ImageId` that EC2 looks up at launch, unlike `{{resolve:ssm:...}}`."""
        return self.image.prefix.startswith("resolve:ssm:")

    @property
    def spot_request(self) -> Value | None:
        options = self.data["InstanceMarketOptions"]
        return options if options["MarketType"].is_known("spot") else None

    def groups_beside_interface(self) -> Iterator[Value]:
        """The instance's own lists of security groups, where a network interface is declared too."""
        if self.data["NetworkInterfaces"].has_items:
            lists = (self.data[key] for key in ("SecurityGroupIds", "SecurityGroups"))
            yield from filter(holds_items, lists)


def _named_sources(template: Template, kind: type[LaunchSource]) -> list[str]:
    written = ((name, template.resources[name].get("Properties")) for name in template.of_type(kind.TYPE))
    return [name for name, properties in written if kind.NAME_PROPERTY in as_dict(properties)]


def _find_by_name(group: Resource, kind: type[S], name: Value) -> S | None:
    for logical_id in group.template.fact(_named_sources, kind) if name.present else ():
        source = group.scenario.view(kind, logical_id)
        if source.properties[kind.NAME_PROPERTY].same_as(name) and source.exists:
            return source
    return None


class TemplateReference:
    """A `LaunchTemplateSpecification`: on the group, in a mixed policy or in an override."""

    def __init__(self, group: Resource, settings: Value) -> None:
        self._group = group
        self.settings = settings

    @property
    def version(self) -> Value:
        return self.settings["Version"]

    @property
    def target(self) -> LaunchTemplate | None:
        """The launch template, if this template defines it."""
        by_id = self._group.follow(LaunchTemplate, self.settings["LaunchTemplateId"])
        return by_id or _find_by_name(self._group, LaunchTemplate, self.settings["LaunchTemplateName"])

    @property
    def named_by_id(self) -> LaunchTemplate | None:
        """The launch template whose id is given as `LaunchTemplateName`."""
        name = self.settings["LaunchTemplateName"]
        gives_id = name.attribute is None or name.attribute[1] == "LaunchTemplateId"
        return self._group.follow(LaunchTemplate, name) if gives_id else None

    @property
    def version_owner(self) -> LaunchTemplate | None:
        """The launch template of which the version is an attribute. It need not be `target`."""
        name, attribute = self.version.attribute or (None, None)
        is_version = attribute in ("LatestVersionNumber", "DefaultVersionNumber")
        return self._group.find(LaunchTemplate, name) if is_version else None

    @property
    def is_pinned(self) -> bool:
        """Whether the version stays put when the launch template is edited."""
        owner = self.version_owner
        if owner is None:
            return self.version.integer is not None
        is_default = self.version.attribute == (owner.name, "DefaultVersionNumber")
        return is_default or self.target not in (owner, None)

    @property
    def version_is_parameter(self) -> bool:
        return self.version.origin in (Origin.PARAMETER, Origin.PARAMETER_DEFAULT)

    @property
    def is_named_for_others(self) -> bool:
        """The group and its launch template have names that the reference does not need, as for a tool."""
        is_named = self._group.properties["AutoScalingGroupName"].present
        target = self.target if is_named and self.settings["LaunchTemplateName"].absent else None
        return target is not None and target.properties["LaunchTemplateName"].present


class Launch:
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
    def main_reference(self) -> TemplateReference | None:
        settings = self._group.properties["LaunchTemplate"]
        if not settings.is_map:
            settings = self.mixed_policy["LaunchTemplate"]["LaunchTemplateSpecification"]
        return TemplateReference(self._group, settings) if settings.is_map else None

    def references(self) -> Iterator[TemplateReference]:
        if main := self.main_reference:
            yield main
        for override in self.overrides.each("LaunchTemplateSpecification"):
            if override["LaunchTemplateSpecification"].is_map:
                yield TemplateReference(self._group, override["LaunchTemplateSpecification"])

    def reference_of(self, override: Value) -> TemplateReference | None:
        """The launch template that one override uses: its own, or else the main one."""
        own = override["LaunchTemplateSpecification"]
        if own.absent:
            return self.main_reference
        return TemplateReference(self._group, own) if own.is_map else None

    def templates(self) -> Iterator[LaunchTemplate]:
        """The group's launch templates that this template defines. One may come more than once."""
        return (target for reference in self.references() if (target := reference.target))

    @property
    def configuration(self) -> LaunchConfiguration | None:
        by_reference = self._group.follow(LaunchConfiguration, self.configuration_name)
        return by_reference or _find_by_name(self._group, LaunchConfiguration, self.configuration_name)

    @property
    def source(self) -> LaunchSource | None:
        """The main launch template or the launch configuration, if this template defines it."""
        main = self.main_reference
        return main.target if main else self.configuration

    @property
    def is_mixed(self) -> bool:
        """A mixed policy beside a launch template is the host's to report, and counts as neither."""
        return self.mixed_policy.is_map and self._group.properties["LaunchTemplate"].absent

    @property
    def spot_share(self) -> Value | None:
        """The percentage by which a mixed policy certainly leaves part of the group to Spot."""
        percentage = self.distribution["OnDemandPercentageAboveBaseCapacity"]
        if not (percentage >= 0 and percentage < 100):
            return None
        base_covers_all = self.distribution["OnDemandBaseCapacity"] >= self._group.properties["MaxSize"]
        return None if base_covers_all else percentage

    @property
    def selects_by_attributes(self) -> bool | None:
        """Whether instance types follow from `InstanceRequirements`, in an override or a launch template."""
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

    def weights(self) -> Iterator[Value]:
        weights = (item["WeightedCapacity"] for item in self.overrides.each("WeightedCapacity"))
        return (weight for weight in weights if weight.present)

    @property
    def sizes_count_instances(self) -> bool:
        """False where weights or `DesiredCapacityType` may make the sizes count other units."""
        unit = self._group.properties["DesiredCapacityType"].or_default("units")
        return unit.is_known("units") and not any_of(not weight.is_known(1) for weight in self.weights())
