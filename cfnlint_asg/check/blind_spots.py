"""The parts of a stack about which the rules could say nothing."""

from collections.abc import Iterator
from typing import Any

from cfnlint_asg.check.result import Hindrance, NotExamined
from cfnlint_asg.check.runner import Runner
from cfnlint_asg.cloudformation.syntax import as_dict, objects_in
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.cloudformation.values.inputs import Inputs
from cfnlint_asg.cloudformation.values.loops import LOOP
from cfnlint_asg.deployment.stack import Deployment, Stack, Unfollowed
from cfnlint_asg.inputs.recognition import SERVICE_PREFIX

_INCLUDE = "Fn::Transform"


def blind_spots(runner: Runner) -> Iterator[NotExamined]:
    """Ask after the rules have run."""
    file, template = runner.stack.file, runner.stack.written.template

    def spot(hindrance: Hindrance, reason: str) -> NotExamined:
        return NotExamined(file.path, hindrance, reason)

    yield from (spot(Hindrance.REPEATED_KEY, str(key)) for key in file.repeated_keys if not key.copies_agree)
    written = as_dict(template.body.get("Resources"))
    if template.macros:
        if _holds_auto_scaling(written):
            yield spot(Hindrance.MACRO, f"the macro {quoted(template.macros[0])} may rewrite any resource")
        return
    for name, node in written.items():
        if name == _INCLUDE:
            yield spot(Hindrance.INCLUDE, f"the resources that {_INCLUDE} includes are in another file")
        elif str(name).startswith(LOOP) and _holds_auto_scaling(node):
            yield spot(Hindrance.LOOP, f"the loop {quoted(name)} cannot be expanded")
        elif _is_auto_scaling(node) and any(_INCLUDE in part for part in objects_in(node)):
            yield spot(Hindrance.INCLUDE, f"a part of {quoted(str(name))} comes from {_INCLUDE}")
    yield from partly_explored(runner)


def nesting_spots(stack: Stack, deployment: Deployment) -> Iterator[NotExamined]:
    for name, unfollowed in deployment.unfollowed(stack).items():
        yield unfollowed_spot(stack, name, unfollowed)
    for child in deployment.children(stack).values():
        yield from (NotExamined(stack.file.path, Hindrance.NESTED_STACK, one) for one in _misfits(child))


def unfollowed_spot(parent: Stack, name: str, unfollowed: Unfollowed) -> NotExamined:
    reason = f"the nested stack {quoted(name)} is not followed: {unfollowed.reason}"
    return NotExamined(parent.file.path, Hindrance.NESTED_STACK, reason)


def _misfits(child: Stack) -> Iterator[str]:
    """No scenario fits a value that the nested stack does not allow, so the rules say nothing of it."""
    inputs = Inputs(child.template.parameters, {}, ())
    for name, value in child.supplied.items():
        declared = inputs.get(name)
        if child.nest and declared and declared.allowed and not declared.admits(value) and "{{" not in value:
            owner = quoted(child.nest.logical_id)
            yield f"the value for {quoted(name)} is not among the AllowedValues of the nested stack {owner}"


def partly_explored(runner: Runner) -> Iterator[NotExamined]:
    for name, rule_ids in runner.partly_explored.items():
        reason = (
            f"{quoted(name)} has too many scenarios for {', '.join(rule_ids)}; give some parameters a value"
        )
        yield NotExamined(runner.stack.file.path, Hindrance.TOO_MANY_SCENARIOS, reason)


def _is_auto_scaling(node: Any) -> bool:
    kind = as_dict(node).get("Type")
    return isinstance(kind, str) and kind.startswith(SERVICE_PREFIX)


def _holds_auto_scaling(node: Any) -> bool:
    return any(map(_is_auto_scaling, objects_in(node)))
