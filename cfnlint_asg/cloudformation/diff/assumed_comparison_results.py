"""Decides comparisons with unknown input values during a plan, by assuming each answer in turn.

Scenarios try an input with each value that the template mentions, and with one value that stands in for all
others. That last value differs from every mentioned value, but a part of it may not. For example, an unknown
instance type may still belong to the family that a condition tests for. Each such question becomes an
assumption, which is explored with both answers.
"""

from typing import Any

from cfnlint_asg.cloudformation.diff.update_input_candidates import StackUpdateScenarioSpace
from cfnlint_asg.cloudformation.input_read_log import DECIDES
from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.scenarios.unknown_value_comparisons import (
    YES,
    UndecidedComparison,
    UndecidedDefaultOverride,
    UndecidedEqualityOfUnknowns,
    UndecidedFunctionResult,
)
from cfnlint_asg.cloudformation.values.deployment_inputs import AnyOtherParameterValue
from cfnlint_asg.cloudformation.values.evaluated_value import EvaluationContext, Value, ValueKind
from cfnlint_asg.cloudformation.values.unknown_values import (
    PartlyKnownText,
    UnknownFunctionResult,
    UnresolvedRef,
    references_behind,
)


class AssumedComparisonResults:
    """Creates an assumption for each undecidable comparison, and returns the scenario's answer to it."""

    def __init__(self, space: StackUpdateScenarioSpace) -> None:
        self._space = space
        self._assumptions: dict[Any, UndecidedComparison] = {}

    def is_overridden(self, scenario: Scenario, name: str) -> bool:
        return self._assumed_answer(scenario, UndecidedDefaultOverride, name, {name}, YES)

    def equals(self, value: Value, other: Value) -> bool:
        if other.kind is ValueKind.LIST or self._needs_no_assumption(value.data, other.data):
            return False
        inputs = (references_behind(value.data) or set()) | (references_behind(other.data) or set())
        if other.text is not None and not other.secret:
            return self._assumed_answer(
                value.scenario, UndecidedFunctionResult, value.data, inputs, other.text
            )
        return self._assumed_answer(
            value.scenario,
            UndecidedEqualityOfUnknowns,
            tuple(sorted(map(repr, (value.data, other.data)))),
            inputs,
            YES,
        )

    def _assumed_answer(
        self,
        scenario: EvaluationContext,
        kind: type[UndecidedComparison],
        subject: Any,
        inputs: set[str],
        answer: str,
    ) -> bool:
        if (kind, subject) not in self._assumptions:
            self._assumptions[kind, subject] = kind.about(subject, tuple(sorted(inputs)))
        assumption = self._assumptions[kind, subject]
        if answer not in assumption.options:
            assumption.options.append(answer)
        scenario.read_log.reads.append((DECIDES, assumption))
        return scenario.choices.get(assumption) == answer

    def _needs_no_assumption(self, unknown: Any, other: Any) -> bool:
        """Return whether no assumption is needed to compare the two values.

        That is so if they cannot be equal, or are equal only for an input value that is tried anyway.
        """
        if isinstance(unknown, UnresolvedRef) and isinstance(other, UnresolvedRef):
            first, second = sorted((unknown.name, other.name))
            return AnyOtherParameterValue(first) in self._space.options(second)
        (start, end), (other_start, other_end) = (
            _known_prefix_and_suffix(unknown),
            _known_prefix_and_suffix(other),
        )
        if not isinstance(other, str):
            starts_fit = start.startswith(other_start) or other_start.startswith(start)
            return not (starts_fit and (end.endswith(other_end) or other_end.endswith(end)))
        if not (other.startswith(start) and other[len(start) :].endswith(end)):
            return True
        if isinstance(unknown, PartlyKnownText):
            unknown_parts = [piece for piece in unknown.pieces if not isinstance(piece, str)]
            return len(unknown_parts) == 1 and self._needs_no_assumption(
                unknown_parts[0], other[len(start) : len(other) - len(end)]
            )
        if isinstance(unknown, UnknownFunctionResult) and unknown.function == "Fn::Join":
            delimiter, whole = unknown.arguments
            is_reversible = (
                isinstance(whole, UnresolvedRef) and isinstance(delimiter, str) and (delimiter or not other)
            )
            return bool(is_reversible) and self._needs_no_assumption(
                whole, other and other.replace(str(delimiter), ",")
            )
        return isinstance(unknown, UnresolvedRef) and (
            other in self._space.options(unknown.name) or not self._space.may_admit(unknown.name, other)
        )


def _known_prefix_and_suffix(unknown: Any) -> tuple[str, str]:
    """Return the known text before the first unknown part, and the known text after the last one."""
    first, *_, last = unknown.pieces if isinstance(unknown, PartlyKnownText) else ("", "")
    return first if isinstance(first, str) else "", last if isinstance(last, str) else ""
