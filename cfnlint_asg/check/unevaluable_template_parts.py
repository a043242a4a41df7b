"""Finds the parts of a template that cannot be evaluated offline: macros, includes, loops, conditions."""

from collections.abc import Iterator
from typing import Any

from cfnlint_asg.check.rule_runner import RuleRunner
from cfnlint_asg.check.undeployable_stacks import ONLY_CERTAIN_FAULTS
from cfnlint_asg.cloudformation.raw_template_inspection import (
    as_dict,
    functions_in,
    is_list_of,
    objects_in,
    text_of,
)
from cfnlint_asg.cloudformation.safe_quoting import quoted, quoted_name
from cfnlint_asg.cloudformation.values.for_each_loops import LOOP
from cfnlint_asg.cloudformation.values.parsed_template import MappingLookupFailure, Template
from cfnlint_asg.deployment.file_skip_reason import SkipReason
from cfnlint_asg.inputs.template_detection import SERVICE_PREFIX

_INCLUDE = "Fn::Transform"

SkippedPart = tuple[SkipReason, str]


def unexpanded_parts(template: Template) -> Iterator[SkippedPart]:
    """Yield the resources, and the parts of resources, that only CloudFormation can expand."""
    written = as_dict(template.body.get("Resources"))
    if template.macros:
        if _contains_auto_scaling(written):
            yield SkipReason.MACRO, f"the macro {quoted(template.macros[0])} may rewrite any resource"
        return
    for name, node in written.items():
        if name == _INCLUDE:
            yield SkipReason.INCLUDE, f"the resources that {_INCLUDE} includes are in another file"
        elif str(name).startswith(LOOP) and _contains_auto_scaling(node):
            yield SkipReason.LOOP, f"the loop {quoted(name)} cannot be expanded"
        elif _INCLUDE in template.vocabulary and _is_auto_scaling(node) and _has_include(node):
            yield SkipReason.INCLUDE, f"a part of {quoted(str(name))} comes from {_INCLUDE}"


def unevaluable_dependencies(runner: RuleRunner, name: str) -> Iterator[SkippedPart]:
    """Yield the conditions and mappings that a resource uses and that cannot be evaluated.

    This includes those that it uses through a value from another stack.
    """
    template, subject = runner.stack.template, quoted_name(name)
    if not template.is_copied(name) and (obstacle := runner.obstacle_for(name)) and not obstacle.assertion:
        yield SkipReason.CONDITION, f"the condition of {subject} cannot be evaluated; {ONLY_CERTAIN_FAULTS}"
    resource = template.resources[name]
    for condition in dict.fromkeys(_tested_conditions(resource)):
        if (cause := runner.session.cached(_why_unevaluable, runner, condition)) is not None:
            yield (
                SkipReason.CONDITION,
                f"{subject} uses the condition {quoted_name(condition)}, which {cause}",
            )
    for mapping in _included_mappings(template, resource):
        yield SkipReason.INCLUDE, f"{subject} uses the mapping {quoted_name(mapping)}, which is included"


def _why_unevaluable(runner: RuleRunner, condition: str) -> str | None:
    """Return why the condition cannot be evaluated, or None if it can or its other operands decide it."""
    cause = _first_defect(runner.stack.template, condition)
    if cause is None:
        return None
    from cfnlint_asg.check.undeployable_resources import may_be_undecided  # few conditions have a defect

    return cause if may_be_undecided(runner.session, condition) else None


def _first_defect(template: Template, condition: str) -> str | None:
    """Describe the first defect in the condition itself or in any condition that it depends on."""
    chain: list[str] = []
    pending, valid = [iter([condition])], set[str]()
    while pending:
        name = next(pending[-1], None)
        if name is None:
            pending.pop()
            valid.update([chain.pop()] if chain else [])
        elif name not in valid:
            if defect := "depends on itself" if name in chain else _own_defect(template, name):
                return defect if name == condition else f"depends on {quoted_name(name)}, which {defect}"
            chain.append(name)
            node = template.conditions[name]
            operands = (part.get("Condition") for part in objects_in(node))
            pending.append(iter([*filter(None, map(text_of, operands)), *_tested_conditions(node)]))
    return None


def _own_defect(template: Template, condition: str) -> str | None:
    if condition not in template.conditions:
        return f"is not defined in {'its own template' if template.is_copied(condition) else 'this file'}"
    node = template.conditions[condition]
    if _has_include(node):
        return f"comes from {_INCLUDE}"
    mapping = next(_included_mappings(template, node), None)
    return mapping and f"uses the included mapping {quoted_name(mapping)}"


def _tested_conditions(node: Any) -> Iterator[str]:
    return _first_arguments(node, "Fn::If")


def _included_mappings(template: Template, node: Any) -> Iterator[str]:
    if "Mappings" in template.body or template.includes_sections:
        for name in _first_arguments(node, "Fn::FindInMap"):
            mapping = template.mapping_entry([name])
            if mapping is MappingLookupFailure.HIDDEN or _INCLUDE in as_dict(mapping):
                yield name


def _first_arguments(node: Any, wanted: str) -> Iterator[str]:
    for function, argument in functions_in(node):
        if function == wanted and is_list_of(argument, 3, 4) and (name := text_of(argument[0])):
            yield name


def _has_include(node: Any) -> bool:
    return any(_INCLUDE in part for part in objects_in(node))


def _is_auto_scaling(node: Any) -> bool:
    kind = as_dict(node).get("Type")
    return isinstance(kind, str) and kind.startswith(SERVICE_PREFIX)


def _contains_auto_scaling(node: Any) -> bool:
    return any(map(_is_auto_scaling, objects_in(node)))
