"""Runs a piece of work once for each combination of values of the inputs that the work reads."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from cfnlint_asg.cloudformation.input_read_log import (
    DECIDES,
    ENTRY,
    ITEM_END,
    ITEM_START,
    MISSING_ENTRY,
    MISSING_KEY,
    VALUE,
    Read,
)
from cfnlint_asg.cloudformation.scenarios.constraint_solver import permits, rules_of
from cfnlint_asg.cloudformation.scenarios.inputs_and_values_to_try import (
    ScenarioSpace,
    common_to_both_versions,
)
from cfnlint_asg.cloudformation.values.condition_functions import all_of
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices

T = TypeVar("T")

MAX_COMBINATIONS = 256
"""The limit on runs that change two or more inputs. Runs that change only one input are not limited."""
RUNS_PER_ENTRY = 16
"""The limit grows by this much for each mapping entry that is reached, so large mappings stay complete."""

_QUICK_COMBINATIONS, _QUICK_RUNS_PER_ENTRY = 64, 2

_Segment = tuple[int, ...]


class SingleScenarioResult(Generic[T]):
    """The result of the work in one scenario, with the inputs that the work read.

    `decided` has the inputs that conditions and mapping lookups read. `used_as_values` has the inputs
    that were used as numbers or text.
    """

    def __init__(self, space: ScenarioSpace, choices: Choices, result: T) -> None:
        reads = dict.fromkeys(space.read_log.reads)
        self.choices = choices
        self.result = result
        self.decided: Choices = {
            name: choices[name] if name in choices else space.usual(name)
            for how, name in reads
            if how == DECIDES
        }
        self.entries = [name for how, name in reads if how == ENTRY]
        self.used_as_values = [name for how, name in reads if how == VALUE]
        self.is_in_space = space.holds(self.decided)
        self.has_failed_lookup = MISSING_ENTRY in reads


class _UntriedInputCombination(NamedTuple):
    """A scenario that is still to be run. It differs in one input from the run that is its `origin`."""

    choices: Choices
    latest: str | None
    """The input that differs from the origin."""
    settled: frozenset[str]
    """The inputs whose other values are tried by other runs."""
    origin: "SingleScenarioResult[Any] | None"


class ExploredScenarioResults(Generic[T]):
    """All runs of one piece of work.

    The runs start at the default inputs and change more and more of them, so the limit always drops the same,
    least likely combinations.
    """

    def __init__(self, space: ScenarioSpace, work: Callable[[Choices], T], is_quick: bool = False) -> None:
        """`is_quick` lowers the limits, for a caller that has a cheaper method to fall back on."""
        self._space, self._work = space, work
        self._entries: set[str] = set()
        self._option_counts: dict[str, int] = {}
        self.runs: list[SingleScenarioResult[T]] = []
        self.is_complete = True
        pending = deque(
            [
                self._run(departure)
                for departure in self._run(_UntriedInputCombination({}, None, frozenset(), None))
            ]
        )
        combinations, credit = MAX_COMBINATIONS, RUNS_PER_ENTRY
        if is_quick:
            combinations, credit = min(combinations, _QUICK_COMBINATIONS), min(credit, _QUICK_RUNS_PER_ENTRY)
        limit = len(self.runs) + combinations
        while pending:
            for departure in pending.popleft():
                if len(self.runs) >= limit + credit * len(self._entries):
                    self.is_complete = False
                    return
                pending.append(self._run(departure))

    @property
    def is_outdated(self) -> bool:
        """Whether an input has gained a possible value since its values were tried."""
        return any(len(self._space.options(name)) > count for name, count in self._option_counts.items())

    def deployable_runs(self, needs_entries: bool = True) -> list[SingleScenarioResult[T]]:
        """Return the runs that CloudFormation certainly accepts. A doubtful run clears `is_complete`.

        Without `needs_entries`, a run counts even if one of its mapping lookups fails.
        """
        answers = [(run, self._is_deployable(run, needs_entries)) for run in self.runs]
        self.is_complete &= all(answer is not None for _, answer in answers)
        return [run for run, answer in answers if answer]

    def always_fails_lookup(self) -> bool:
        """Return whether a mapping lookup fails in every run that has a result and is otherwise possible."""
        runs = sorted(
            (run for run in self.runs if run.result is not None), key=lambda run: run.has_failed_lookup
        )
        if not (self.is_complete and runs and runs[-1].has_failed_lookup):
            return False
        best = next((run for run in runs if self._is_deployable(run, needs_entries=False) is not False), None)
        return best is not None and best.has_failed_lookup

    def _is_deployable(self, run: "SingleScenarioResult[Any]", needs_entries: bool = True) -> bool | None:
        if not run.is_in_space or (needs_entries and run.has_failed_lookup):
            return False
        return all_of(
            permits(session, common_to_both_versions(run.decided)) for session in self._space.sessions
        )

    def _run(self, departure: _UntriedInputCombination) -> Iterator[_UntriedInputCombination]:
        """Run one scenario, and return the scenarios that vary it and are still to be tried."""
        self._space.read_log.reads = []
        run = SingleScenarioResult(self._space, departure.choices, self._work(departure.choices))
        # An input without a default was read as unknown, and a condition then gave it a value.
        late = {name: run.decided[name] for name in run.used_as_values if self._is_fixed_late(name, run)}
        if late:
            return self._run(departure._replace(choices={**departure.choices, **late}))
        self.runs.append(run)
        reads = self._space.read_log.reads
        self._entries.update(run.entries)
        names = [name for name in run.decided if name not in departure.settled]
        if names and departure.origin:
            names = self._worth_combining(names, run, departure.origin, _related(reads, departure.latest))
        return self._departures(run, departure.settled, names)

    def _worth_combining(
        self,
        names: list[str],
        run: SingleScenarioResult[T],
        origin: "SingleScenarioResult[Any]",
        related: set[str],
    ) -> list[str]:
        """Leave out the inputs of independent items, unless only their combination can be deployed."""
        related = related | (run.decided.keys() - origin.decided.keys())
        if related.issuperset(names):
            return names
        if self._is_deployable(run) is not False:
            return (
                names if self._is_deployable(origin) is False else [name for name in names if name in related]
            )
        related.update(name for how, name in self._space.read_log.reads if how == MISSING_KEY)
        related.update(name for name in names if not self._space.holds({name: run.decided[name]}))
        for session in self._space.sessions:
            related.update(
                *(blamed for _, blamed in rules_of(session).failures(common_to_both_versions(run.decided)))
            )
        return [name for name in names if name in related]

    def _is_fixed_late(self, name: str, run: SingleScenarioResult[T]) -> bool:
        if name in run.choices or not isinstance(run.decided.get(name), str):
            return False
        return any(declared.default is None for declared in self._space.declarations(name))

    def _departures(
        self, run: SingleScenarioResult[T], settled: frozenset[str], names: list[str]
    ) -> Iterator[_UntriedInputCombination]:
        for name in [name for name in names if name not in settled]:
            settled |= {name}
            usual, options = self._space.usual(name), list(self._space.options(name))
            self._option_counts.setdefault(name, len(options))
            for option in options:
                if option != usual:
                    yield _UntriedInputCombination({**run.choices, name: option}, name, settled, run)


def _related(reads: list[Read], latest: str | None) -> set[str]:
    """Return the deciding inputs, except those read only in other independent items than `latest` is."""
    if ITEM_START not in reads:
        return {name for how, name in reads if how == DECIDES}
    segment: _Segment = ()
    segments: dict[str, set[_Segment]] = {}
    for position, read in enumerate(reads):
        if read is ITEM_START:
            segment = (*segment, position)
        elif read is ITEM_END:
            segment = segment[:-1]
        elif read[0] == DECIDES:
            segments.setdefault(read[1], set()).add(segment)
    near = segments.get(latest or "", {()})
    return {
        name
        for name, places in segments.items()
        if any(here[: len(there)] == there[: len(here)] for here in places for there in near)
    }
