"""A note is a message stored as data: its kind and its arguments. `render/` turns notes into sentences."""

from enum import Enum
from typing import Any, NamedTuple


class ExplanationNote(NamedTuple):
    kind: "ExplanationNoteKind"
    about: tuple[Any, ...]
    """The arguments that are inserted into the sentence for this kind of note."""


class ExplanationNoteKind(Enum):
    """The base class for enums of note kinds. Calling a member with its arguments creates a note.

    The comment beside each member of a subclass lists the arguments that the member takes.
    """

    def __call__(self, *about: Any) -> ExplanationNote:
        return ExplanationNote(self, about)
