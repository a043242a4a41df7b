"""Describes launch templates and launch configurations, the two resources from which instances launch."""

from typing import ClassVar, TypeVar

from cfnlint_asg.cloudformation.raw_template_inspection import is_no_value, nodes_in
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.model.resource_base_class import Resource

S = TypeVar("S", bound="LaunchTemplateOrConfig")


class LaunchTemplateOrConfig(Resource):
    """A launch template or a launch configuration."""

    NAME_PROPERTY: ClassVar[str]

    @property
    def data(self) -> Value:
        """Return the object that holds the instance settings, such as `ImageId`."""
        return self.properties

    @property
    def image(self) -> Value:
        return self.data["ImageId"]

    def omits(self, key: str) -> bool:
        """Return whether an instance setting is certainly absent.

        A setting that is written without `AWS::NoValue` is not resolved, so the answer does not depend on
        the inputs that select its value, such as the region in a mapping of image ids.
        """
        written = self.data.data.get(key) if self.data.is_map else None
        return (written is None or any(map(is_no_value, nodes_in(written)))) and self.data[key].absent

    @property
    def spot_request(self) -> Value | None:
        """Return the setting that requests Spot Instances, or None unless there certainly is one."""
        raise NotImplementedError


class LaunchConfiguration(LaunchTemplateOrConfig):
    TYPE = "AWS::AutoScaling::LaunchConfiguration"
    NAME_PROPERTY = "LaunchConfigurationName"

    @property
    def spot_request(self) -> Value | None:
        price = self.data["SpotPrice"]
        return price if (price.number or 0) > 0 else None


class LaunchTemplate(LaunchTemplateOrConfig):
    TYPE = "AWS::EC2::LaunchTemplate"
    NAME_PROPERTY = "LaunchTemplateName"

    @property
    def data(self) -> Value:
        return self.properties["LaunchTemplateData"]

    @property
    def has_image_alias(self) -> bool:
        """Return whether `ImageId` is a `resolve:ssm:` alias, which EC2 looks up at each launch.

        The dynamic reference `{{resolve:ssm:...}}` is different: CloudFormation resolves it during the
        deployment.
        """
        return self.image.prefix.startswith("resolve:ssm:")

    @property
    def spot_request(self) -> Value | None:
        options = self.data["InstanceMarketOptions"]
        return options if matching_name(options["MarketType"], "spot") else None


def _named_sources(template: Template, kind: type[LaunchTemplateOrConfig]) -> list[str]:
    return [
        name for name in template.of_type(kind.TYPE) if kind.NAME_PROPERTY in template.properties_of(name)
    ]


def find_by_name(group: Resource, kind: type[S], name: Value) -> S | None:
    """Return the launch template or launch configuration that the stack creates with this name."""
    for logical_id in group.cached(_named_sources, group.template, kind) if name.present else ():
        source = group.scenario.view(kind, logical_id)
        if source.properties[kind.NAME_PROPERTY].same_as(name) and source.exists:
            return source
    return None
