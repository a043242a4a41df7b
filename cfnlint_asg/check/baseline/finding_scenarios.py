"""Pairs each finding with the scenarios that have its fault, so that a baseline notices when a fault spreads.

No secret is written to a baseline: in the `cases` of a finding, a secret input is always "any other value".
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from cfnlint_asg.check.baseline.disallowed_input_reruns import DisallowedValueRuleRerunner
from cfnlint_asg.check.baseline.scenario_matching import (
    ANY_OTHER_VALUE,
    AcceptedCase,
    BaselineScenarioMatcher,
)
from cfnlint_asg.check.baseline_when_clauses import BaselineCase, BaselineParameterTest
from cfnlint_asg.check.diagnostic import Diagnostic, ScenariosTriedForFinding
from cfnlint_asg.check.fingerprint_hash import digest_of
from cfnlint_asg.check.rule_runner import RuleRunner
from cfnlint_asg.cloudformation.raw_template_inspection import names_in
from cfnlint_asg.cloudformation.scenarios.constraint_solver import permits
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.scenarios.scenario_descriptions import widen
from cfnlint_asg.cloudformation.values.deployment_inputs import REGION, Choices, Option, StackParameterLookup
from cfnlint_asg.deployment.parameter_and_region_options import ParameterAndRegionOptions
from cfnlint_asg.deployment.stack import Stack


@dataclass(frozen=True, eq=False)
class FindingToMatchWithBaseline:
    """A finding on one resource in one stack, with the details that a baseline compares and records."""

    finding: Diagnostic
    recordable: ScenariosTriedForFinding
    """The scenarios with secret values removed, which may be written to a baseline."""
    affected: dict[int, Choices] = field(repr=False)
    """The scenarios that have the fault, by a number that is the same for all findings of the stack."""
    matcher: BaselineScenarioMatcher
    identity: BaselineCase
    """The values that distinguish this stack from others that also have no name and no parameter file."""
    needs_given_value: bool
    """Whether the fault depends on a value from `--parameters` or `--parameter-file`."""

    def cases(self) -> tuple[BaselineCase, ...]:
        """Return the cases in which the fault occurs, using only the inputs that make a difference."""
        cases: list[BaselineCase] = []
        affected, unaffected = map(list, self.recordable)
        named = _values_in([*affected, *unaffected])
        matcher = BaselineScenarioMatcher(self.matcher.possible_values, named)
        for scenario in affected:
            if not matcher.covers(scenario, (("", case) for case in cases)):
                options = widen(scenario, affected, unaffected) if unaffected else {}
                cases.append(tuple(_clause(name, options[name], named[name]) for name in options))
        return tuple(sorted(tuple(sorted((*case, *self.identity))) for case in cases))

    def is_covered_by(
        self, cases: Collection[AcceptedCase], group: "Collection[FindingToMatchWithBaseline]"
    ) -> bool:
        """Return whether, in each affected scenario, the cases accept as many faults as `group` has there."""
        return all(
            self.matcher.covers(scenario, cases, sum(number in one.affected for one in group))
            for number, scenario in self.affected.items()
        )


def _values_in(scenarios: Iterable[Choices]) -> dict[str, set[str]]:
    values: dict[str, set[str]] = {}
    for scenario in scenarios:
        for name, option in scenario.items():
            values.setdefault(name, set()).update([option] if isinstance(option, str) else [])
    return values


def _clause(name: str, options: list[Option], tried_values: set[str]) -> BaselineParameterTest:
    named = {option for option in options if isinstance(option, str)}
    if ANY_OTHER_VALUE in options:
        return BaselineParameterTest(name, "not", tuple(sorted(tried_values - named)))
    return BaselineParameterTest(name, "is", tuple(sorted(named)))


class FindingToMatchBuilder:
    """Builds a `FindingToMatchWithBaseline` from each finding of one stack."""

    def __init__(self, runner: RuleRunner, settings: ParameterAndRegionOptions) -> None:
        self._runner, self._session = runner, runner.session
        session, root = runner.session, runner.stack.root
        self._probe = DisallowedValueRuleRerunner(runner)
        self._numbers: dict[frozenset[tuple[str, Option]], int] = {}
        # If two inputs have the same short name, the root stack's input comes last and takes precedence.
        names = sorted((REGION, *map(str, session.template.parameters)), key=lambda name: "/" not in name)
        self._possible = _passed_values(runner.stack.written) | {
            _short_name(name): values for name in names if (values := self._possible_values(name))
        }
        self._given = [name for name in settings.given_to(root.declaration).values if name in names]
        self._identifying_values = {
            name: value
            for name, value in root.supplied.items()
            if name in settings.named.values or root.sources.get(name) == root.file.path
            if self._possible.get(name) == (value,) and not self._is_secret(name, value)
        }
        """The values from `--parameters`, or from one of the sets in the template's `Metadata`."""

    def build(self, finding: Diagnostic) -> FindingToMatchWithBaseline:
        tried = self._probe.extend_scenarios(finding)
        recordable = ScenariosTriedForFinding(
            *(tuple(map(self._recordable, scenarios)) for scenarios in tried)
        )
        affected = {
            self._numbers.setdefault(frozenset(own.items()), len(self._numbers)): self._comparable(scenario)
            for own, scenario in zip(finding.tried.affected, tried.affected, strict=True)
        }
        deciding = dict.fromkeys(name for scenario in tried.affected for name in scenario)
        named = {_short_name(name): self._probe.mentioned_values(name) for name in deciding}
        needed = self._runner.parameters_needed_for(
            finding, dict.fromkeys([*self._given, *self._identifying_values])
        )
        needs_given_value = not set(needed).isdisjoint(self._given)
        identity = tuple(self._identity(needed))
        return FindingToMatchWithBaseline(
            finding.detached(),
            recordable,
            affected,
            BaselineScenarioMatcher(self._possible, named),
            identity,
            needs_given_value,
        )

    def _possible_values(self, name: str) -> tuple[str, ...]:
        """Return the given value, or those that `AllowedValues` and `Rules` allow. Empty means unlimited."""
        session, declared = self._session, self._session.inputs.get(name)
        if declared is None:
            return ()
        if declared.fixed is not None:
            return (declared.fixed,)
        if name not in self._names_in_rules:
            return declared.allowed or ()
        options = [one for one in session.options(name) if permits(session, {name: one}) is not False]
        values = [one for one in options if self._is_specific_value(name, one)]
        return tuple(map(str, values)) if values == options else ()

    @cached_property
    def _names_in_rules(self) -> set[str]:
        return names_in(self._session.template.body.get("Rules"))

    def _identity(self, needed: list[str]) -> Iterator[BaselineParameterTest]:
        """Yield the values that cause the fault or select a scenario. A new image or build does neither."""
        for name, value in self._identifying_values.items():
            named = [
                one
                for one in self._session_without_values.named_values(name)
                if not self._is_secret(name, one)
            ]
            if value in named:
                yield BaselineParameterTest(name, "is", (value,))
            elif name in needed and name not in self._names_in_scripts:
                yield BaselineParameterTest(name, "digest", (digest_of(value),))
            elif named:
                yield BaselineParameterTest(name, "not", tuple(sorted(named)))

    @cached_property
    def _session_without_values(self) -> StackEvaluationSession:
        return StackEvaluationSession(self._session.template)

    @cached_property
    def _names_in_scripts(self) -> set[str]:
        """The names that scripts refer to. Such a parameter may hold a password without being NoEcho."""
        return names_in(self._session.template.scripts)

    def _is_secret(self, name: str, value: str) -> bool:
        return self._session.may_reveal_secret(name) or value in self._session.template.secret_texts

    def _recordable(self, scenario: Choices) -> Choices:
        return {
            _short_name(name): option
            if self._is_specific_value(name, option) and not self._is_secret(name, str(option))
            else ANY_OTHER_VALUE
            for name, option in scenario.items()
        }

    def _comparable(self, scenario: Choices) -> Choices:
        """Keep secret values, because a baseline may have recorded a value before it was made secret."""
        return {
            _short_name(name): option
            if self._is_specific_value(name, option) or self._possible.get(_short_name(name)) == (option,)
            else ANY_OTHER_VALUE
            for name, option in scenario.items()
        }

    def _is_specific_value(self, name: str, option: Option) -> bool:
        return isinstance(option, str) and not self._probe.is_like_any_other_value(name, option)


def _passed_values(stack: Stack) -> dict[str, tuple[str, ...]]:
    """Return the fixed values that a nested stack gets from its parent.

    They are read from the unlinked stack, because linking replaces a parameter by the parent's expression
    unless that expression is a literal.
    """
    inputs = StackParameterLookup(stack.template.parameters, stack.supplied if stack.nest else {}, ())
    declared = filter(None, map(inputs.get, inputs.supplied))
    return {one.name: (one.fixed,) for one in declared if one.fixed is not None}


def _short_name(name: str) -> str:
    """Remove what linking adds to a name: the stack's path before it, or a checksum after it."""
    name = name.rpartition("/")[2]
    return name.rpartition(" ")[0] or name
