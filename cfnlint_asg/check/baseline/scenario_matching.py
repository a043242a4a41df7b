"""Decides whether a scenario falls within the cases that baseline entries list in their `when` field."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from cfnlint_asg.check.baseline_when_clauses import BaselineCase, BaselineParameterTest
from cfnlint_asg.cloudformation.values.deployment_inputs import AnyOtherParameterValue, Choices, Option

ANY_OTHER_VALUE = AnyOtherParameterValue("")

AcceptedCase = tuple[str, BaselineCase]
"""The fingerprint of a fault, and one case in which the baseline accepts that fault."""


@dataclass(frozen=True)
class BaselineScenarioMatcher:
    """Matches scenarios against baseline cases, given the values that each input can have."""

    possible_values: Mapping[str, tuple[str, ...]] = field(repr=False)
    """The values of each input that is limited to a fixed list."""
    named_values: Mapping[str, Collection[str]] = field(repr=False)
    """For each input, the values that `ANY_OTHER_VALUE` excludes."""

    def covers(self, scenario: Choices, cases: Iterable[AcceptedCase], faults: int = 1) -> bool:
        """Return whether the cases accept this many faults, whatever the scenario's unset inputs are."""
        matching = [
            (fault, case) for fault, case in cases if all(self._may_match(one, scenario) for one in case)
        ]
        certain = {fault for fault, case in matching if all(clause.name in scenario for clause in case)}
        if len(certain) >= faults or len({fault for fault, _ in matching}) < faults:
            return len(certain) >= faults
        undecided = [clause for _, case in matching for clause in case if clause.name not in scenario]
        name = undecided[0].name
        mentioned = {value for clause in undecided if clause.name == name for value in clause.values}
        if not mentioned:  # the fault depended on a secret when it was recorded, and no longer does
            rest = [(fault, case) for fault, case in matching if all(one.name != name for one in case)]
            return self.covers(scenario, rest, faults)
        options: Iterable[Option] = self.possible_values.get(name) or [*mentioned, ANY_OTHER_VALUE]
        return all(self.covers({**scenario, name: option}, matching, faults) for option in options)

    def _may_match(self, clause: BaselineParameterTest, scenario: Choices) -> bool:
        option = scenario.get(clause.name)
        if isinstance(option, AnyOtherParameterValue):
            return clause.matches_all_except(self.named_values.get(clause.name, clause.values))
        return option is None or clause.matches(option)
