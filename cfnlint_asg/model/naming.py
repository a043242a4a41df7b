"""Whether a group's chosen name can follow the changes that replace the group."""

from typing import Any

from cfnlint_asg.cloudformation.syntax import names_in
from cfnlint_asg.cloudformation.trail import VALUE
from cfnlint_asg.cloudformation.values.inputs import PSEUDO_PARAMETERS
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group

_LAUNCH_PROPERTIES = ("LaunchTemplate", "MixedInstancesPolicy", "LaunchConfigurationName")
_TEXT_FUNCTIONS = ("Text", "List", "Fn::Join", "Fn::Select", "Fn::Split")
_STACK_CONSTANTS = (*PSEUDO_PARAMETERS, "AWS::Partition", "AWS::URLSuffix")


def fixed_name(group: Group) -> Value | None:
    """`AutoScalingGroupName`, if it certainly stays the same when what the group launches is changed."""
    properties = group.properties
    mark = len(group.trail.reads)
    name = properties["AutoScalingGroupName"]
    parameters = {read for how, read in group.trail.since(mark) if how == VALUE}.difference(_STACK_CONSTANTS)
    if not name.present or name.text == "" or not _is_constant(name.data):
        return None
    return None if parameters and parameters & _launch_inputs(group) else name


def _is_constant(identity: Any) -> bool:
    """Whether text is made only of what never changes in one stack."""
    if not isinstance(identity, tuple):
        return isinstance(identity, str)
    if identity[0] == "Ref":
        return identity[1] in _STACK_CONSTANTS
    return identity[0] in _TEXT_FUNCTIONS and all(map(_is_constant, identity[1:]))


def _launch_inputs(group: Group) -> set[str]:
    """What the group's launch settings mention in any branch, directly or through a resource."""
    direct = names_in([group.properties.data.get(key) for key in _LAUNCH_PROPERTIES])
    sources = {*direct, *(source.name for source in (group.launch.source,) if source)}
    return direct | names_in([group.template.resources.get(name) for name in sources])
