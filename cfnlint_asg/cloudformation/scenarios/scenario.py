"""Evaluates a template for one choice of parameter values and region."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, Protocol, TypeVar

from cfnlint_asg.cloudformation.input_read_log import CONDITION, DECIDES, VALUE, InputReadLog, Read
from cfnlint_asg.cloudformation.raw_template_inspection import Path
from cfnlint_asg.cloudformation.values import condition_functions, intrinsic_functions
from cfnlint_asg.cloudformation.values.deployment_inputs import (
    DERIVED_FROM_REGION,
    REGION,
    AnyOtherParameterValue,
    Choices,
    Option,
    ParameterOrPseudoParameter,
    StackParameterLookup,
    partition_of,
)
from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind, ValueOrigin
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.cloudformation.values.secret_text_detection import RedactionReason
from cfnlint_asg.cloudformation.values.unknown_values import UnresolvedRef

T = TypeVar("T")
_Answers = dict[str, tuple[bool | None, tuple[Read, ...]]]

# Deeper expressions count as unknown, which keeps clear of Python's recursion limit.
_MAX_DEPTH = 80


class ScenarioIndependentCache:
    """Holds results that are the same in every scenario. `cached(compute, *arguments)` computes only once."""

    def __init__(self) -> None:
        self._results: dict[Any, Any] = {}

    def __call__(self, compute: Callable[..., T], *arguments: Any) -> T:
        result = self._results.get((compute, arguments), self)
        if result is self:
            result = self._results[compute, arguments] = compute(*arguments)
        return result  # type: ignore[no-any-return]


class _NodeReprCache(dict[int, tuple[Any, str]]):
    """The `repr` of template nodes by their id. Each entry holds the node, so that its id is not reused."""


class SharedScenarioState(Protocol):
    """The template, inputs and caches that all scenarios of one session share."""

    template: Template
    inputs: StackParameterLookup
    read_log: InputReadLog
    cached: ScenarioIndependentCache
    assumptions: "UnknownComparisonDecider | None"

    def may_reveal_secret(self, name: str) -> bool: ...


class UnknownComparisonDecider(Protocol):
    """Decides comparisons that unknown values leave open, so that a plan can try both answers.

    Lint rules have none, because they report only on deployments that certainly exist.
    """

    def equals(self, value: Value, other: Value) -> bool: ...
    def is_overridden(self, scenario: "Scenario", name: str) -> bool: ...


class ParametersThatDetermineValue(NamedTuple):
    """The names of the inputs that went into a result."""

    as_values: set[str]
    """The inputs that were used as a number or as text."""
    deciding: set[str]
    """The inputs that a condition or the key of a mapping lookup has read."""


class Scenario:
    """One deployment of a template, in which each input has one value.

    An input that is missing from `choices` has its default value. An input in `hidden` is unknown wherever it
    is used as a number or as text.
    """

    def __init__(self, setup: SharedScenarioState) -> None:
        """Create the scenario in which every input has its default value."""
        self.session = setup
        self.template, self.inputs = setup.template, setup.inputs
        self.read_log, self.cached = setup.read_log, setup.cached
        self.choices: Choices = {}
        self.hidden: frozenset[str] = frozenset()
        self._conditions: _Answers = {}
        self._usual_conditions = self._conditions
        self._open_conditions: set[str] = set()
        self._shared: dict[Any, Any] = {}
        self._views: dict[Any, Any] = {}
        self._depth = 0

    def varied(self, choices: Choices, hidden: frozenset[str] = frozenset()) -> "Scenario":
        """Return another scenario of the stack, which reuses the conditions that are not affected."""
        other = Scenario(self.session)
        other.choices, other.hidden, other._usual_conditions = choices, hidden, self._usual_conditions
        return other

    def view(self, kind: "Callable[[Scenario, str], T]", name: str) -> T:
        """Return `kind(scenario, name)`, created once. The constructor must not evaluate anything."""
        view = self._views.get((kind, name))
        if view is None:
            view = self._views[kind, name] = kind(self, name)
        return view

    def independently(self, items: Iterable[T]) -> Iterator[T]:
        """Loop over items that are each judged without regard to the others.

        The conditions of one item are then not tried in combination with the conditions of another item.
        """
        return self.read_log.separately(items)

    def inputs_used_by(self, read: Callable[[], object]) -> ParametersThatDetermineValue:
        """Call a function that reads values, and return the inputs that went into those values."""
        start = len(self.read_log.reads)
        read()
        reads = self.read_log.since(start)
        return ParametersThatDetermineValue(
            *({name for how, name in reads if how == use} for use in (VALUE, DECIDES))
        )

    def evaluate(self, node: Any, path: Path, deciding: bool = False) -> Value:
        if self._depth > _MAX_DEPTH:
            return Value(self, path, ValueKind.OPAQUE, node)
        self._depth += 1
        try:
            return intrinsic_functions.evaluate(self, node, path, deciding)
        finally:
            self._depth -= 1

    def test(self, node: Any) -> bool | None:
        """Evaluate the expression of a condition or of an assertion."""
        if self._depth > _MAX_DEPTH:
            return None
        self._depth += 1
        try:
            return condition_functions.holds(self, node)
        finally:
            self._depth -= 1

    def shared(self, node: Any, deciding: bool) -> Value:
        """Evaluate equal expressions only once. Some templates split one input dozens of times."""
        texts = self.cached(_NodeReprCache)
        if id(node) not in texts:
            texts[id(node)] = node, repr(node)
        key = (texts[id(node)][1], deciding)
        return self.read_log.remember(self._shared, key, self.evaluate, node, ("Conditions",), deciding)

    def condition(self, name: Any) -> bool | None:
        """Evaluate a named condition. Return None if it is undefined, circular or malformed."""
        if not isinstance(name, str) or name in self._open_conditions:
            return None
        if not self._open_conditions:
            self.read_log.reads.append((CONDITION, name))
        known = self._conditions.get(name)
        if (
            known is None
            and (usual := self._usual_conditions.get(name))
            and self.choices.keys().isdisjoint([read for _, read in usual[1]])
        ):
            known = self._conditions[name] = usual  # this scenario changes no input of the condition
        if known is not None:
            self.read_log.reads += known[1]
            return known[0]
        self._open_conditions.add(name)
        try:
            return self.read_log.remember(
                self._conditions, name, self.test, self.template.conditions.get(name)
            )
        finally:
            self._open_conditions.discard(name)

    def exists(self, resource: str) -> bool | None:
        written = self.template.resources.get(resource)
        if written is None:
            return False
        return self.condition(written["Condition"]) if "Condition" in written else True

    def option(self, name: str) -> Option:
        """Return an input's value in this scenario, without recording a read."""
        declared = self.inputs.get(name)
        if declared and declared.fixed is not None:
            return declared.fixed
        return self.choices.get(name, declared.usual if declared else AnyOtherParameterValue(name))

    def guess(self, value: Value, others: Iterable[Value]) -> Value | None:
        """Return the one of the `others` that an unknown value is assumed to equal in this scenario."""
        assumptions = self.session.assumptions
        return (
            next((other for other in others if assumptions.equals(value, other)), None)
            if assumptions
            else None
        )

    def is_overridden(self, name: str) -> bool:
        """Return whether the parameter is assumed to have another value than its default."""
        return self.session.assumptions is not None and self.session.assumptions.is_overridden(self, name)

    def read_input(self, name: str, path: Path, deciding: bool) -> Value | None:
        if name in DERIVED_FROM_REGION:
            return self._read_partition(name, path, deciding)
        declared = self.inputs.get(name)
        if declared is None:
            return None
        option = self.option(name)
        origin = ValueOrigin.PARAMETER
        if declared.fixed is None and name not in self.choices and declared.default is not None:
            origin = ValueOrigin.PARAMETER_DEFAULT
        if declared.fixed is None or declared.secret:
            self.read_log.reads.append((DECIDES if deciding else VALUE, name))
        has_value = declared.fixed is not None or declared.default is not None or name in self.choices
        if not deciding and (name in self.hidden or not has_value or self._may_hold_secret(declared)):
            option = AnyOtherParameterValue(name)
        if isinstance(option, AnyOtherParameterValue):
            return Value(
                self, path, ValueKind.UNKNOWN, UnresolvedRef(option.name), ValueOrigin.PARAMETER, (name,)
            )
        node = [item.strip() for item in option.split(",")] if declared.is_list else option
        value = self.evaluate(node, path, deciding)
        value.origin, value.source = origin, (name,)
        if declared.secret:
            value.secret = RedactionReason.NO_ECHO
        return value

    def _may_hold_secret(self, declared: ParameterOrPseudoParameter) -> bool:
        """Return whether the input's value was taken from a NoEcho parameter that it is compared with."""
        name = declared.name
        return name in self.choices and not declared.secret and self.session.may_reveal_secret(name)

    def _read_partition(self, name: str, path: Path, deciding: bool) -> Value:
        region = self.evaluate({"Ref": REGION}, path, deciding)
        if region.text is None and not deciding:
            return Value(self, path, ValueKind.UNKNOWN, UnresolvedRef(name))
        partition = partition_of(region.text or "")  # "any other region" is a commercial one
        text = partition.name if name == "AWS::Partition" else partition.url_suffix
        return Value(self, path, ValueKind.SCALAR, text, ValueOrigin.COMPUTED)
