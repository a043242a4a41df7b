"""Values that are there, but that the template does not spell out. Equal unknowns are the same value."""

from collections.abc import Iterator
from dataclasses import dataclass

from cfnlint_asg.cloudformation.syntax import Path

_TEXT_FUNCTIONS = ("Fn::Join", "Fn::Select", "Fn::Split")


class Identity:
    """A hashable stand-in for a value that is no plain text, equal for equal meanings. Never modify one."""

    # Written once, since having dataclasses generate them for each kind is a tenth of the plugin's start-up.
    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(vars(self).values())}"

    @property
    def parts(self) -> "tuple[str | Identity, ...]":
        return ()


class Unknown(Identity):
    """The `data` of a value whose kind is `Kind.UNKNOWN`. It can also stand in a template, as a node."""


@dataclass(eq=False, repr=False)
class Reference(Unknown):
    """A `Ref` to a resource, or to an input whose value is open."""

    name: str


@dataclass(eq=False, repr=False)
class Attribute(Unknown):
    """An `Fn::GetAtt`."""

    resource: str
    name: str


@dataclass(eq=False, repr=False)
class DynamicReference(Unknown):
    """Text with a `{{resolve:...}}` in it."""

    text: str


@dataclass(eq=False, repr=False)
class PartialText(Unknown):
    """Text and unknowns in turn, the same however the text was put together."""

    pieces: tuple[str | Unknown, ...]

    @property
    def parts(self) -> tuple[str | Identity, ...]:
        return self.pieces


@dataclass(eq=False, repr=False)
class Computed(Unknown):
    """The result of a function that only AWS can work out, or of one with an unknown argument."""

    function: str
    arguments: tuple[str | Identity, ...]

    @property
    def parts(self) -> tuple[str | Identity, ...]:
        return self.arguments


@dataclass(eq=False, repr=False)
class Collection(Identity):
    """A list, or with `keys` an object."""

    members: tuple[str | Identity, ...]
    keys: tuple[str, ...] | None = None

    @property
    def parts(self) -> tuple[str | Identity, ...]:
        return self.members


@dataclass(eq=False, repr=False)
class Unreadable(Identity):
    """What is malformed or left to a macro, and so is known only by its place."""

    path: Path


def unknowns_in(identity: str | Identity | None) -> Iterator[Unknown]:
    """At any depth."""
    pending = [identity]
    while pending:
        identity = pending.pop()
        if isinstance(identity, Unknown):
            yield identity
        if isinstance(identity, Identity):
            pending += identity.parts


def references_behind(identity: str | Identity | None) -> set[str] | None:
    """The names that a text is put together from. None if anything but text and `Ref` goes into it."""
    names, pending = set(), [identity]
    while pending:
        part = pending.pop()
        if isinstance(part, Reference):
            names.add(part.name)
        elif isinstance(part, PartialText) or (
            isinstance(part, Computed) and part.function in _TEXT_FUNCTIONS
        ):
            pending += part.parts
        elif not isinstance(part, str):
            return None
    return names
