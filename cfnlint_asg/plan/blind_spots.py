"""The parts of a stack through which a change may reach groups that the plan cannot see."""

from collections.abc import Iterator
from typing import Any

from cfnlint_asg.check.result import Hindrance, NotExamined
from cfnlint_asg.cloudformation.syntax import as_dict, is_list_of, names_in, objects_in
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.cloudformation.values.loops import LOOP
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.inputs.recognition import NESTING_TYPES
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import SOURCE_TYPES

_INCLUDE = "Fn::Transform"
_HIDING_TYPES = ("AWS::CloudFormation::StackSet", "::MODULE")
_SHARED_SECTIONS = ("Parameters", "Mappings", "Conditions")


def blind_spots(before: Stack, after: Stack, disturbed: set[str]) -> list[NotExamined]:
    """For versions that differ, in the `disturbed` resources among others; or for one version, twice."""
    before, after = before.written, after.written
    spots = [*_modules_and_stack_sets(before, disturbed)]
    for stack in (after, before):
        spots += _macros_and_includes(stack)
        spots += _loops(stack, before if stack is after else after, disturbed)
    return [NotExamined(after.file.path, *spot) for spot in dict.fromkeys(spots)]


def may_hide_groups(stack: Stack) -> bool:
    """Whether any change could give it a blind spot, leaving its nested stacks aside."""
    return bool(blind_spots(stack, stack, set(stack.template.resources))) or LOOP in stack.file.text


def _modules_and_stack_sets(before: Stack, disturbed: set[str]) -> Iterator[tuple[Hindrance, str]]:
    """One that is new has no running instances."""
    for name, resource in before.template.resources.items():
        if name in disturbed and resource["Type"].endswith(_HIDING_TYPES):
            yield Hindrance.NESTED_STACK, f"the resources of {quoted(name)} are in another file"


def _macros_and_includes(stack: Stack) -> Iterator[tuple[Hindrance, str]]:
    template = stack.template
    if template.macros and not template.of_type(Group.TYPE):  # a group that is in sight is `unknown`
        yield Hindrance.MACRO, f"the macro {quoted(template.macros[0])} may write groups"
    written = as_dict(template.body.get("Resources"))
    if not template.macros and (template.includes_sections or _INCLUDE in written):
        yield Hindrance.INCLUDE, "the resources that the template includes are in another file"
    for name, node in written.items():
        if _INCLUDE in as_dict(node) and ("Type" not in node or _concerns_groups(node)):
            yield Hindrance.INCLUDE, f"a part of {quoted(str(name))} comes from {_INCLUDE}"


def _loops(stack: Stack, other: Stack, disturbed: set[str]) -> Iterator[tuple[Hindrance, str]]:
    """A loop over a parameter is planned for the items of its default, which a stack need not have."""
    ours, theirs = stack.file.body, other.file.body
    given = {name for name, value in stack.parameters.items() if value is not None}
    for name, node in as_dict(ours.get("Resources")).items():
        loops = [
            (key, part[key]) for part in objects_in({name: node}) for key in part if _is_loop(key, part[key])
        ]
        if not loops or not any(map(_concerns_groups, objects_in(node))):
            continue
        is_same = stack is not other and all(ours.get(key) == theirs.get(key) for key in _SHARED_SECTIONS)
        is_same = is_same and stack.parameters == other.parameters and stack.nest is None
        if is_same and node == as_dict(theirs.get("Resources")).get(name) and not names_in(node) & disturbed:
            continue
        if str(name).startswith(LOOP) and name in as_dict(stack.template.body.get("Resources")):
            yield Hindrance.LOOP, f"the loop {quoted(name)} cannot be expanded"
            continue
        for key, loop in loops:
            for parameter in sorted(names_in(loop[1]) & stack.template.parameters.keys() - given):
                reason = f"the loop {quoted(key)} may have other items; give {quoted(parameter)} a value"
                yield Hindrance.LOOP, reason


def _is_loop(key: Any, node: Any) -> bool:
    return str(key).startswith(LOOP) and is_list_of(node, 3)


def _concerns_groups(node: Any) -> bool:
    kind = as_dict(node).get("Type")
    return isinstance(kind, str) and kind.endswith(
        (Group.TYPE, *SOURCE_TYPES, *NESTING_TYPES, *_HIDING_TYPES)
    )
