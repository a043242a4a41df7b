"""A template value in one scenario. Every test on it is true only when the template makes it certain."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import Any, Protocol, TypeVar

from cfnlint_asg.cloudformation.syntax import Path, key_path, may_have_key, text_of
from cfnlint_asg.cloudformation.text import quoted, quoted_name
from cfnlint_asg.cloudformation.trail import Trail
from cfnlint_asg.cloudformation.values.inputs import Choices, Inputs
from cfnlint_asg.cloudformation.values.secrets import Secret
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.cloudformation.values.unknowns import (
    Attribute,
    Collection,
    Identity,
    PartialText,
    Reference,
    Unreadable,
    references_behind,
)

T = TypeVar("T")

_INTEGER = re.compile(r"[-+]?[0-9]{1,30}")
_DECIMAL = re.compile(r"[-+]?([0-9]{1,30}\.?[0-9]{0,30}|\.[0-9]{1,30})([eE][-+]?[0-9]{1,2})?")
_NOTHING = Identity()


class Kind(Enum):
    ABSENT = "absent"  # not written, or AWS::NoValue
    OPAQUE = "opaque"  # malformed, or left to a macro: it may not even be there
    UNKNOWN = "unknown"  # there, but not spelt out; `data` is an `Unknown`
    SCALAR = "scalar"
    LIST = "list"
    MAP = "map"


class Origin(Enum):
    LITERAL = "literal"
    COMPUTED = "computed"  # a function of literals
    MAPPING = "mapping"
    PARAMETER = "parameter"  # supplied by the user, or chosen by the scenario
    PARAMETER_DEFAULT = "parameter default"
    AWS_DEFAULT = "AWS default"


class Context(Protocol):
    """What values need of the scenario in which they are worked out."""

    template: Template
    inputs: Inputs
    choices: Choices
    hidden: frozenset[str]
    trail: Trail

    def evaluate(self, node: Any, path: Path, deciding: bool = False) -> Value: ...
    def test(self, node: Any) -> bool | None: ...
    def shared(self, node: Any, deciding: bool) -> Value: ...
    def condition(self, name: Any) -> bool | None: ...
    def independently(self, items: Iterable[T]) -> Iterator[T]: ...
    def read_input(self, name: str, path: Path, deciding: bool) -> Value | None: ...
    def guess(self, value: Value, others: Iterable[Value]) -> Value | None: ...


class Value:
    """`value["Key"]` steps inside, and resolves functions on the way.

    `a < b` and `a >= b` are both false when either side is unknown, so never negate a comparison.
    """

    __slots__ = ("scenario", "path", "kind", "data", "origin", "source", "secret", "deciding", "_children")
    __iter__ = None  # or Python would iterate through __getitem__ for ever

    def __init__(
        self,
        scenario: Context,
        path: Path,
        kind: Kind,
        data: Any = None,
        origin: Origin = Origin.LITERAL,
        source: tuple[str, ...] = (),
        secret: Secret | None = None,
        deciding: bool = False,
    ) -> None:
        self.scenario = scenario
        self.path = path
        self.kind = kind
        self.data = data
        self.origin = origin
        self.source = source  # the parameter's name, or the three keys of the mapping entry
        self.secret = secret  # why it must not be shown, if anything that it is made from must not
        self.deciding = deciding  # part of a condition or a mapping key
        self._children: dict[Any, Any] = {}

    @property
    def absent(self) -> bool:
        return self.kind is Kind.ABSENT

    @property
    def present(self) -> bool:
        return self.kind is not Kind.ABSENT and self.kind is not Kind.OPAQUE

    @property
    def is_written(self) -> bool:
        """Given by the template, as opposed to an AWS default."""
        return self.present and self.origin is not Origin.AWS_DEFAULT

    @property
    def is_map(self) -> bool:
        return self.kind is Kind.MAP

    @property
    def is_literal(self) -> bool:
        """Written in place, perhaps as a branch of `Fn::If`."""
        return self.kind is Kind.SCALAR and self.origin is Origin.LITERAL

    @property
    def text(self) -> str | None:
        return self.data if self.kind is Kind.SCALAR else None

    @property
    def integer(self) -> int | None:
        return int(self.data) if self.kind is Kind.SCALAR and _INTEGER.fullmatch(self.data) else None

    @property
    def number(self) -> float | None:
        return float(self.data) if self.kind is Kind.SCALAR and _DECIMAL.fullmatch(self.data) else None

    @property
    def boolean(self) -> bool | None:
        return {"true": True, "false": False}.get(self.data.lower()) if self.kind is Kind.SCALAR else None

    @property
    def prefix(self) -> str:
        """The text up to the first unknown part."""
        if isinstance(self.data, PartialText) and isinstance(start := self.data.pieces[0], str):
            return start
        return self.text or ""

    @property
    def reference(self) -> str | None:
        """The name in a `Ref` whose value is unknown: a resource, or an open parameter."""
        return self.data.name if isinstance(self.data, Reference) else None

    @property
    def attribute(self) -> tuple[str, str] | None:
        """The resource and attribute of an `Fn::GetAtt`."""
        return (self.data.resource, self.data.name) if isinstance(self.data, Attribute) else None

    @property
    def target(self) -> str | None:
        """The name that a `Ref` or an `Fn::GetAtt` points to."""
        return self.data.resource if isinstance(self.data, Attribute) else self.reference

    @property
    def is_open_input(self) -> bool:
        """Whether the value is unknown only because an input is "anything else"."""
        names = references_behind(self.data) if self.kind is Kind.UNKNOWN else None
        return names is not None and all(self.scenario.inputs.get(name) for name in names)

    @property
    def identity(self) -> str | Identity:
        """The whole value, hashable, and equal for equal meanings. This resolves everything inside."""
        if self.kind is Kind.LIST:
            return Collection(tuple(item.identity for item in self._slots() if not item.absent))
        if self.kind is Kind.MAP:
            members = {key: child.identity for key in sorted(self.keys()) if not (child := self[key]).absent}
            return Collection(tuple(members.values()), tuple(members))
        if self.kind is Kind.OPAQUE:
            return Unreadable(self.path)
        return _NOTHING if self.kind is Kind.ABSENT else self.data

    def keys(self) -> list[str]:
        """The keys that are written, including any whose value turns out to be `AWS::NoValue`."""
        if self.kind is not Kind.MAP:
            return []
        return [str(key) for key in self.data if isinstance(key, str) and not key.startswith("Fn::")]

    def __getitem__(self, key: str) -> Value:
        if (entry := self._children.get(key)) is not None and not entry[1]:
            return entry[0]  # type: ignore[no-any-return]  # the usual case: known, and rests on no input
        return self.scenario.trail.remember(self._children, key, lambda: self._child(key))

    def _child(self, key: str) -> Value:
        path = (*self.path, key)
        if self.kind is Kind.MAP and key in self.data:
            return self._adopt(self.scenario.evaluate(self.data[key], path, self.deciding))
        # An include or a loop beside the written keys may add this one.
        closed = self.kind is Kind.MAP and not any(str(other).startswith("Fn::") for other in self.data)
        return Value(self.scenario, path, Kind.ABSENT if closed or self.absent else Kind.OPAQUE)

    def item(self, index: int) -> Value:
        """The list item written at this index."""

        def resolve() -> Value:
            return self._adopt(self.scenario.evaluate(self.data[index], (*self.path, index), self.deciding))

        return self.scenario.trail.remember(self._children, index, resolve)

    def _adopt(self, child: Value) -> Value:
        if self.origin is not Origin.LITERAL:
            child.origin, child.source, child.secret = self.origin, self.source, self.secret or child.secret
        return child

    def _slots(self) -> Iterator[Value]:
        return (self.item(index) for index in range(len(self.data) if self.kind is Kind.LIST else 0))

    def items(self) -> list[Value] | None:
        """All items of a list (none if it is absent), or None if they cannot be counted."""
        if self.kind is not Kind.LIST:
            return [] if self.absent else None
        items = [item for item in self._slots() if not item.absent]
        return items if all(item.present for item in items) else None

    def each(self, *having: str) -> Iterator[Value]:
        """The items that are certainly there, to be judged one by one. Cheaper than `items`.

        With keys, an item that has none of them in any branch is passed over, and its conditions with it.
        """
        for index in self.scenario.trail.separately(self.indexes(*having)):
            if (item := self.item(index)).present:
                yield item

    def indexes(self, *having: str) -> list[int]:
        """Where items are written that may have one of these keys. This resolves nothing."""
        written = self.data if self.kind is Kind.LIST else ()
        return [index for index, item in enumerate(written) if not having or may_have_key(item, having)]

    @property
    def has_items(self) -> bool | None:
        """Whether a list holds anything. An unknown list may be empty."""
        if self.kind is not Kind.LIST:
            return False if self.absent else None
        answer: bool | None = False
        for item in self._slots():
            if item.present and item.text != "":
                return True
            if not item.absent:
                answer = None
        return answer

    def contains(self, text: str) -> bool | None:
        if self.kind is not Kind.LIST:
            return False if self.absent else None
        answer: bool | None = False
        for index in self.scenario.trail.separately(range(len(self.data))):
            item = self.item(index)
            if item.text == text:
                return True
            if item.text is None and not item.absent:
                answer = None
        return answer

    def or_default(self, default: str | int | bool) -> Value:
        """This value, or what AWS uses when it is absent."""
        if not self.absent:
            return self
        return Value(self.scenario, self.path, Kind.SCALAR, text_of(default), Origin.AWS_DEFAULT)

    @property
    def disregarded(self) -> Value:
        """This place, with a value from which nothing follows."""
        return Value(self.scenario, self.path, Kind.OPAQUE)

    def moved_to(self, path: Path) -> Value:
        return Value(
            self.scenario, path, self.kind, self.data, self.origin, self.source, self.secret, self.deciding
        )

    @property
    def key(self) -> Value:
        """This value, placed at its key rather than inside the `Fn::If` that yields it."""
        return self.moved_to(key_path(self.path))

    @property
    def name(self) -> str:
        """The property that holds this value."""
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
        """Both are one parameter, and so stay equal when its default is overridden."""
        return self.origin is other.origin is Origin.PARAMETER_DEFAULT and self.source == other.source

    def _minus(self, other: Value | int) -> int | None:
        if isinstance(other, Value) and self.kind is Kind.UNKNOWN:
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
        if self.kind is Kind.SCALAR:
            return quoted(self.data)
        if self.reference is not None:
            return f"!Ref {quoted_name(self.reference)}"
        if self.attribute is not None:
            return f"!GetAtt {quoted_name('.'.join(self.attribute))}"
        return {Kind.ABSENT: "nothing", Kind.LIST: "a list", Kind.MAP: "an object"}.get(
            self.kind, "an unknown value"
        )

    def __repr__(self) -> str:
        return f"<Value {self} at {'/'.join(map(str, self.path))}>"
