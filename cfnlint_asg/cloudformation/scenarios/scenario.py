"""One deployment of a template: a value for each input, and all that follows from them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from cfnlint_asg.cloudformation.syntax import Path
from cfnlint_asg.cloudformation.trail import DECIDES, VALUE, Read
from cfnlint_asg.cloudformation.values import conditions, functions
from cfnlint_asg.cloudformation.values.inputs import (
    PSEUDO_PARAMETERS,
    REGION,
    Choices,
    Option,
    Other,
    partition_of,
)
from cfnlint_asg.cloudformation.values.value import Kind, Origin, Value

if TYPE_CHECKING:
    from cfnlint_asg.cloudformation.values.template import Template

T = TypeVar("T")
_Answers = dict[str, tuple[bool | None, tuple[Read, ...]]]

# Deeper expressions count as unknown, which keeps clear of Python's recursion limit.
_MAX_DEPTH = 80
_TEXT_FUNCTIONS = ("Text", "Fn::Join", "Fn::Select", "Fn::Split")


class Scenario:
    """Inputs missing from `choices` have their usual value. Those in `hidden` are unknown as values."""

    def __init__(
        self, template: Template, choices: Choices, hidden: frozenset[str], usual: Scenario | None
    ) -> None:
        self.template = template
        self.trail = template.trail
        self.choices = choices
        self.hidden = hidden
        self._conditions: _Answers = {}
        self._usual_conditions: _Answers = self._conditions if usual is None else usual._conditions
        self._open_conditions: set[str] = set()
        self._views: dict[Any, Any] = {}
        self._depth = 0

    def view(self, kind: Callable[[Scenario, str], T], name: str) -> T:
        """The one `kind(scenario, name)` of this scenario, whose constructor must resolve nothing."""
        view = self._views.get((kind, name))
        if view is None:
            view = self._views[kind, name] = kind(self, name)
        return view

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

    def condition(self, name: Any) -> bool | None:
        """None for a condition that is undefined, cyclic or malformed."""
        if not isinstance(name, str) or name in self._open_conditions:
            return None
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
        declared = self.template.input(name)
        return self.choices.get(name, declared.usual if declared else Other(name))

    def read_input(self, name: str, path: Path, deciding: bool) -> Value | None:
        if name in ("AWS::Partition", "AWS::URLSuffix"):
            return self._read_partition(name, path, deciding)
        declared = self.template.input(name)
        if declared is None:
            return None
        option = self.option(name)
        origin = Origin.PARAMETER
        if declared.fixed is None and name not in self.choices and declared.default is not None:
            origin = Origin.PARAMETER_DEFAULT
        if declared.fixed is None or declared.secret:
            self.trail.reads.append((DECIDES if deciding else VALUE, name))
        is_told = declared.fixed is not None or declared.default is not None or name in self.choices
        if not deciding and (name in self.hidden or not is_told):
            option = Other(name)
        if isinstance(option, Other):
            return Value(self, path, Kind.SYMBOL, ("Ref", option.name), Origin.PARAMETER, name)
        node = [item.strip() for item in option.split(",")] if declared.is_list else option
        value = self.evaluate(node, path, deciding)
        value.origin, value.source, value.secret = origin, name, declared.secret
        return value

    def _read_partition(self, name: str, path: Path, deciding: bool) -> Value:
        region = self.evaluate({"Ref": REGION}, path, deciding)
        if region.text is None and not deciding:
            return Value(self, path, Kind.SYMBOL, ("Ref", name))
        partition = partition_of(region.text or "")  # "any other region" is a commercial one
        text = partition.name if name == "AWS::Partition" else partition.url_suffix
        return Value(self, path, Kind.SCALAR, text, Origin.COMPUTED)

    def is_open_input(self, value: Value) -> bool:
        """Whether a value is unknown only because an input is "anything else"."""
        return value.kind is Kind.SYMBOL and self._is_open(value.data)

    def _is_open(self, identity: Any) -> bool:
        if isinstance(identity, str):
            return True
        if identity[0] == "Ref":
            return identity[1] in self.template.parameters or identity[1] in PSEUDO_PARAMETERS
        return identity[0] in _TEXT_FUNCTIONS and all(map(self._is_open, identity[1:]))
