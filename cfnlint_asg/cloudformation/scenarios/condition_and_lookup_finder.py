"""Finds the expressions through which an input decides a result: conditions, lookups and assertions."""

from collections.abc import Hashable, Iterator
from typing import Any

from cfnlint_asg.cloudformation.input_read_log import LOOKUP, Read
from cfnlint_asg.cloudformation.raw_template_inspection import (
    function_of,
    functions_among,
    names_in,
    objects_in,
)
from cfnlint_asg.cloudformation.scenarios.candidate_input_values import COMPARISONS
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.scenarios.input_constraints import assertions
from cfnlint_asg.cloudformation.values.deployment_inputs import DERIVED_FROM_REGION, REGION, Option
from cfnlint_asg.cloudformation.values.parsed_template import LANGUAGE_EXTENSIONS, transforms_of

_TESTS = (*COMPARISONS, "Fn::And", "Fn::Or", "Fn::Not")


def all_expressions(session: StackEvaluationSession) -> list[Any]:
    template = session.template
    calls = [*functions_among(template.resource_objects)]
    lookups = [{function: argument} for function, argument in calls if function == "Fn::FindInMap"]
    return [*template.conditions.values(), *lookups, *_computed_names(calls), *_assertions(session)]


def unlogged_expressions(session: StackEvaluationSession) -> list[Any]:
    """Return the deciding expressions whose evaluation the read log does not record."""
    template = session.template
    may_compute_names = LANGUAGE_EXTENSIONS in transforms_of(template.body)
    calls = [*functions_among(template.resource_objects)] if may_compute_names else []
    return [*_computed_names(calls), *_assertions(session)]


def _computed_names(calls: list[tuple[str, Any]]) -> list[Any]:
    return [argument for function, argument in calls if function in ("Ref", "Fn::GetAtt")]


def _assertions(session: StackEvaluationSession) -> list[Any]:
    return [assertion.expression for assertion in session.cached(assertions, session.template)]


def expressions_of_read(session: StackEvaluationSession, read: Read) -> list[Any]:
    """Return a logged lookup, or a logged condition together with the conditions that it uses."""
    kind, key = read
    if kind == LOOKUP:
        return [{"Fn::FindInMap": session.read_log.lookups[key]}]
    conditions: dict[str, Any] = {}
    pending: list[Any] = [key]
    while pending:
        if isinstance(name := pending.pop(), str) and name not in conditions:
            conditions[name] = session.template.conditions.get(name)
            for node in objects_in(conditions[name]):
                branches = node.get("Fn::If")
                pending += [node.get("Condition"), *(branches[:1] if isinstance(branches, list) else ())]
    return list(conditions.values())


def parts_that_read(node: Any, name: str) -> Iterator[Any]:
    """Yield the largest expressions in the node that read this input and nothing else."""
    names = {REGION if other in DERIVED_FROM_REGION else other for other in names_in(node)}
    if name not in names:
        return
    function = function_of(node)[0]
    if function and names == {name} and not _uses_condition(node):
        yield node
    elif function == "Fn::Sub":
        yield {"Ref": name}
    else:
        for child in node.values() if isinstance(node, dict) else node:
            yield from parts_that_read(child, name)


def _uses_condition(node: Any) -> bool:
    return any("Condition" in part or "Fn::If" in part for part in objects_in(node))


def results_by_value(
    session: StackEvaluationSession, node: Any, name: str, options: list[Option]
) -> dict[Option, Hashable]:
    """Evaluate an expression that reads only one input, for each value of that input."""
    is_test = function_of(node)[0] in _TESTS
    # The operands are cheap and have few distinct values, so the whole test runs once for each of those.
    operands = {repr(part): part for part in _operands(node)}.values()
    by_operands: dict[Hashable, Hashable] = {}
    results = {}
    with session.read_log.unrecorded():
        for option in options:
            scenario = session.scenario().varied({name: option})
            values = tuple(scenario.evaluate(operand, (), deciding=True).identity for operand in operands)
            if values not in by_operands:
                by_operands[values] = scenario.test(node) if is_test else values
            results[option] = by_operands[values]
    return results


def _operands(node: Any) -> Iterator[Any]:
    function, argument = function_of(node)
    if function in _TESTS and isinstance(argument, list):
        for part in argument:
            yield from _operands(part)
    elif names_in(node):
        yield node
