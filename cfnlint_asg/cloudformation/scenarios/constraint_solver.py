"""Searches for input values that satisfy a template's `Rules`, mapping lookups and references."""

from collections.abc import Callable, Iterator
from typing import Any

from cfnlint_asg.cloudformation.input_read_log import DECIDES
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.scenarios.input_constraints import (
    Constraint,
    assertions,
    required_entries,
    required_resources,
)
from cfnlint_asg.cloudformation.scenarios.unknown_value_comparisons import UndecidedComparison
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices, Option
from cfnlint_asg.cloudformation.values.parsed_template import Template

MAX_STEPS = 500
"""The limit on search steps, in addition to one step for each value of each input that the search tries."""

Failure = tuple[Constraint, tuple[str, ...]]
"""A constraint that fails, and the inputs that the constraint read."""


def permits(session: StackEvaluationSession, fixed: Choices) -> bool | None:
    """Return whether the other inputs can be chosen so that no assertion fails, or None if undecided."""
    return rules_of(session).allows(fixed)


def deploys(session: StackEvaluationSession, fixed: Choices) -> bool | None:
    """Like `permits`, but every mapping lookup and reference must succeed too."""
    return session.cached(
        InputConstraintSolver, session, assertions, required_entries, required_resources
    ).allows(fixed)


def rules_of(session: StackEvaluationSession) -> "InputConstraintSolver":
    return session.cached(InputConstraintSolver, session, assertions)


def lookups_of(session: StackEvaluationSession) -> "InputConstraintSolver":
    return session.cached(InputConstraintSolver, session, required_entries)


class InputConstraintSolver:
    """Finds input values that satisfy a set of constraints, by a search of limited length."""

    def __init__(
        self, session: StackEvaluationSession, *kinds: Callable[[Template], list[Constraint]]
    ) -> None:
        self._session = session
        self.members = [one for kind in kinds for one in session.cached(kind, session.template)]
        self._answers: dict[Any, bool | None] = {}
        # For each constraint: whether it failed, by the inputs that it read and then by their choices.
        self._verdicts: list[dict[tuple[str, ...], dict[Any, bool]]] = [{} for _ in self.members]

    def allows(self, fixed: Choices) -> bool | None:
        if not self.members:
            return True
        key = frozenset(fixed.items())
        if key not in self._answers:
            self._answers[key] = self._search(fixed)
        return self._answers[key]

    def failures(self, choices: Choices) -> Iterator[Failure]:
        """Yield the constraints that fail when all other inputs have their default values."""
        read_log, scenario = self._session.read_log, self._session.scenario().varied(choices)
        for constraint, verdicts in zip(self.members, self._verdicts, strict=True):
            names = next((read for read in verdicts if tuple(map(choices.get, read)) in verdicts[read]), None)
            if names is None:
                start = len(read_log.reads)
                with read_log.unrecorded():
                    fails = constraint.fails(scenario)
                    names = tuple(
                        dict.fromkeys(name for how, name in read_log.since(start) if how == DECIDES)
                    )
                verdicts.setdefault(names, {})[tuple(map(choices.get, names))] = fails
            if verdicts[names][tuple(map(choices.get, names))]:
                yield constraint, names

    def _search(self, fixed: Choices) -> bool | None:
        pending, steps_left, met = [iter([fixed])], MAX_STEPS, set()
        while pending:
            choices = next(pending[-1], None)
            if choices is None:
                pending.pop()
                continue
            blamed = [[name for name in names if name not in choices] for _, names in self.failures(choices)]
            if not blamed:
                return True
            names = min(blamed, key=len)
            steps_left += sum(len(self._options(name)) for name in names if name not in met) - 1
            met.update(names)
            if steps_left < 0:
                return None
            pending.append(self._departures(choices, names))
        return False

    def _departures(self, choices: Choices, names: list[str]) -> Iterator[Choices]:
        kept = dict(choices)
        for name in names:
            usual, *others = self._options(name)
            yield from ({**kept, name: option} for option in others)
            kept[name] = usual

    def _options(self, name: str) -> list[Option]:
        """Return the input's possible values, with the default value first."""
        if isinstance(name, UndecidedComparison):
            return name.options
        return list(dict.fromkeys([self._session.scenario().option(name), *self._session.options(name)]))
