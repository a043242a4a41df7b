"""A message stored as data, also called a note: its kind and its arguments. `render/` makes the sentence."""

from enum import Enum
from typing import Any, NamedTuple


class StructuredMessage(NamedTuple):
    kind: "StructuredMessageKind"
    about: tuple[Any, ...]
    """The arguments that are inserted into the sentence for this kind of note."""


class StructuredMessageKind(Enum):
    """The base class for enums of note kinds. Calling a member with its arguments creates a note.

    The comment beside each member of a subclass lists the arguments that the member takes.
    """

    def __call__(self, *about: Any) -> StructuredMessage:
        return StructuredMessage(self, about)
