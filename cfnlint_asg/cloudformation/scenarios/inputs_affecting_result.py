"""Finds the answers to a question about a stack, and the inputs that make the answers differ."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from itertools import combinations_with_replacement
from typing import Generic, TypeVar

from cfnlint_asg.cloudformation.scenarios.equivalent_input_values import DeduplicatedScenarioSpace
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.scenarios.inputs_and_values_to_try import ScenarioSpace
from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices

A = TypeVar("A", bound=Hashable)

_Case = tuple[Choices, Hashable]
"""The deciding inputs of one run, and the run's result."""


class ResultChangingInputFinder(Generic[A]):
    """Answers one question in every scenario of a stack, to find the inputs that change the answer."""

    def __init__(self, session: StackEvaluationSession, question: Callable[[Scenario], A]) -> None:
        space = DeduplicatedScenarioSpace(session.cached(ScenarioSpace, session), on_demand=True)
        with session.read_log.set_aside():
            self._exploration = space.explore(lambda choices: question(session.scenario(choices)))

    def relevant_inputs(self, part: Callable[[A], Hashable]) -> set[str] | None:
        """Return the inputs that can change this part of the answer, or None if there are too many runs."""
        if not self._exploration.is_complete:
            return None
        runs = self._exploration.runs
        parts = {answer: part(answer) for answer in {run.result for run in runs}}
        if len(set(parts.values())) == 1:
            return set()
        cases_by_inputs: dict[frozenset[str], list[_Case]] = defaultdict(list)
        for run in runs:
            # A scenario in which a mapping lookup fails cannot be deployed, which also makes it different.
            result = (parts[run.result], run.has_failed_lookup)
            cases_by_inputs[frozenset(run.decided)].append((run.decided, result))
        return {
            name
            for (inputs, cases), (other_inputs, other_cases) in combinations_with_replacement(
                cases_by_inputs.items(), 2
            )
            for name in inputs & other_inputs
            if _have_different_results(cases, other_cases, [*(inputs & other_inputs) - {name}])
        }


def _have_different_results(cases: list[_Case], other_cases: list[_Case], fixed: list[str]) -> bool:
    """Return whether a case of each list has the same values for the `fixed` inputs, but another result."""
    results: dict[Hashable, set[Hashable]] = defaultdict(set)
    for choices, result in cases:
        results[tuple(map(choices.get, fixed))].add(result)
    return any(results[tuple(map(choices.get, fixed))] - {result} for choices, result in other_cases)
