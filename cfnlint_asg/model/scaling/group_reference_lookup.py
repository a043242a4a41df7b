"""Finds the Auto Scaling group that a name or a reference refers to."""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.resource_base_class import Resource


def _groups_with_custom_names(template: Template) -> list[str]:
    groups = template.of_type(Group.TYPE)
    return [name for name in groups if "AutoScalingGroupName" in template.properties_of(name)]


def group_named(resource: Resource, name: Value) -> Group | None:
    """Return the group in this template that `name` identifies, by `Ref` or by its `AutoScalingGroupName`."""
    if resource.template.type_of(name.reference):
        return resource.find(Group, name.reference)
    for logical_id in resource.cached(_groups_with_custom_names, resource.template) if name.present else ():
        group = resource.scenario.view(Group, logical_id)
        if group.properties["AutoScalingGroupName"].same_as(name) and group.exists:
            return group
    return None
