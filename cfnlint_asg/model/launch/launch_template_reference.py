"""Resolves a group's reference to a launch template and to one of that template's versions."""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplate, find_by_name
from cfnlint_asg.model.resource_base_class import Resource


class LaunchTemplateReference:
    """A `LaunchTemplateSpecification` of a group, of its mixed instances policy or of an override."""

    def __init__(self, group: Resource, settings: Value) -> None:
        self._group = group
        self.settings = settings

    @property
    def version(self) -> Value:
        return self.settings["Version"]

    @property
    def target(self) -> LaunchTemplate | None:
        """Return the launch template, if the CloudFormation template defines it."""
        by_id = self._group.follow(LaunchTemplate, self.settings["LaunchTemplateId"])
        return by_id or find_by_name(self._group, LaunchTemplate, self.settings["LaunchTemplateName"])

    @property
    def version_owner(self) -> LaunchTemplate | None:
        """Return the launch template whose attribute gives the version. It can differ from `target`."""
        name, attribute = self.version.attribute or (None, None)
        is_version = attribute in ("LatestVersionNumber", "DefaultVersionNumber")
        return self._group.find(LaunchTemplate, name) if is_version else None

    @property
    def is_pinned(self) -> bool:
        """Return whether the group keeps its version when the launch template is edited."""
        owner = self.version_owner
        if owner is None:
            return self.version.integer is not None
        is_default = self.version.attribute == (owner.name, "DefaultVersionNumber")
        return is_default or self.target not in (owner, None)
