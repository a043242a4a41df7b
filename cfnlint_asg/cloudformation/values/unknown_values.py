"""Values that are present, but whose text the template does not give. Equal unknowns are the same value."""

from collections.abc import Iterator
from dataclasses import dataclass

from cfnlint_asg.cloudformation.raw_template_inspection import Path

_TEXT_FUNCTIONS = ("Fn::Join", "Fn::Select", "Fn::Split")


class HashableValueKey:
    """A hashable form of a value that is not plain text. It is equal for equal meanings. Never modify one."""

    # Letting dataclasses generate these methods for each subclass would add a tenth to the plugin's start-up.
    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(vars(self).values())}"

    @property
    def parts(self) -> "tuple[str | HashableValueKey, ...]":
        return ()


class UnknownValue(HashableValueKey):
    """The `data` of a value whose kind is `UNKNOWN`. It can also be used as a node of a template."""


@dataclass(eq=False, repr=False)
class UnresolvedRef(UnknownValue):
    """A `Ref` to a resource, or to an input whose value is unknown."""

    name: str


@dataclass(eq=False, repr=False)
class UnresolvedGetAtt(UnknownValue):
    """An `Fn::GetAtt` of a resource's attribute."""

    resource: str
    name: str


@dataclass(eq=False, repr=False)
class DynamicReference(UnknownValue):
    """Text with a `{{resolve:...}}` in it."""

    text: str


@dataclass(eq=False, repr=False)
class PartlyKnownText(UnknownValue):
    """Alternating known text and unknown parts, regardless of the functions that joined them."""

    pieces: tuple[str | UnknownValue, ...]

    @property
    def parts(self) -> tuple[str | HashableValueKey, ...]:
        return self.pieces


@dataclass(eq=False, repr=False)
class UnknownFunctionResult(UnknownValue):
    """The result of a function that only AWS can evaluate, or of a function with an unknown argument."""

    function: str
    arguments: tuple[str | HashableValueKey, ...]

    @property
    def parts(self) -> tuple[str | HashableValueKey, ...]:
        return self.arguments


@dataclass(eq=False, repr=False)
class HashableCollectionKey(HashableValueKey):
    """The identity of a list, or of an object if it has `keys`."""

    members: tuple[str | HashableValueKey, ...]
    keys: tuple[str, ...] | None = None

    @property
    def parts(self) -> tuple[str | HashableValueKey, ...]:
        return self.members


@dataclass(eq=False, repr=False)
class MalformedOrMacroValue(HashableValueKey):
    """A value that is malformed or produced by a macro, and so is identified only by its path."""

    path: Path


def unknowns_in(identity: str | HashableValueKey | None) -> Iterator[UnknownValue]:
    """Yield the unknown parts of a value, at any depth."""
    pending = [identity]
    while pending:
        identity = pending.pop()
        if isinstance(identity, UnknownValue):
            yield identity
        if isinstance(identity, HashableValueKey):
            pending += identity.parts


def references_behind(identity: str | HashableValueKey | None) -> set[str] | None:
    """Return the names that a text is built from, or None if it has other parts than text and `Ref`."""
    names, pending = set(), [identity]
    while pending:
        part = pending.pop()
        if isinstance(part, UnresolvedRef):
            names.add(part.name)
        elif isinstance(part, PartlyKnownText) or (
            isinstance(part, UnknownFunctionResult) and part.function in _TEXT_FUNCTIONS
        ):
            pending += part.parts
        elif not isinstance(part, str):
            return None
    return names
