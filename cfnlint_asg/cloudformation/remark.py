"""Something to be said, as data: its kind and what it is about. `render/` has the words for each kind."""

from enum import Enum
from typing import Any, NamedTuple


class Remark(NamedTuple):
    kind: "RemarkKind"
    about: tuple[Any, ...]


class RemarkKind(Enum):
    """Calling a member makes a remark. The comment beside each member says what that takes."""

    def __call__(self, *about: Any) -> Remark:
        return Remark(self, about)
