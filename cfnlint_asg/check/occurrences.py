"""A finding of one resource in one stack, with what a baseline must know to tell it from a new one.

No secret is recorded: in `Occurrence.cases`, a secret input is only ever "some other value".
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from cfnlint_asg.check.case_coverage import OTHER, AcceptedCase, CaseCoverage
from cfnlint_asg.check.clauses import Case, InputClause
from cfnlint_asg.check.diagnostic import Diagnostic, TriedScenarios
from cfnlint_asg.check.digests import digest_of
from cfnlint_asg.check.excluded_values import ExcludedValues
from cfnlint_asg.check.runner import Runner
from cfnlint_asg.cloudformation.scenarios.circumstances import widen
from cfnlint_asg.cloudformation.scenarios.feasibility import permits
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import names_in
from cfnlint_asg.cloudformation.values.inputs import REGION, Choices, Inputs, Option
from cfnlint_asg.cloudformation.values.secrets import scripts_in
from cfnlint_asg.deployment.settings import StackSettings
from cfnlint_asg.deployment.stack import Stack


@dataclass(frozen=True, eq=False)
class Occurrence:
    found: Diagnostic
    public: TriedScenarios
    """The scenarios in the terms in which they may be recorded."""
    affected: dict[int, Choices] = field(repr=False)
    """Those with the fault, to be compared with a baseline. The findings of a stack share their numbers."""
    coverage: CaseCoverage
    identity: Case
    """What tells the stack from others that have no name or parameter file either."""
    rests_on_given: bool
    """The fault needs a value from `--parameters` or `--parameter-file`."""

    def cases(self) -> tuple[Case, ...]:
        """Where the fault holds, in terms of only those inputs that make a difference."""
        cases: list[Case] = []
        affected, spared = map(list, self.public)
        named = _values_in([*affected, *spared])
        coverage = CaseCoverage(self.coverage.possible, named)
        for scenario in affected:
            if not coverage.covers(scenario, (("", case) for case in cases)):
                options = widen(scenario, affected, spared) if spared else {}
                cases.append(tuple(_clause(name, options[name], named[name]) for name in options))
        return tuple(sorted(tuple(sorted((*case, *self.identity))) for case in cases))

    def is_within(self, cases: Collection[AcceptedCase], alike: "Collection[Occurrence]") -> bool:
        """Whether each of its scenarios has an accepted fault for each of the `alike` that holds there."""
        return all(
            self.coverage.covers(scenario, cases, sum(number in one.affected for one in alike))
            for number, scenario in self.affected.items()
        )


def _values_in(scenarios: Iterable[Choices]) -> dict[str, set[str]]:
    values: dict[str, set[str]] = {}
    for scenario in scenarios:
        for name, option in scenario.items():
            values.setdefault(name, set()).update([option] if isinstance(option, str) else [])
    return values


def _clause(name: str, options: list[Option], tried_values: set[str]) -> InputClause:
    named = {option for option in options if isinstance(option, str)}
    if OTHER in options:
        return InputClause(name, "not", tuple(sorted(tried_values - named)))
    return InputClause(name, "is", tuple(sorted(named)))


class StackInputs:
    """Makes the occurrences of one stack's findings."""

    def __init__(self, runner: Runner, settings: StackSettings) -> None:
        self._runner, self._session = runner, runner.session
        session, root = runner.session, runner.stack.root
        self._excluded = ExcludedValues(runner)
        self._numbers: dict[frozenset[tuple[str, Option]], int] = {}
        # Of two inputs with one short name, the root's comes last and wins.
        names = sorted((REGION, *map(str, session.template.parameters)), key=lambda name: "/" not in name)
        self._possible = _passed_values(runner.stack.written) | {
            _short(name): values for name in names if (values := self._possible_values(name))
        }
        self._given = [name for name in settings.given_to(root.declaration).values if name in names]
        self._anonymous = {
            name: value
            for name, value in root.supplied.items()
            if name in settings.named.values or root.sources.get(name) == root.file.path
            if self._possible.get(name) == (value,) and not self._is_secret(name, value)
        }
        """The values from `--parameters`, or from one of the sets in the template's `Metadata`."""

    def occurrence(self, found: Diagnostic) -> Occurrence:
        tried = self._excluded.added_to(found)
        public = TriedScenarios(*(tuple(map(self._public, scenarios)) for scenarios in tried))
        affected = {
            self._numbers.setdefault(frozenset(own.items()), len(self._numbers)): self._compared(scenario)
            for own, scenario in zip(found.tried.affected, tried.affected, strict=True)
        }
        deciding = dict.fromkeys(name for scenario in tried.affected for name in scenario)
        named = {_short(name): self._excluded.mentioned_values(name) for name in deciding}
        needed = self._runner.values_behind(found, dict.fromkeys([*self._given, *self._anonymous]))
        rests_on_given = not set(needed).isdisjoint(self._given)
        identity = tuple(self._identity(needed))
        return Occurrence(
            found.detached(), public, affected, CaseCoverage(self._possible, named), identity, rests_on_given
        )

    def _possible_values(self, name: str) -> tuple[str, ...]:
        """Those that are given, or that `AllowedValues` and `Rules` leave. Empty if they are not limited."""
        session, declared = self._session, self._session.inputs.get(name)
        if declared is None:
            return ()
        if declared.fixed is not None:
            return (declared.fixed,)
        if name not in self._names_in_rules:
            return declared.allowed or ()
        options = [one for one in session.options(name) if permits(session, {name: one}) is not False]
        values = [one for one in options if self._is_itself(name, one)]
        return tuple(map(str, values)) if values == options else ()

    @cached_property
    def _names_in_rules(self) -> set[str]:
        return names_in(self._session.template.body.get("Rules"))

    def _identity(self, needed: list[str]) -> Iterator[InputClause]:
        """Values that cause the fault or select a scenario. Another image or build is the same stack."""
        for name, value in self._anonymous.items():
            named = [one for one in self._open_session.named_values(name) if not self._is_secret(name, one)]
            if value in named:
                yield InputClause(name, "is", (value,))
            elif name in needed and name not in self._names_in_scripts:
                yield InputClause(name, "digest", (digest_of(value),))
            elif named:
                yield InputClause(name, "not", tuple(sorted(named)))

    @cached_property
    def _open_session(self) -> Session:
        return Session(self._session.template)

    @cached_property
    def _names_in_scripts(self) -> set[str]:
        """Such a parameter may hold a password without being NoEcho."""
        return names_in(scripts_in(self._session.template.body))

    def _is_secret(self, name: str, value: str) -> bool:
        return self._session.may_reveal_secret(name) or value in self._session.template.secret_texts

    def _public(self, scenario: Choices) -> Choices:
        return {
            _short(name): option
            if self._is_itself(name, option) and not self._is_secret(name, str(option))
            else OTHER
            for name, option in scenario.items()
        }

    def _compared(self, scenario: Choices) -> Choices:
        """With secret values too, since a baseline may name a value from before it was made secret."""
        return {
            _short(name): option
            if self._is_itself(name, option) or self._possible.get(_short(name)) == (option,)
            else OTHER
            for name, option in scenario.items()
        }

    def _is_itself(self, name: str, option: Option) -> bool:
        return isinstance(option, str) and not self._excluded.stands_for_others(name, option)


def _passed_values(stack: Stack) -> dict[str, tuple[str, ...]]:
    """Linking replaces a nested stack's parameter by what its parent passes, unless that is a literal."""
    inputs = Inputs(stack.template.parameters, stack.supplied if stack.nest else {}, ())
    declared = filter(None, map(inputs.get, inputs.supplied))
    return {one.name: (one.fixed,) for one in declared if one.fixed is not None}


def _short(name: str) -> str:
    """Linking puts a stack's path before a name, and a checksum after the words for a passed value."""
    name = name.rpartition("/")[2]
    return name.rpartition(" ")[0] or name
