"""Whether the cases that a baseline accepts take in a scenario."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from cfnlint_asg.check.clauses import Case, InputClause
from cfnlint_asg.cloudformation.values.inputs import Choices, Option, Other

OTHER = Other("")

AcceptedCase = tuple[str, Case]
"""A case, after the fingerprint of the fault that is accepted in it."""


@dataclass(frozen=True)
class CaseCoverage:
    possible: Mapping[str, tuple[str, ...]] = field(repr=False)
    """The values of each input that is limited to a few."""
    named: Mapping[str, Collection[str]] = field(repr=False)
    """By input. "Any other value" is none of these."""

    def covers(self, scenario: Choices, cases: Iterable[AcceptedCase], faults: int = 1) -> bool:
        """Whether so many faults are accepted, with any value of an input that is left open."""
        fitting = [
            (fault, case) for fault, case in cases if all(self._may_hold(one, scenario) for one in case)
        ]
        certain = {fault for fault, case in fitting if all(clause.name in scenario for clause in case)}
        if len(certain) >= faults or len({fault for fault, _ in fitting}) < faults:
            return len(certain) >= faults
        undecided = [clause for _, case in fitting for clause in case if clause.name not in scenario]
        name = undecided[0].name
        mentioned = {value for clause in undecided if clause.name == name for value in clause.values}
        if not mentioned:  # the fault depended on a secret, and no longer does
            rest = [(fault, case) for fault, case in fitting if all(one.name != name for one in case)]
            return self.covers(scenario, rest, faults)
        options: Iterable[Option] = self.possible.get(name) or [*mentioned, OTHER]
        return all(self.covers({**scenario, name: option}, fitting, faults) for option in options)

    def _may_hold(self, clause: InputClause, scenario: Choices) -> bool:
        option = scenario.get(clause.name)
        if isinstance(option, Other):
            return clause.admits_all_but(self.named.get(clause.name, clause.values))
        return option is None or clause.admits(option)
