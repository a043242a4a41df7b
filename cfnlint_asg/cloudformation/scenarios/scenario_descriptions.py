"""Describes the scenarios in which a result holds, as in "Env is prod and the region is not us-east-1"."""

from collections.abc import Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.cloudformation.safe_quoting import join_words, printable, quoted
from cfnlint_asg.cloudformation.scenarios.inputs_and_values_to_try import EACH_DEFAULT, ScenarioSpace
from cfnlint_asg.cloudformation.scenarios.unknown_value_comparisons import (
    UndecidedComparison,
    UndecidedDefaultOverride,
    UndecidedFunctionResult,
)
from cfnlint_asg.cloudformation.values.deployment_inputs import (
    REGION,
    AnyOtherParameterValue,
    Choices,
    Option,
)

LABEL = "cfn-asg label"
"""A key in the declaration of an input that linking has added. Its value is the name that messages use."""
_MAX_CASES = 3
_MAX_CLAUSES = 6
_MAX_VALUES = 4

_Case = dict[str, list[Option]]


class InputComparisonOperator(Enum):
    """How an input relates to the values of its clause, with the words that say so."""

    IS = "is {}"
    IS_OR_UNLISTED = "is {} or unlisted"
    IS_NOT = "is not {}"
    EQUALS_INPUT = "equals {}"
    IS_UNLISTED = "has a value of its own"
    IS_SECRET = "has {} value"
    IS_OVERRIDDEN = "is not at its default"
    IS_AT_DEFAULT = "is at its default"
    YIELDS = "yields {}"
    YIELDS_NOT = "does not yield {}"
    IS_FORBIDDEN = "has a value that is no longer allowed"


class CatchAllScenarioWording(Enum):
    """The words for a result that is not limited by the value of any particular input."""

    ALL = ""
    OTHER_CASES = "no other case applies"
    CASES_TRIED = "the inputs are among those tried"


class InputValueClause(NamedTuple):
    """A statement about one input, such as "Env is prod". It has no `values` for a NoEcho parameter."""

    name: str
    relation: InputComparisonOperator | None
    values: tuple[str, ...] = ()
    follows_default: bool = False
    """Whether the clause also holds at the input's default, which differs between the two versions."""


class ScenarioDescription(NamedTuple):
    """A result holds if all clauses of any one of the `cases` hold. Without cases, it always holds."""

    cases: tuple[tuple[InputValueClause, ...], ...] = ()
    has_further_cases: bool = False
    secret_number: int = 1
    """Distinguishes results that differ only in a NoEcho value."""
    scope: CatchAllScenarioWording = CatchAllScenarioWording.ALL

    def __str__(self) -> str:
        if not self.cases:
            return self.scope.value
        texts = [_all_of([self._worded(clause) for clause in case]) for case in self.cases]
        return ", or ".join([*texts, *(["in further cases"] if self.has_further_cases else [])])

    def _worded(self, clause: InputValueClause) -> str:
        phrases = ["follows its changed default"] if clause.follows_default else []
        if clause.relation is InputComparisonOperator.IS_SECRET:
            which = {1: "a certain", 2: "another"}.get(
                self.secret_number, f"yet another (no. {self.secret_number})"
            )
            phrases.append(clause.relation.value.format(which))
        elif clause.relation:
            phrases.append(clause.relation.value.format(_listed(clause.values) or "what it is compared with"))
        return f"{printable(clause.name).replace(REGION, 'the region')} {' or '.join(phrases)}"


def describe_scenarios(
    space: ScenarioSpace, holding: list[Choices], failing: list[Choices]
) -> ScenarioDescription:
    """Describe the inputs that distinguish the `holding` runs from the `failing` runs."""
    cases: list[_Case] = []
    remaining = holding if failing else []
    while remaining and len(cases) < _MAX_CASES:
        case = widen(remaining[0], holding, failing)
        if not case:
            return ScenarioDescription()
        cases.append(case)
        remaining = [run for run in remaining if not _fits(run, case)]
    # Two questions about one input, such as those about two items of a list, can come to the same clause.
    clauses = (tuple(dict.fromkeys(_clauses(space, case))) for case in cases)
    return ScenarioDescription(tuple(dict.fromkeys(clauses)), bool(remaining))


def _fits(run: Choices, case: _Case, apart_from: str | None = None) -> bool:
    return all(run[name] in options for name, options in case.items() if name in run and name != apart_from)


def widen(run: Choices, holding: list[Choices], failing: list[Choices]) -> _Case:
    """Start from one run's inputs, and allow more values of each input as long as no failing run matches."""
    case = {name: [option] for name, option in run.items()}
    for name in reversed(run):
        barred = {other.get(name) for other in failing if _fits(other, case, apart_from=name)}
        if not barred:
            del case[name]
        elif None not in barred:
            seen = (other[name] for other in holding if name in other and _fits(other, case, apart_from=name))
            case[name] = [option for option in dict.fromkeys(seen) if option not in barred] or case[name]
    return case


def is_secret(space: ScenarioSpace, name: str) -> bool:
    return any(session.may_reveal_secret(name) for session in space.sessions)


def has_secret_text(space: ScenarioSpace, values: Iterable[str]) -> bool:
    return any(value in session.template.secret_texts for value in values for session in space.sessions)


def _clauses(space: ScenarioSpace, case: _Case) -> Iterator[InputValueClause]:
    for name, options in case.items():
        clause = _clause(space, name, options)
        if clause.relation is InputComparisonOperator.EQUALS_INPUT:
            clause = clause._replace(values=tuple(_label(space, other) for other in clause.values))
        yield clause._replace(name=_label(space, clause.name))


def _label(space: ScenarioSpace, name: str) -> str:
    labels = (as_dict(session.template.parameters.get(name)).get(LABEL) for session in space.sessions)
    return next(filter(None, labels), name)


def _guessed(space: ScenarioSpace, guess: UndecidedComparison, options: list[Option]) -> InputValueClause:
    name, holds = " with ".join(_label(space, one) for one in guess.inputs), guess.options[0] not in options
    if isinstance(guess, UndecidedDefaultOverride):
        return InputValueClause(
            name, InputComparisonOperator.IS_OVERRIDDEN if holds else InputComparisonOperator.IS_AT_DEFAULT
        )
    texts = tuple(one for one in guess.options if isinstance(one, str) and (one in options) is holds)
    is_shown = isinstance(guess, UndecidedFunctionResult) and not any(
        is_secret(space, one) for one in guess.inputs
    )
    is_shown = is_shown and not has_secret_text(space, texts)
    return InputValueClause(
        name,
        InputComparisonOperator.YIELDS if holds else InputComparisonOperator.YIELDS_NOT,
        texts if is_shown else (),
    )


def _clause(space: ScenarioSpace, name: str, options: list[Option]) -> InputValueClause:
    if isinstance(name, UndecidedComparison):
        return _guessed(space, name, options)
    if is_secret(space, name):
        return InputValueClause(name, InputComparisonOperator.IS_SECRET)
    if space.default_is_like_unlisted(name):
        options = [
            AnyOtherParameterValue(name) if option == space.usual(name) else option for option in options
        ]
    named = tuple(option for option in options if isinstance(option, str))
    others = [
        option for option in options if isinstance(option, AnyOtherParameterValue) and option != EACH_DEFAULT
    ]
    if others and AnyOtherParameterValue(name) not in others:
        return InputValueClause(name, InputComparisonOperator.EQUALS_INPUT, (others[0].name,))
    excluded = tuple(
        option
        for option in space.options(name)
        if isinstance(option, str)
        and option not in named
        and (not others or any(option in session.named_values(name) for session in space.sessions))
    )
    relation, values = InputComparisonOperator.IS if named else None, named
    if others and not excluded:
        relation, values = InputComparisonOperator.IS_UNLISTED, ()
    elif others and named and len(named) < len(excluded) and len(excluded) > _MAX_VALUES:
        relation = InputComparisonOperator.IS_OR_UNLISTED
    elif others or len(named) > max(len(excluded), _MAX_VALUES) > len(excluded) > 0:
        relation, values = InputComparisonOperator.IS_NOT, excluded
    if has_secret_text(space, values):
        return InputValueClause(name, InputComparisonOperator.IS_SECRET)
    return InputValueClause(name, relation, values, EACH_DEFAULT in options)


def _all_of(clauses: list[str]) -> str:
    if len(clauses) > _MAX_CLAUSES:
        clauses[_MAX_CLAUSES - 1 :] = [f"{len(clauses) - _MAX_CLAUSES + 1} more inputs fit"]
    return " and ".join(clauses)


def _listed(values: tuple[str, ...]) -> str:
    words = [quoted(value) for value in values]
    if len(words) > _MAX_VALUES:
        words[_MAX_VALUES - 1 :] = [f"{len(words) - _MAX_VALUES + 1} more"]
    return join_words(words, "or")
