"""One view over launch template, mixed instances policy and launch configuration."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from cfnlint_asg.model.resource import Resource
from cfnlint_asg.resolve.conditions import any_of
from cfnlint_asg.resolve.syntax import as_dict
from cfnlint_asg.resolve.template import Template
from cfnlint_asg.resolve.values import Value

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


class LaunchConfiguration(LaunchSource):
    TYPE = "AWS::AutoScaling::LaunchConfiguration"
    NAME_PROPERTY = "LaunchConfigurationName"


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
    def is_pinned(self) -> bool:
        """Whether the version stays put when the launch template is edited."""
        attribute = self.version.attribute
        return self.version.integer is not None or (attribute or ("", ""))[1] == "DefaultVersionNumber"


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
        for override in self.overrides.each():
            if override["LaunchTemplateSpecification"].is_map:
                yield TemplateReference(self._group, override["LaunchTemplateSpecification"])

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

    def weights(self) -> Iterator[Value]:
        return (weight for item in self.overrides.each() if (weight := item["WeightedCapacity"]).present)

    @property
    def sizes_count_instances(self) -> bool:
        """False where weights or `DesiredCapacityType` may make the sizes count other units."""
        unit = self._group.properties["DesiredCapacityType"].or_default("units")
        return unit.is_known("units") and not any_of(not weight.is_known(1) for weight in self.weights())
