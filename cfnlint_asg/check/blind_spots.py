"""The parts of a stack about which the rules could say nothing."""

from collections.abc import Iterator
from typing import Any

from cfnlint_asg.check.result import Hindrance, NotExamined
from cfnlint_asg.check.runner import Runner
from cfnlint_asg.cloudformation.syntax import as_dict, objects_in
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.cloudformation.values.loops import LOOP
from cfnlint_asg.inputs.recognition import SERVICE_PREFIX

_INCLUDE = "Fn::Transform"


def blind_spots(runner: Runner) -> Iterator[NotExamined]:
    """Ask after the rules have run."""
    file, template = runner.stack.file, runner.stack.template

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
