"""Finds the mismatches between a parent and its nested stack that occur in every scenario."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import if_arguments, is_no_value, mentions_in
from cfnlint_asg.cloudformation.scenarios.input_combination_search import ExploredScenarioResults
from cfnlint_asg.cloudformation.scenarios.input_constraints import uses
from cfnlint_asg.cloudformation.scenarios.inputs_and_values_to_try import ScenarioSpace
from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.deployment.nested_stacks.parameter_mismatches import (
    NestedInterfaceMismatchKind,
    NestedStackInterfaceMismatch,
    mismatches_of,
    required_parameters,
)
from cfnlint_asg.deployment.stack import NestedStackParentLink, Stack


def unconditional_mismatches(child: Stack) -> Iterator[tuple[Stack, NestedStackInterfaceMismatch]]:
    """Yield the parent with each mismatch that occurs whenever the parent creates the nested stack.

    A stack that is never created has no such mismatch.
    """
    nest = child.nest
    if nest is None:
        return
    left_out_by_condition = (
        NestedStackInterfaceMismatch(NestedInterfaceMismatchKind.NOT_PASSED, name)
        for name in required_parameters(child)
        if if_arguments(nest.passed.get(name))
    )
    mismatches = [*mismatches_of(child), *left_out_by_condition]
    if mismatches and all(
        _always_holds(stack.nest, lambda _: True) for stack in child.lineage() if stack.nest
    ):
        yield from (
            (nest.parent, mismatch)
            for mismatch in mismatches
            if _always_holds(nest, partial(_occurs, nest, mismatch))
        )


def _always_holds(nest: NestedStackParentLink, test: Callable[[Scenario], bool]) -> bool:
    """Return whether the parent may create the stack, and the test holds in every scenario where it may."""
    session = nest.parent.open_session()

    def answer(scenario: Scenario) -> bool | None:
        return None if scenario.exists(nest.logical_id) is False else test(scenario)

    exploration = ExploredScenarioResults(
        ScenarioSpace(session), lambda choices: answer(session.scenario(choices))
    )
    answers = {run.result for run in exploration.runs if run.is_in_space} - {None}
    return exploration.is_complete and answers == {True}


def _occurs(nest: NestedStackParentLink, mismatch: NestedStackInterfaceMismatch, scenario: Scenario) -> bool:
    if mismatch.kind is NestedInterfaceMismatchKind.NO_OUTPUT:
        return _is_read(scenario, (nest.logical_id, f"Outputs.{mismatch.name}"))
    if mismatch.name not in nest.passed:
        return True
    return _has_value(scenario, nest.passed[mismatch.name]) is (
        mismatch.kind is not NestedInterfaceMismatchKind.NOT_PASSED
    )


def _has_value(scenario: Scenario, node: Any) -> bool | None:
    """Return False for `AWS::NoValue`, and None if that depends on a condition that cannot be evaluated."""
    branches = if_arguments(node)
    if not branches:
        return not is_no_value(node)
    answer = scenario.condition(branches[0])
    taken = branches[1:] if answer is None else [branches[1 if answer else 2]]
    answers = {_has_value(scenario, branch) for branch in taken}
    return answers.pop() if len(answers) == 1 else None


def _is_read(scenario: Scenario, attribute: tuple[str, str]) -> bool:
    return any(
        attribute in mentions_in(node) and all(scenario.condition(name) is answer for name, answer in guards)
        for _, node, guards in uses(scenario.template, ("Fn::GetAtt", "Fn::Sub"))
    )
