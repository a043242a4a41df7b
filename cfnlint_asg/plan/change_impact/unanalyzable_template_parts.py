"""Finds the parts of a stack whose effect the planner cannot work out, such as macros and includes."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cfnlint_asg.check.not_examined_entries import unfollowed_stack_entry
from cfnlint_asg.cloudformation.diff.resource_update_behavior import LAUNCH_TEMPLATE
from cfnlint_asg.cloudformation.expression_dependencies import SECTIONS, entries_of, names_in_raw_text
from cfnlint_asg.cloudformation.raw_template_inspection import (
    Path,
    as_dict,
    is_list_of,
    names_in,
    objects_in,
    strings_in,
    value_at,
)
from cfnlint_asg.cloudformation.safe_quoting import quoted
from cfnlint_asg.cloudformation.values.for_each_loops import LOOP
from cfnlint_asg.cloudformation.values.parsed_template import INIT_KEY
from cfnlint_asg.deployment.file_skip_reason import SkipReason
from cfnlint_asg.deployment.nested_stacks.template_urls import files_at, possible_strings
from cfnlint_asg.deployment.project.project_files_base_class import Project
from cfnlint_asg.deployment.stack import Deployment, Stack
from cfnlint_asg.inputs.template_detection import (
    GROUP_TYPE,
    LAUNCH_SOURCE_TYPES,
    MANAGED_GROUP_TYPES,
    MAY_HOLD_GROUP,
    SERVICE_PREFIX,
)

SSM_PARAMETER, MACRO = "AWS::SSM::Parameter", "AWS::CloudFormation::Macro"
FOUND_BY_NAME = {
    SSM_PARAMETER: ("the SSM parameter", "Name", "Value"),
    MACRO: ("the macro", "Name", "FunctionName"),
    LAUNCH_TEMPLATE: ("the name of the launch template", "LaunchTemplateName"),
}
"""The resource types that any stack can use by name.

Each value has the noun for messages, the property with the name, and any other properties that affect users.
"""
_STANDARD_SECTIONS = (
    *SECTIONS,
    "AWSTemplateFormatVersion",
    "Description",
    "Globals",
    "Hooks",
    "Metadata",
    "Rules",
)
_TRANSFORM = "Fn::Transform"
_WHOLE_TEMPLATE = ("Transform",)
_RUN_THEIR_OWN_INIT = (*LAUNCH_SOURCE_TYPES, GROUP_TYPE, "AWS::EC2::Instance", "AWS::EC2::SpotFleet")
_MAY_REACH_GROUP = f"{MAY_HOLD_GROUP}|Export|AWS::SSM::Parameter(?!:)"


class UnanalyzableTemplatePart(NamedTuple):
    """A part of a template whose effect cannot be worked out from its inputs."""

    path: Path
    node: Any
    skip_reason: SkipReason
    reason: str
    may_hold_group: bool = True
    """Whether the part may declare a group. If not, it matters only if a group depends on it."""
    implicit_inputs: Sequence[Path] | None = None
    """For a macro, an include or a loop: the entries that it may read without naming them in `node`."""

    @property
    def owner(self) -> Path:
        """Return the path of the entry that contains the part, or an empty path for the whole stack."""
        return () if self.path[:1] == _WHOLE_TEMPLATE else self.path[:2]


def unanalyzable_parts(
    stack: Stack, deployment: Deployment, project: Project | None
) -> Iterator[UnanalyzableTemplatePart]:
    """Yield the unanalyzable parts of a stack. Included files are read only if there is a `project`."""
    template = stack.template
    for name, unfollowed in deployment.unfollowed(stack).items():
        texts, reason = unfollowed.texts, unfollowed_stack_entry(stack, name, unfollowed).reason
        is_harmless = (
            texts and unfollowed.texts_are_exhaustive and not re.search(_MAY_REACH_GROUP, "".join(texts))
        )
        nested = [template.resources[name], hash(texts)]
        yield UnanalyzableTemplatePart(
            ("Resources", name), nested, SkipReason.NESTED_STACK, reason, not is_harmless
        )
    resources = as_dict(template.body.get("Resources"))
    yield from filter(None, (_resource_part(stack, name, as_dict(node)) for name, node in resources.items()))
    yield from _found_by_name(stack)
    if extra := {
        key: node
        for key, node in template.body.items()
        if key not in _STANDARD_SECTIONS and "Transform" not in str(key)
    }:
        reason = "a section that only a preprocessor such as Rain understands has changed"
        yield UnanalyzableTemplatePart(
            (*_WHOLE_TEMPLATE, "Sections"), extra, SkipReason.MACRO, reason, "Modules" in extra, ()
        )
    if template.macros:
        node, implicit_inputs = (
            {**template.body, "Description": ""},
            [("Parameters", parameter) for parameter in template.parameters],
        )
        reason = f"the macro {quoted(template.macros[0])} may write or rewrite groups"
        yield UnanalyzableTemplatePart(
            _WHOLE_TEMPLATE, node, SkipReason.MACRO, reason, implicit_inputs=implicit_inputs
        )
    elif "Transform" in stack.file.text:
        yield from _includes(stack, project)
        yield from filter(
            None, (_loop(stack, *entry) for entry in as_dict(stack.file.body.get("Resources")).items())
        )


def _resource_part(stack: Stack, name: str, node: dict[Any, Any]) -> UnanalyzableTemplatePart | None:
    """Return a part for a resource that may create or configure a group that the template does not show."""
    template, path, subject = stack.template, ("Resources", str(name)), quoted(str(name))
    kind, metadata = template.type_of(name) or "", as_dict(node.get("Metadata"))
    if kind.endswith(("::StackSet", "::MODULE", "::CloudFormationProvisionedProduct")) or isinstance(
        node.get("Type"), dict
    ):
        return UnanalyzableTemplatePart(
            path, node, SkipReason.NESTED_STACK, f"the resources of {subject} are in another file"
        )
    if kind in MANAGED_GROUP_TYPES and "FARGATE" not in strings_in(node):
        reason = (
            f"{MANAGED_GROUP_TYPES[kind]} runs a group for {subject}, and the plan does not cover such groups"
        )
        return UnanalyzableTemplatePart(path, node, SkipReason.MANAGED_GROUP, reason)
    if kind in _RUN_THEIR_OWN_INIT:
        return None
    owners = names_in(template.properties_of(name).get("AutoScalingGroupName"))
    if kind.startswith(SERVICE_PREFIX) and owners.isdisjoint(template.of_type(GROUP_TYPE)):
        reason = f"{subject} changes, and refers to no group of its own stack"
        return UnanalyzableTemplatePart(path, node, SkipReason.CROSS_REFERENCE, reason)
    if INIT_KEY in metadata and not re.search(rf"(-r|--resource)\W+{re.escape(name)}\b", stack.file.text):
        reason = f"the {INIT_KEY} of {subject} changes, and the instances of another stack may run it"
        return UnanalyzableTemplatePart((*path, "Metadata"), metadata, SkipReason.CROSS_REFERENCE, reason)
    return None


def _found_by_name(stack: Stack) -> Iterator[UnanalyzableTemplatePart]:
    """Yield the properties that other stacks can depend on through the name of a resource."""
    for kind, (noun, *keys) in FOUND_BY_NAME.items():
        for name in stack.template.of_type(kind):
            properties, reason = stack.template.properties_of(name), f"{noun} {quoted(name)} may change"
            for key in (key for key in keys if key in properties):
                # A macro's behaviour changes with the code of its function, although no value changes.
                path, implicit_inputs = ("Resources", name, "Properties", key), () if kind == MACRO else None
                yield UnanalyzableTemplatePart(
                    path, properties[key], SkipReason.CROSS_REFERENCE, reason, False, implicit_inputs
                )


def _includes(stack: Stack, project: Project | None) -> Iterator[UnanalyzableTemplatePart]:
    """Yield a part for each entry that uses `Fn::Transform`.

    An included file that is not in the project may refer to any entry, and so may an inline macro.
    """
    template, entries = stack.template, entries_of(stack.template)
    sections = {_TRANSFORM: [template.body.get("Transform"), template.body.get(_TRANSFORM)]}
    for path, entry in (*[(_WHOLE_TEMPLATE, sections)] * template.includes_sections, *entries.items()):
        owners = [{_TRANSFORM: entry}] if path[-1] == _TRANSFORM else objects_in(entry)
        calls = [call for owner in owners for call in objects_in(owner.get(_TRANSFORM)) if "Name" in call]
        if not calls:
            continue
        texts = [_included_text(call, stack, project) if project else "" for call in calls]
        adds_resources = path == _WHOLE_TEMPLATE or (path[0] == "Resources" and "Type" not in as_dict(entry))
        visible = [other for other in entries if other[0] != "Outputs" and path[0] != "Mappings"]
        if all(texts):
            words = names_in_raw_text("".join(texts))
            implicit_inputs = [other for other in visible if other[1] in words]
            adds_resources &= bool(re.search(_MAY_REACH_GROUP, "".join(texts)))
        else:
            implicit_inputs = [other for other in visible if adds_resources or other[0] != "Resources"]
        name = "the template" if path == _WHOLE_TEMPLATE else quoted(str(path[path[1] != _TRANSFORM]))
        reason = f"a part of {name} comes from {_TRANSFORM}"
        yield UnanalyzableTemplatePart(
            (*path, _TRANSFORM), calls, SkipReason.INCLUDE, reason, adds_resources, implicit_inputs
        )


def _included_text(call: dict[Any, Any], stack: Stack, project: Project) -> str:
    addresses = possible_strings(value_at(call, ("Parameters", "Location")), stack, with_defaults=True)
    return "".join(project.text(name) for address in addresses for name in files_at(address, stack, project))


def _loop(stack: Stack, name: str, node: Any) -> UnanalyzableTemplatePart | None:
    """Return a part for an `Fn::ForEach` loop whose items are not certain.

    A loop over a parameter is planned with the parameter's default, but a stack may have another value.
    """
    pairs = (pair for mapping in objects_in({name: node}) for pair in mapping.items())
    loops = [(key, loop) for key, loop in pairs if str(key).startswith(LOOP) and is_list_of(loop, 3)]
    left_open = stack.template.parameters.keys() - stack.supplied.keys()
    reasons = [
        f"the loop {quoted(key)} may have other items; give {quoted(parameter)} a value"
        for key, loop in loops
        for parameter in sorted(names_in(loop[1]) & left_open)
    ]
    if str(name).startswith(LOOP) and name in as_dict(stack.template.body.get("Resources")):
        reasons = [f"the loop {quoted(name)} cannot be expanded"]
    types = " ".join(str(mapping.get("Type")) for mapping in objects_in(node)) if reasons else ""
    may_hold_group = bool(re.search(f"{MAY_HOLD_GROUP}|{LAUNCH_TEMPLATE}", types))
    path = ("Resources", name, LOOP)
    return (
        UnanalyzableTemplatePart(path, node, SkipReason.LOOP, reasons[0], may_hold_group, ())
        if reasons
        else None
    )
