"""The parts of a stack about which the rules could say nothing."""

from collections.abc import Callable, Iterator
from typing import Any

from cfnlint_asg.check.result import Hindrance, NotExamined
from cfnlint_asg.check.runner import Runner
from cfnlint_asg.cloudformation.syntax import as_dict, functions_in, is_list_of, objects_in, text_of
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.cloudformation.values.inputs import Inputs
from cfnlint_asg.cloudformation.values.loops import LOOP
from cfnlint_asg.cloudformation.values.template import Lookup, Template
from cfnlint_asg.deployment.stack import Deployment, Stack, Unfollowed
from cfnlint_asg.inputs.recognition import SERVICE_PREFIX

_INCLUDE = "Fn::Transform"
_JUDGED_TYPES = (SERVICE_PREFIX, "AWS::EC2::LaunchTemplate")
_ONLY_CERTAIN = "only faults that hold for any parameter values are reported"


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
    if judged := _judged(runner):
        yield from (spot(Hindrance.NO_DEPLOYMENT, reason) for reason in _refusals(runner, judged))
        yield from (spot(*gap) for name in judged for gap in _unresolved(runner, name))
    yield from partly_explored(runner)
    yield from crashes(runner)


def _judged(runner: Runner) -> list[str]:
    """The resources that rules run on, and the launch templates that they follow, if they can be created."""
    resources = runner.stack.written.template.resources
    if not any(map(_is_auto_scaling, resources.values())):
        return []
    names = (name for name, node in resources.items() if node["Type"].startswith(_JUDGED_TYPES))
    return list(filter(runner.may_create, names))


def _refusals(runner: Runner, judged: list[str]) -> Iterator[str]:
    """Why CloudFormation accepts no deployment of the stack."""
    stack = runner.stack.written
    subject = _subject(stack)
    yield from refused_values(stack)
    for obstacle in filter(None, map(runner.obstacle_for, judged)):
        if obstacle.assertion:
            owner, (section, key, *_) = runner.stack.site(obstacle.assertion)
            cause = f"its parameter values and region do not satisfy the rule {quoted(str(key))}"
            if section == "Parameters":
                cause = f"the value passed for {quoted(str(key))} is not among its AllowedValues"
            elif owner is not stack:
                cause = f"the rule {quoted(str(key))} of a parent stack is not satisfied"
            yield f"{subject} cannot be deployed: {cause}; {_ONLY_CERTAIN}"
    for name in runner.lacking_entry or _always_lacking_entry(runner):
        yield f"{subject} cannot be deployed: Mappings lack an entry that {quoted(name)} needs"


def _always_lacking_entry(runner: Runner) -> list[str]:
    """A resource with a lookup that no deployment gets past, although no rule has read the value."""
    if "Mappings" not in runner.stack.template.body:
        return []
    from cfnlint_asg.cloudformation.scenarios.feasibility import lookups_of  # most templates have no mappings

    lookups = lookups_of(runner.session)
    if lookups.allows({}) is not False:
        return []
    lookup, _ = next(lookups.failures({}))
    return [str(runner.stack.site(lookup.path).path[1])]


def refused_values(stack: Stack) -> Iterator[str]:
    """`check_values` and `nesting_spots` report a value outside the AllowedValues; this has the others."""
    inputs = Inputs(stack.template.parameters, {}, ())
    for name, value in stack.supplied.items():
        declared = inputs.get(name)
        if declared and not declared.allowed and not declared.may_admit(value) and "{{" not in value:
            cause = f"the value for {quoted(name)} does not meet its constraints"
            yield f"{_subject(stack)} cannot be deployed: {cause}"


def _subject(stack: Stack) -> str:
    return f"the stack {stack.name}" if stack.name else "the stack"


def _unresolved(runner: Runner, name: str) -> Iterator[tuple[Hindrance, str]]:
    """The conditions and mappings that a resource needs, and that the template does not spell out."""
    template = runner.stack.written.template
    if (obstacle := runner.obstacle_for(name)) and not obstacle.assertion:
        yield Hindrance.CONDITION, f"the condition of {quoted(name)} cannot be evaluated; {_ONLY_CERTAIN}"
    for function, argument in functions_in(template.resources[name]):
        keys = [text_of(key) for key in argument[:3]] if is_list_of(argument, 3, 4) else [None]
        if function == "Fn::If" and keys[0] and keys[0] not in template.conditions:
            reason = f"{quoted(name)} uses the condition {quoted(keys[0])}, which is not defined in this file"
            yield Hindrance.CONDITION, reason
        elif function == "Fn::FindInMap" and keys[0] and _is_included(template, keys):
            yield Hindrance.INCLUDE, f"{quoted(name)} uses the mapping {quoted(keys[0])}, which is included"


def _is_included(template: Template, keys: list[str | None]) -> bool:
    may_be = "Mappings" in template.body or template.includes_sections
    node = template.mapping_entry(keys[:1])
    return may_be and (node is Lookup.HIDDEN or _INCLUDE in as_dict(node))


def nesting_spots(stack: Stack, deployment: Deployment) -> Iterator[NotExamined]:
    for name, unfollowed in deployment.unfollowed(stack).items():
        yield unfollowed_spot(stack, name, unfollowed)
    for child in deployment.children(stack).values():
        yield from (NotExamined(stack.file.path, Hindrance.NESTED_STACK, one) for one in _misfits(child))


def unfollowed_spot(parent: Stack, name: str, unfollowed: Unfollowed) -> NotExamined:
    reason = f"the nested stack {quoted(name)} is not followed: {unfollowed.reason}"
    return NotExamined(parent.file.path, Hindrance.NESTED_STACK, reason)


def _misfits(child: Stack) -> Iterator[str]:
    """CloudFormation refuses these values, also for a nested stack without Auto Scaling resources."""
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


def crashes(runner: Runner, wants: Callable[[str], bool] = lambda _: True) -> Iterator[NotExamined]:
    """For the rules whose id is wanted."""
    for (rule_id, name), cause in runner.crashes.items():
        if wants(rule_id):
            reason = f"the rule {rule_id} did not examine {quoted(name)}: {cause}"
            yield NotExamined(runner.stack.file.path, Hindrance.CRASH, reason)


def _is_auto_scaling(node: Any) -> bool:
    kind = as_dict(node).get("Type")
    return isinstance(kind, str) and kind.startswith(SERVICE_PREFIX)


def _holds_auto_scaling(node: Any) -> bool:
    return any(map(_is_auto_scaling, objects_in(node)))
