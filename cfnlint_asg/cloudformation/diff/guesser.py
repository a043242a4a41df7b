"""Answers what the values tried for an input leave open, once with no and once with yes.

"Anything else" is unlike every value that the template names, but a part of it need not be: with the
instance type open, its family may still be the one that a condition asks for.
"""

from typing import Any

from cfnlint_asg.cloudformation.diff.version_space import VersionSpace
from cfnlint_asg.cloudformation.scenarios.guess import YES, Coincides, Derived, Guess, Overridden
from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.trail import DECIDES
from cfnlint_asg.cloudformation.values.inputs import Other
from cfnlint_asg.cloudformation.values.unknowns import Computed, PartialText, Reference, references_behind
from cfnlint_asg.cloudformation.values.value import Context, Kind, Value


class VersionGuesser:
    def __init__(self, space: VersionSpace) -> None:
        self._space = space
        self._guesses: dict[Any, Guess] = {}

    def is_overridden(self, scenario: Scenario, name: str) -> bool:
        return self._ask(scenario, Overridden, name, {name}, YES)

    def equals(self, value: Value, other: Value) -> bool:
        if other.kind is Kind.LIST or self._is_settled(value.data, other.data):
            return False
        inputs = (references_behind(value.data) or set()) | (references_behind(other.data) or set())
        if other.text is not None and not other.secret:
            return self._ask(value.scenario, Derived, value.data, inputs, other.text)
        return self._ask(
            value.scenario, Coincides, tuple(sorted(map(repr, (value.data, other.data)))), inputs, YES
        )

    def _ask(self, scenario: Context, kind: type[Guess], subject: Any, inputs: set[str], answer: str) -> bool:
        if (kind, subject) not in self._guesses:
            self._guesses[kind, subject] = kind.about(subject, tuple(sorted(inputs)))
        guess = self._guesses[kind, subject]
        if answer not in guess.options:
            guess.options.append(answer)
        scenario.trail.reads.append((DECIDES, guess))
        return scenario.choices.get(guess) == answer

    def _is_settled(self, unknown: Any, other: Any) -> bool:
        """Whether the two cannot be equal, or are so only under a value that is tried anyway."""
        if isinstance(unknown, Reference) and isinstance(other, Reference):
            first, second = sorted((unknown.name, other.name))
            return Other(first) in self._space.options(second)
        (start, end), (other_start, other_end) = _ends(unknown), _ends(other)
        if not isinstance(other, str):
            starts_fit = start.startswith(other_start) or other_start.startswith(start)
            return not (starts_fit and (end.endswith(other_end) or other_end.endswith(end)))
        if not (other.startswith(start) and other[len(start) :].endswith(end)):
            return True
        if isinstance(unknown, PartialText):
            holes = [piece for piece in unknown.pieces if not isinstance(piece, str)]
            return len(holes) == 1 and self._is_settled(holes[0], other[len(start) : len(other) - len(end)])
        if isinstance(unknown, Computed) and unknown.function == "Fn::Join":
            delimiter, whole = unknown.arguments
            is_reversible = (
                isinstance(whole, Reference) and isinstance(delimiter, str) and (delimiter or not other)
            )
            return bool(is_reversible) and self._is_settled(
                whole, other and other.replace(str(delimiter), ",")
            )
        return isinstance(unknown, Reference) and (
            other in self._space.options(unknown.name) or not self._space.may_admit(unknown.name, other)
        )


def _ends(unknown: Any) -> tuple[str, str]:
    """The known text before the first unknown part, and after the last."""
    first, *_, last = unknown.pieces if isinstance(unknown, PartialText) else ("", "")
    return first if isinstance(first, str) else "", last if isinstance(last, str) else ""
