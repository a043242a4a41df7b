"""The two versions of a file, and the changes for which there are no two versions to compare."""

from enum import Enum, auto
from typing import NamedTuple

from cfnlint_asg.inputs import InputError


class Version(NamedTuple):
    path: str
    """At a git revision, `REVISION:PATH`."""
    text: str
    """As far as it can be made out, if there is an `error`."""
    error: InputError | None = None

    def readable_text(self) -> str:
        if self.error:
            raise self.error
        return self.text


class Versions(NamedTuple):
    file: str
    before: Version | None
    after: Version | None
    against: str | None
    """None when there is no old version to compare with, as opposed to an old version without this file."""
    former_file: str | None = None
    """The file of another name that was taken for the old version."""


class GapKind(Enum):
    OLD_VERSION = auto()
    NOT_CHECKED_OUT = auto()
    INCLUDE = auto()


class Gap(NamedTuple):
    """Something that has changed, or may have, and cannot be compared."""

    file: str
    kind: GapKind
    reason: str


class ChangedFiles(NamedTuple):
    files: list[Versions]
    gaps: list[Gap]
    is_from_git: bool = False
    is_discovered: bool = False
