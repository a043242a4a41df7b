"""The two versions of a project, and what the user wants to know of them."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from cfnlint_asg.deployment.project.files import Project
from cfnlint_asg.deployment.versions import CoverageGap, Version, Versions


class Coverage(Enum):
    TWO_FILES = auto()
    NAMED = auto()  # the named files, changed or not
    CHANGED = auto()
    EVERYTHING = auto()


class Sides(NamedTuple):
    old: Project
    new: Project
    against: str
    """What the old version is called."""
    coverage: Coverage
    files: list[Versions]
    """The templates and manifests that are planned in any case."""
    changed: Collection[str] = ()
    """The names of all files that may have changed."""
    gaps: Collection[CoverageGap] = ()
    folders: Collection[str] = ("",)
    """Only the stacks in these are wanted."""
    parameter_file: str | None = None
    """The name of the one that the user gave, if the project has it."""
    sources: tuple[list[str], list[str]] | None = None
    """For two files, those in each version that may declare their stacks. No others are looked at."""
    named_source: str | None = None
    """For two files, what the user named in place of the new template. Only its stacks are wanted."""
    untracked: Collection[str] = ()
    is_from_git: bool = False

    def versions_of(self, name: str) -> tuple[Version | None, Version | None]:
        return self.old.version(name), self.new.version(name)

    def has_changed(self, name: str) -> bool:
        if name not in self.changed:
            return False
        before, after = self.versions_of(name)
        return not (before and before.has_text_of(after))
