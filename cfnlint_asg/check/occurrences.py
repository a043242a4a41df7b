"""A finding of one resource in one stack, with what a baseline must know to tell it from a new one.

No secret gets any further than this file: a secret input is only ever "some other value".
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from cfnlint_asg.check.clauses import Case, InputClause, digest_of
from cfnlint_asg.check.diagnostic import Diagnostic, TriedScenarios
from cfnlint_asg.check.runner import Runner
from cfnlint_asg.cloudformation.scenarios.circumstances import widen
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import names_in
from cfnlint_asg.cloudformation.values.inputs import REGION, Choices, Option, Other
from cfnlint_asg.cloudformation.values.secrets import scripts_in
from cfnlint_asg.deployment.settings import StackSettings

_OTHER = Other("")


@dataclass(frozen=True, eq=False)
class Occurrence:
    found: Diagnostic
    tried: TriedScenarios
    possible: Mapping[str, tuple[str, ...]]
    """The values of each input that has a given value or a list of allowed ones."""
    identity: Case
    """What tells the stack from others that have no name or parameter file either."""
    rests_on_given: bool
    """The fault needs a value from `--parameters` or `--parameter-file`."""

    def cases(self) -> tuple[Case, ...]:
        """Where the fault holds, in terms of only those inputs that make a difference."""
        cases: list[Case] = []
        affected, spared = map(list, self.tried)
        for scenario in affected:
            if not self._is_covered(scenario, cases):
                options = widen(scenario, affected, spared) if spared else {}
                cases.append(tuple(self._clause(name, options[name]) for name in options))
        return tuple(sorted(tuple(sorted((*case, *self.identity))) for case in cases))

    def is_within(self, cases: Collection[Case]) -> bool:
        return all(self._is_covered(scenario, cases) for scenario in self.tried.affected)

    @cached_property
    def _tried_values(self) -> dict[str, set[str]]:
        """By input. "Any other value" is none of these."""
        values: dict[str, set[str]] = {}
        for scenario in (*self.tried.affected, *self.tried.spared):
            for name, option in scenario.items():
                values.setdefault(name, set()).update([option] if isinstance(option, str) else [])
        return values

    def _clause(self, name: str, options: list[Option]) -> InputClause:
        named = {option for option in options if isinstance(option, str)}
        if _OTHER in options:
            return InputClause(name, "not", tuple(sorted(self._tried_values[name] - named)))
        return InputClause(name, "is", tuple(sorted(named)))

    def _is_covered(self, scenario: Choices, cases: Collection[Case]) -> bool:
        """An input that the scenario leaves open must be covered with each value that it can have."""
        cases = [case for case in cases if all(self._may_hold(clause, scenario) for clause in case)]
        undecided = [[clause for clause in case if clause.name not in scenario] for case in cases]
        if not cases or not all(undecided):
            return bool(cases)
        name = undecided[0][0].name
        mentioned = {value for case in undecided for one in case if one.name == name for value in one.values}
        if not mentioned:
            return False  # the fault turned on a secret, and no longer does
        options: Iterable[Option] = self.possible.get(name) or [*mentioned, _OTHER]
        return all(self._is_covered({**scenario, name: option}, cases) for option in options)

    def _may_hold(self, clause: InputClause, scenario: Choices) -> bool:
        option = scenario.get(clause.name)
        if isinstance(option, Other):
            return clause.admits_all_but(self._tried_values.get(clause.name, clause.values))
        return option is None or clause.admits(option)


class StackInputs:
    """Makes the occurrences of one stack's findings."""

    def __init__(self, runner: Runner, settings: StackSettings) -> None:
        self._runner, self._session = runner, runner.session
        session, root = runner.session, runner.stack.root
        # Of two inputs with one short name, the root's comes last and wins.
        names = sorted((REGION, *map(str, session.template.parameters)), key=lambda name: "/" not in name)
        self._possible = {_short(name): values for name in names if (values := self._possible_values(name))}
        self._given = [name for name in settings.given_to(root.declaration).values if name in names]
        self._anonymous = {
            name: value
            for name, value in root.supplied.items()
            if name in settings.named.values or root.sources.get(name) == root.file.path
            if self._possible.get(name) == (value,)
        }
        """The values from `--parameters`, or from one of the sets in the template's `Metadata`."""

    def occurrence(self, found: Diagnostic) -> Occurrence:
        tried = TriedScenarios(*(tuple(map(self._public, scenarios)) for scenarios in found.tried))
        needed = self._runner.values_behind(found, dict.fromkeys([*self._given, *self._anonymous]))
        rests_on_given = not set(needed).isdisjoint(self._given)
        identity = tuple(self._identity(needed))
        return Occurrence(found.detached(), tried, self._possible, identity, rests_on_given)

    def _possible_values(self, name: str) -> tuple[str, ...]:
        """Empty if they are not listed, or are secret."""
        declared = self._session.inputs.get(name)
        if declared is None:
            return ()
        values = (declared.allowed or ()) if declared.fixed is None else (declared.fixed,)
        return () if any(self._is_secret(name, value) for value in values) else values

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
            _short(name): option if isinstance(option, str) and self._is_named(name, option) else _OTHER
            for name, option in scenario.items()
        }

    def _is_named(self, name: str, value: str) -> bool:
        """A default that the template never compares with decides as any other value does."""
        session = self._session
        is_stand_in = session.default_stands_for_others(name) and value == session.scenario().option(name)
        return not is_stand_in and not self._is_secret(name, value)


def _short(name: str) -> str:
    """Linking puts a stack's path before a name, and a checksum after the words for a passed value."""
    name = name.rpartition("/")[2]
    return name.rpartition(" ")[0] or name
