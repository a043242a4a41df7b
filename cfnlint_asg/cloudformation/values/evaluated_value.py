"""A template value, evaluated in one scenario. A test on it is true only if the template makes it certain."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import Any, Protocol, TypeVar

from cfnlint_asg.cloudformation.input_read_log import InputReadLog
from cfnlint_asg.cloudformation.raw_template_inspection import Path, key_path, may_have_key, text_of
from cfnlint_asg.cloudformation.safe_quoting import quoted, quoted_name
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices, StackParameterLookup
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.cloudformation.values.secret_text_detection import RedactionReason
from cfnlint_asg.cloudformation.values.unknown_values import (
    HashableCollectionKey,
    HashableValueKey,
    MalformedOrMacroValue,
    PartlyKnownText,
    UnresolvedGetAtt,
    UnresolvedRef,
    references_behind,
)

T = TypeVar("T")

_INTEGER = re.compile(r"[-+]?[0-9]{1,30}")
_DECIMAL = re.compile(r"[-+]?([0-9]{1,30}\.?[0-9]{0,30}|\.[0-9]{1,30})([eE][-+]?[0-9]{1,2})?")
_NOTHING = HashableValueKey()


class ValueKind(Enum):
    """The type of an evaluated value, or the reason why it has none."""

    ABSENT = "absent"  # not written, or AWS::NoValue
    OPAQUE = "opaque"  # malformed or produced by a macro, and so perhaps absent
    UNKNOWN = "unknown"  # present, but the template does not give its text; `data` is an `UnknownValue`
    SCALAR = "scalar"
    LIST = "list"
    MAP = "map"


class ValueOrigin(Enum):
    """Where an evaluated value comes from."""

    LITERAL = "literal"
    COMPUTED = "computed"  # a function of literals
    MAPPING = "mapping"
    PARAMETER = "parameter"  # supplied by the user, or chosen by the scenario
    PARAMETER_DEFAULT = "parameter default"
    AWS_DEFAULT = "AWS default"


# Reading a member from an enum class is slow, and `Value` does so millions of times in a large run.
_ABSENT, _OPAQUE, _SCALAR, _LIST, _MAP = (
    ValueKind.ABSENT,
    ValueKind.OPAQUE,
    ValueKind.SCALAR,
    ValueKind.LIST,
    ValueKind.MAP,
)
_LITERAL = ValueOrigin.LITERAL


class EvaluationContext(Protocol):
    """The parts of a scenario that the evaluation of values needs."""

    template: Template
    inputs: StackParameterLookup
    choices: Choices
    hidden: frozenset[str]
    read_log: InputReadLog

    def evaluate(self, node: Any, path: Path, deciding: bool = False) -> Value: ...
    def test(self, node: Any) -> bool | None: ...
    def shared(self, node: Any, deciding: bool) -> Value: ...
    def condition(self, name: Any) -> bool | None: ...
    def independently(self, items: Iterable[T]) -> Iterator[T]: ...
    def read_input(self, name: str, path: Path, deciding: bool) -> Value | None: ...
    def guess(self, value: Value, others: Iterable[Value]) -> Value | None: ...


class Value:
    """A template value in one scenario. `value["Key"]` returns a member, and evaluates its functions.

    `a < b` and `a >= b` are both false when either side is unknown, so never negate a comparison.
    """

    __slots__ = ("scenario", "path", "kind", "data", "origin", "source", "secret", "deciding", "_children")
    __iter__ = None  # or Python would iterate through __getitem__ forever

    def __init__(
        self,
        scenario: EvaluationContext,
        path: Path,
        kind: ValueKind,
        data: Any = None,
        origin: ValueOrigin = ValueOrigin.LITERAL,
        source: tuple[str, ...] = (),
        secret: RedactionReason | None = None,
        deciding: bool = False,
    ) -> None:
        self.scenario = scenario
        self.path = path
        self.kind = kind
        self.data = data
        self.origin = origin
        self.source = source  # the parameter's name, or the three keys of the mapping entry
        self.secret = secret  # why the value must not be shown, if any part of it is secret
        self.deciding = deciding  # part of a condition or a mapping key
        self._children: dict[Any, Any] = {}

    @property
    def absent(self) -> bool:
        return self.kind is _ABSENT

    @property
    def present(self) -> bool:
        return self.kind is not _ABSENT and self.kind is not _OPAQUE

    @property
    def is_written(self) -> bool:
        """Whether the template gives the value, as opposed to an AWS default."""
        return self.present and self.origin is not ValueOrigin.AWS_DEFAULT

    @property
    def is_map(self) -> bool:
        return self.kind is _MAP

    @property
    def is_literal(self) -> bool:
        """Whether the value is a scalar that is written in place, perhaps as a branch of `Fn::If`."""
        return self.kind is _SCALAR and self.origin is ValueOrigin.LITERAL

    @property
    def text(self) -> str | None:
        return self.data if self.kind is _SCALAR else None

    @property
    def integer(self) -> int | None:
        return int(self.data) if self.kind is _SCALAR and _INTEGER.fullmatch(self.data) else None

    @property
    def number(self) -> float | None:
        return float(self.data) if self.kind is _SCALAR and _DECIMAL.fullmatch(self.data) else None

    @property
    def boolean(self) -> bool | None:
        return {"true": True, "false": False}.get(self.data.lower()) if self.kind is _SCALAR else None

    @property
    def prefix(self) -> str:
        """The text up to the first unknown part."""
        if isinstance(self.data, PartlyKnownText) and isinstance(start := self.data.pieces[0], str):
            return start
        return self.text or ""

    @property
    def reference(self) -> str | None:
        """The name in a `Ref` whose value is unknown: a resource, or a parameter without a value."""
        return self.data.name if isinstance(self.data, UnresolvedRef) else None

    @property
    def attribute(self) -> tuple[str, str] | None:
        """The resource and attribute of an `Fn::GetAtt`."""
        return (self.data.resource, self.data.name) if isinstance(self.data, UnresolvedGetAtt) else None

    @property
    def target(self) -> str | None:
        """The name that a `Ref` or an `Fn::GetAtt` points to."""
        return self.data.resource if isinstance(self.data, UnresolvedGetAtt) else self.reference

    @property
    def is_open_input(self) -> bool:
        """Whether the value is unknown only because an input has a value that the template does not list."""
        names = references_behind(self.data) if self.kind is ValueKind.UNKNOWN else None
        return names is not None and all(self.scenario.inputs.get(name) for name in names)

    @property
    def identity(self) -> str | HashableValueKey:
        """A hashable form of the whole value, equal for equal meanings. This evaluates all members."""
        if self.kind is _LIST:
            return HashableCollectionKey(tuple(item.identity for item in self._slots() if not item.absent))
        if self.kind is _MAP:
            members = {key: child.identity for key in sorted(self.keys()) if not (child := self[key]).absent}
            return HashableCollectionKey(tuple(members.values()), tuple(members))
        if self.kind is _OPAQUE:
            return MalformedOrMacroValue(self.path)
        return _NOTHING if self.kind is _ABSENT else self.data

    def keys(self) -> list[str]:
        """Return the keys that are written, including any whose value evaluates to `AWS::NoValue`."""
        if self.kind is not _MAP:
            return []
        return [str(key) for key in self.data if isinstance(key, str) and not key.startswith("Fn::")]

    def __getitem__(self, key: str) -> Value:
        if (entry := self._children.get(key)) is not None and not entry[1]:
            return entry[0]  # type: ignore[no-any-return]  # a cached value that depends on no input
        if self.kind is _MAP and key in self.data:
            return self.scenario.read_log.remember(self._children, key, self._child, key)
        is_absent = self.kind is _ABSENT or (self.kind is _MAP and self._has_only_written_keys())
        child = Value(self.scenario, (*self.path, key), _ABSENT if is_absent else _OPAQUE)
        self._children[key] = child, ()
        return child

    def _has_only_written_keys(self) -> bool:
        """Return False if the object has an include or a loop, which may add keys."""
        return not any(str(key).startswith("Fn::") for key in self.data)

    def item(self, index: int) -> Value:
        """Return the list item that is written at this index."""
        return self.scenario.read_log.remember(self._children, index, self._child, index)

    def _child(self, step: str | int) -> Value:
        child = self.scenario.evaluate(self.data[step], (*self.path, step), self.deciding)
        if self.origin is not _LITERAL:
            child.origin, child.source, child.secret = self.origin, self.source, self.secret or child.secret
        return child

    def _slots(self) -> Iterator[Value]:
        return (self.item(index) for index in range(len(self.data) if self.kind is _LIST else 0))

    def items(self) -> list[Value] | None:
        """Return all items of a list (none if the list is absent), or None if they cannot be counted."""
        if self.kind is not _LIST:
            return [] if self.absent else None
        items = [item for item in self._slots() if not item.absent]
        return items if all(item.present for item in items) else None

    def each(self, *having: str) -> Iterator[Value]:
        """Yield the items that are certainly present, to be judged independently. Cheaper than `items`.

        If keys are given, an item that has none of them in any branch is skipped without being evaluated.
        """
        for index in self.scenario.read_log.separately(self.indexes(*having)):
            if (item := self.item(index)).present:
                yield item

    def indexes(self, *having: str) -> list[int]:
        """Return the indexes of the items that may have one of these keys, without evaluating anything."""
        written = self.data if self.kind is _LIST else ()
        return [index for index, item in enumerate(written) if not having or may_have_key(item, having)]

    @property
    def has_items(self) -> bool | None:
        """Whether a list has an item. None for an unknown list, which may be empty."""
        if self.kind is not _LIST:
            return False if self.absent else None
        answer: bool | None = False
        for item in self._slots():
            if item.present and item.text != "":
                return True
            if not item.absent:
                answer = None
        return answer

    def contains(self, text: str) -> bool | None:
        if self.kind is not _LIST:
            return False if self.absent else None
        answer: bool | None = False
        for index in self.scenario.read_log.separately(range(len(self.data))):
            item = self.item(index)
            if item.text == text:
                return True
            if item.text is None and not item.absent:
                answer = None
        return answer

    def or_default(self, default: str | int | bool) -> Value:
        """Return this value, or the AWS default if this value is absent."""
        if not self.absent:
            return self
        return Value(self.scenario, self.path, _SCALAR, text_of(default), ValueOrigin.AWS_DEFAULT)

    @property
    def disregarded(self) -> Value:
        """A value at the same place about which nothing is known."""
        return Value(self.scenario, self.path, _OPAQUE)

    def moved_to(self, path: Path) -> Value:
        return Value(
            self.scenario, path, self.kind, self.data, self.origin, self.source, self.secret, self.deciding
        )

    @property
    def key(self) -> Value:
        """This value, positioned at its key and not inside the `Fn::If` that yields it."""
        return self.moved_to(key_path(self.path))

    @property
    def name(self) -> str:
        """The name of the property that holds this value."""
        return next((str(step) for step in reversed(self.path) if str(step).isidentifier()), "")

    @property
    def conditions(self) -> list[str]:
        """The `Fn::If` conditions around this value, as `Name` or `not Name`."""
        return self.scenario.template.conditions_around(self.path)

    def is_known(self, expected: str | int | bool) -> bool:
        if isinstance(expected, bool):
            return self.boolean is expected
        return (self.integer if isinstance(expected, int) else self.text) == expected

    def same_as(self, other: Value) -> bool:
        if self.kind is not other.kind or not self.present:
            return False
        return self.identity == other.identity

    def shares_default_with(self, other: Value) -> bool:
        """Return whether both values are the same parameter, and so stay equal at any value."""
        return self.origin is other.origin is ValueOrigin.PARAMETER_DEFAULT and self.source == other.source

    def _minus(self, other: Value | int) -> int | None:
        if isinstance(other, Value) and self.kind is ValueKind.UNKNOWN:
            return 0 if self.same_as(other) else None
        mine, theirs = self.integer, other.integer if isinstance(other, Value) else other
        return None if mine is None or theirs is None else mine - theirs

    def __lt__(self, other: Value | int) -> bool:
        return (difference := self._minus(other)) is not None and difference < 0

    def __le__(self, other: Value | int) -> bool:
        return (difference := self._minus(other)) is not None and difference <= 0

    def __gt__(self, other: Value | int) -> bool:
        return (difference := self._minus(other)) is not None and difference > 0

    def __ge__(self, other: Value | int) -> bool:
        return (difference := self._minus(other)) is not None and difference >= 0

    def __str__(self) -> str:
        if self.secret:
            return self.secret.value
        if self.kind is _SCALAR:
            return quoted(self.data)
        if self.reference is not None:
            return f"!Ref {quoted_name(self.reference)}"
        if self.attribute is not None:
            return f"!GetAtt {quoted_name('.'.join(self.attribute))}"
        return {_ABSENT: "nothing", _LIST: "a list", _MAP: "an object"}.get(self.kind, "an unknown value")

    def __repr__(self) -> str:
        return f"<Value {self} at {'/'.join(map(str, self.path))}>"
