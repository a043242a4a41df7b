"""One deployment of a template: a value for each input, and all that follows from them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, Protocol, TypeVar

from cfnlint_asg.cloudformation.syntax import Path
from cfnlint_asg.cloudformation.trail import CONDITION, DECIDES, VALUE, Read, Trail
from cfnlint_asg.cloudformation.values import conditions, functions
from cfnlint_asg.cloudformation.values.inputs import (
    DERIVED_FROM_REGION,
    REGION,
    Choices,
    Input,
    Inputs,
    Option,
    Other,
    partition_of,
)
from cfnlint_asg.cloudformation.values.secrets import Secret
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.cloudformation.values.unknowns import Reference
from cfnlint_asg.cloudformation.values.value import Kind, Origin, Value

T = TypeVar("T")
_Answers = dict[str, tuple[bool | None, tuple[Read, ...]]]

# Deeper expressions count as unknown, which keeps clear of Python's recursion limit.
_MAX_DEPTH = 80


class Cache:
    """For what is the same in every scenario: `cached(compute, *arguments)` calls `compute` only once."""

    def __init__(self) -> None:
        self._results: dict[Any, Any] = {}

    def __call__(self, compute: Callable[..., T], *arguments: Any) -> T:
        key = (compute, *arguments)
        if key not in self._results:
            self._results[key] = compute(*arguments)
        return self._results[key]  # type: ignore[no-any-return]


class Setup(Protocol):
    """What the scenarios of one session share."""

    template: Template
    inputs: Inputs
    trail: Trail
    cached: Cache
    guesser: "Guesser | None"

    def may_reveal_secret(self, name: str) -> bool: ...


class Guesser(Protocol):
    """See `diff/guesser.py`. Rules have none, since they speak only of deployments that certainly exist."""

    def equals(self, value: Value, other: Value) -> bool: ...
    def is_overridden(self, scenario: "Scenario", name: str) -> bool: ...


class InputUse(NamedTuple):
    """The names of the inputs that went into a result."""

    as_values: set[str]
    """The inputs that were used as a number or as text."""
    deciding: set[str]
    """The inputs that a condition or the key of a mapping lookup has read."""


class Scenario:
    """Inputs missing from `choices` have their usual value. Those in `hidden` are unknown as values."""

    def __init__(self, setup: Setup) -> None:
        """The scenario in which every input has its usual value."""
        self.session = setup
        self.template, self.inputs = setup.template, setup.inputs
        self.trail, self.cached = setup.trail, setup.cached
        self.choices: Choices = {}
        self.hidden: frozenset[str] = frozenset()
        self._conditions: _Answers = {}
        self._usual_conditions = self._conditions
        self._open_conditions: set[str] = set()
        self._shared: dict[Any, Any] = {}
        self._views: dict[Any, Any] = {}
        self._depth = 0

    def varied(self, choices: Choices, hidden: frozenset[str] = frozenset()) -> "Scenario":
        """Another scenario of the same stack, which reuses the conditions that its choices do not touch."""
        other = Scenario(self.session)
        other.choices, other.hidden, other._usual_conditions = choices, hidden, self._usual_conditions
        return other

    def view(self, kind: "Callable[[Scenario, str], T]", name: str) -> T:
        """The one `kind(scenario, name)` of this scenario, whose constructor must resolve nothing."""
        view = self._views.get((kind, name))
        if view is None:
            view = self._views[kind, name] = kind(self, name)
        return view

    def independently(self, items: Iterable[T]) -> Iterator[T]:
        """Loop over items that are each judged without regard to the others.

        The conditions of one item are then not tried in combination with the conditions of another item.
        """
        return self.trail.separately(items)

    def inputs_used_by(self, read: Callable[[], object]) -> InputUse:
        """Call a function that reads values, and return the inputs that went into those values."""
        start = len(self.trail.reads)
        read()
        reads = self.trail.since(start)
        return InputUse(*({name for how, name in reads if how == use} for use in (VALUE, DECIDES)))

    def evaluate(self, node: Any, path: Path, deciding: bool = False) -> Value:
        if self._depth > _MAX_DEPTH:
            return Value(self, path, Kind.OPAQUE, node)
        self._depth += 1
        try:
            return functions.evaluate(self, node, path, deciding)
        finally:
            self._depth -= 1

    def test(self, node: Any) -> bool | None:
        """Evaluate a condition's or an assertion's expression."""
        if self._depth > _MAX_DEPTH:
            return None
        self._depth += 1
        try:
            return conditions.holds(self, node)
        finally:
            self._depth -= 1

    def shared(self, node: Any, deciding: bool) -> Value:
        """Evaluate once all that are written alike. Templates take one input apart dozens of times."""
        key = (repr(node), deciding)
        return self.trail.remember(self._shared, key, lambda: self.evaluate(node, ("Conditions",), deciding))

    def condition(self, name: Any) -> bool | None:
        """None for a condition that is undefined, cyclic or malformed."""
        if not isinstance(name, str) or name in self._open_conditions:
            return None
        if not self._open_conditions:
            self.trail.reads.append((CONDITION, name))
        if (usual := self._usual_conditions.get(name)) and not any(
            read in self.choices for _, read in usual[1]
        ):
            self.trail.reads += usual[1]
            return usual[0]  # no choice of this scenario bears on it
        self._open_conditions.add(name)
        try:
            return self.trail.remember(
                self._conditions, name, lambda: self.test(self.template.conditions.get(name))
            )
        finally:
            self._open_conditions.discard(name)

    def exists(self, resource: str) -> bool | None:
        written = self.template.resources.get(resource)
        if written is None:
            return False
        return self.condition(written["Condition"]) if "Condition" in written else True

    def option(self, name: str) -> Option:
        """An input's value here, without counting as a read."""
        declared = self.inputs.get(name)
        if declared and declared.fixed is not None:
            return declared.fixed
        return self.choices.get(name, declared.usual if declared else Other(name))

    def guess(self, value: Value, others: Iterable[Value]) -> Value | None:
        """The one among the others that a value made from open inputs is taken to equal."""
        guesser = self.session.guesser
        return next((other for other in others if guesser.equals(value, other)), None) if guesser else None

    def is_overridden(self, name: str) -> bool:
        """Whether a parameter is taken to have some other value than its default."""
        return self.session.guesser is not None and self.session.guesser.is_overridden(self, name)

    def read_input(self, name: str, path: Path, deciding: bool) -> Value | None:
        if name in DERIVED_FROM_REGION:
            return self._read_partition(name, path, deciding)
        declared = self.inputs.get(name)
        if declared is None:
            return None
        option = self.option(name)
        origin = Origin.PARAMETER
        if declared.fixed is None and name not in self.choices and declared.default is not None:
            origin = Origin.PARAMETER_DEFAULT
        if declared.fixed is None or declared.secret:
            self.trail.reads.append((DECIDES if deciding else VALUE, name))
        is_told = declared.fixed is not None or declared.default is not None or name in self.choices
        if not deciding and (name in self.hidden or not is_told or self._may_be_borrowed(declared)):
            option = Other(name)
        if isinstance(option, Other):
            return Value(self, path, Kind.UNKNOWN, Reference(option.name), Origin.PARAMETER, (name,))
        node = [item.strip() for item in option.split(",")] if declared.is_list else option
        value = self.evaluate(node, path, deciding)
        value.origin, value.source = origin, (name,)
        if declared.secret:
            value.secret = Secret.NO_ECHO
        return value

    def _may_be_borrowed(self, declared: Input) -> bool:
        """Whether its value may be that of a NoEcho parameter, with which it is compared."""
        name = declared.name
        return name in self.choices and not declared.secret and self.session.may_reveal_secret(name)

    def _read_partition(self, name: str, path: Path, deciding: bool) -> Value:
        region = self.evaluate({"Ref": REGION}, path, deciding)
        if region.text is None and not deciding:
            return Value(self, path, Kind.UNKNOWN, Reference(name))
        partition = partition_of(region.text or "")  # "any other region" is a commercial one
        text = partition.name if name == "AWS::Partition" else partition.url_suffix
        return Value(self, path, Kind.SCALAR, text, Origin.COMPUTED)
