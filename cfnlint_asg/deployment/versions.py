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

    @classmethod
    def refused(cls, path: str, cause: str) -> "Version":
        return cls(path, "", InputError(path, cause))

    def readable_text(self) -> str:
        if self.error:
            raise self.error
        return self.text

    def has_text_of(self, other: "Version | None") -> bool:
        return other is not None and self.text == other.text and not (self.error or other.error)


class Versions(NamedTuple):
    file: str
    before: Version | None
    after: Version | None
    against: str | None
    """None when there is no old version to compare with, as opposed to an old version without this file."""
    former_file: str | None = None
    """The file of another name that was taken for the old version."""


class GapKind(Enum):
    """Each has a `Hindrance` of the same name."""

    OLD_VERSION = auto()
    NOT_CHECKED_OUT = auto()
    INCLUDE = auto()
    NESTED_STACK = auto()


class CoverageGap(NamedTuple):
    """Something that has changed, or may have, and cannot be compared."""

    file: str
    kind: GapKind
    reason: str

    @classmethod
    def of_old_version(cls, file: str, error: InputError) -> "CoverageGap":
        return cls(file, GapKind.OLD_VERSION, f"the old version, {error.source}, {error.cause}")


class ChangedFiles(NamedTuple):
    files: list[Versions]
    gaps: list[CoverageGap]
    is_from_git: bool = False
    is_discovered: bool = False
    """git found the files, and the user named none."""
