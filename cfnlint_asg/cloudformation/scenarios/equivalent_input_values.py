"""Merges the values of an input that give the same result in conditions and mapping lookups.

A template may allow 500 instance types and map them to two architectures. Trying one type of each
architecture then gives the same results as trying all 500.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, TypeVar

from cfnlint_asg.cloudformation.input_read_log import CONDITION, DECIDES, LOOKUP, Read
from cfnlint_asg.cloudformation.scenarios.condition_and_lookup_finder import (
    all_expressions,
    expressions_of_read,
    parts_that_read,
    results_by_value,
    unlogged_expressions,
)
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.scenarios.input_combination_search import ExploredScenarioResults
from cfnlint_asg.cloudformation.scenarios.inputs_and_values_to_try import EACH_DEFAULT, ScenarioSpace
from cfnlint_asg.cloudformation.scenarios.unknown_value_comparisons import UndecidedComparison
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices, Option

T = TypeVar("T")

_MOST_UNMERGED_VALUES = 8


class DeduplicatedScenarioSpace(ScenarioSpace):
    """A scenario space that offers one value for each class of equivalent values.

    By default, two values of a parameter are equivalent if no expression of the template distinguishes them.
    With `on_demand`, only the expressions that the explored work evaluates count. That merges far more
    values, and regions too, but the space then serves only one piece of work on one stack.
    """

    def __init__(self, whole: ScenarioSpace, on_demand: bool = False) -> None:
        super().__init__(*whole.sessions)
        self._whole, self._on_demand = whole, on_demand
        self._classes: dict[str, dict[Option, list[Option]]] = {}
        """For each input, the members of each class by the member that is tried."""
        self._considered: set[tuple[Read, str]] = set()

    def options(self, name: str) -> list[Option]:
        return name.options if isinstance(name, UndecidedComparison) else list(self._classes_of(name))

    def usual(self, name: str) -> Option:
        return self._whole.usual(name)

    def holds(self, decided: Choices) -> bool:
        return self._whole.holds(decided)

    @property
    def has_merged_values(self) -> bool:
        return any(map(self._is_merged, self._classes))

    def explore(self, work: Callable[[Choices], T], is_quick: bool = False) -> ExploredScenarioResults[T]:
        """Explore the work, and start again whenever a class had to be split after its values were tried."""

        def work_and_split(choices: Choices) -> T:
            result = work(choices)
            self._split_by_reads()
            return result

        while True:
            exploration = ExploredScenarioResults(self, work_and_split if self._on_demand else work, is_quick)
            # Work that uses an input as a number or as text can distinguish all of the input's values.
            used_as_values = {
                name
                for run in exploration.runs
                for name in run.used_as_values
                if run.decided.get(name, EACH_DEFAULT) != EACH_DEFAULT
            }
            merged = [name for name in used_as_values & self._classes.keys() if self._is_merged(name)]
            for name in merged:
                self._classes[name] = self._unmerged(name)
            if not merged and not exploration.is_outdated:
                return exploration

    def equivalent_choices(self, choices: Choices) -> Iterator[Choices]:
        """Yield these choices, and all choices that replace one value by an equivalent value."""
        yield choices
        for name, option in choices.items():
            for other in self._classes.get(name, {}).get(option, [])[1:]:
                yield {**choices, name: other}

    def _is_merged(self, name: str) -> bool:
        return len(self._classes_of(name)) < len(self._whole.options(name))

    def _unmerged(self, name: str) -> dict[Option, list[Option]]:
        return {option: [option] for option in self._whole.options(name)}

    def _classes_of(self, name: str) -> dict[Option, list[Option]]:
        if name not in self._classes:
            options = self._whole.options(name)
            is_parameter = any(name in session.template.parameters for session in self.sessions)
            is_worth_merging = self._on_demand or (is_parameter and len(options) > _MOST_UNMERGED_VALUES)
            if len(options) <= 2 or not is_worth_merging:
                self._classes[name] = self._unmerged(name)
                return self._classes[name]
            usual = self.usual(name)
            members = sorted(options, key=lambda option: option != usual)
            self._classes[name] = {members[0]: members}
            self._split(name, [{option: option for option in options if not isinstance(option, str)}])
            for session in self.sessions:
                expressions = unlogged_expressions if self._on_demand else all_expressions
                self._split(name, session.cached(_results_of_listed, self._whole, session, expressions, name))
        return self._classes[name]

    def _split_by_reads(self) -> None:
        """Split the classes by the conditions and lookups that the latest run has evaluated."""
        reads = dict.fromkeys(self.read_log.reads)
        (session,) = self.sessions
        for name in [name for how, name in reads if how == DECIDES and self._is_merged(name)]:
            for read in reads:
                if read[0] in (CONDITION, LOOKUP) and (read, name) not in self._considered:
                    self._considered.add((read, name))
                    self._split(name, session.cached(_results_of_read, self._whole, read, name))

    def _split(self, name: str, results: Iterable[dict[Option, Hashable]]) -> None:
        for result_by_value in results:
            classes: dict[Hashable, list[Option]] = {}
            for first, members in self._classes[name].items():
                for option in members:
                    classes.setdefault((first, result_by_value.get(option)), []).append(option)
            self._classes[name] = {members[0]: members for members in classes.values()}


def _results(
    space: ScenarioSpace, session: StackEvaluationSession, expressions: list[Any], name: str
) -> list[dict[Option, Hashable]]:
    """Return the result of each distinct part of the expressions for each value of the input."""
    known = session.cached(_ExpressionResultCache, space, name)
    parts = {repr(part): part for part in parts_that_read(expressions, name)}
    for text in parts.keys() - known.keys():
        known[text] = results_by_value(session, parts[text], name, space.options(name))
    return [known[text] for text in parts]


def _results_of_listed(
    space: ScenarioSpace,
    session: StackEvaluationSession,
    list_expressions: Callable[[StackEvaluationSession], list[Any]],
    name: str,
) -> list[dict[Option, Hashable]]:
    return _results(space, session, session.cached(list_expressions, session), name)


def _results_of_read(space: ScenarioSpace, read: Read, name: str) -> list[dict[Option, Hashable]]:
    return _results(space, space.sessions[0], expressions_of_read(space.sessions[0], read), name)


class _ExpressionResultCache(dict[str, dict[Option, Hashable]]):
    """The results for the values of one input, by the text of the expression."""

    def __init__(self, _space: ScenarioSpace, _name: str) -> None:
        super().__init__()
