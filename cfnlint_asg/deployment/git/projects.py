"""Presents a commit and the working tree as `Project` objects."""

import os
from collections.abc import Iterator
from functools import cached_property

from cfnlint_asg.deployment.git.checkout import Checkout
from cfnlint_asg.deployment.git.routes import Route
from cfnlint_asg.deployment.git.trees import FileTree, Reached
from cfnlint_asg.deployment.project.files import Project
from cfnlint_asg.deployment.project.kinds import FileKind
from cfnlint_asg.deployment.versions import Version


class _GitTreeProject(Project):
    def __init__(self, checkout: Checkout, tree: FileTree, other_version: Project | None = None) -> None:
        super().__init__(other_version)
        self._checkout, self._tree = checkout, tree

    def file(self, name: str) -> str:
        return self._checkout.file(name)

    def _names(self) -> Iterator[str]:
        return (name for name, entry in self._tree.entries.items() if not entry.is_link)

    def _real(self, name: str) -> str | None:
        if not name.isprintable() or name.startswith("/"):
            return None
        route = self._route(name)
        place = route.old if self._tree is self._checkout.old else route.new
        return None if place.kind is Reached.OUTSIDE else place.path

    def _route(self, name: str) -> Route:
        return self._checkout.route(name)


class WorkingProject(_GitTreeProject):
    def __init__(self, checkout: Checkout, typed_paths: dict[str, str]) -> None:
        """`typed_paths` maps the name of each named file to the path that the user typed."""
        super().__init__(checkout, checkout.new)
        self._typed_paths = typed_paths

    def file(self, name: str) -> str:
        return self._typed_paths.get(name) or super().file(name)

    def _read(self, name: str) -> Version | None:
        version = self._checkout.reader.after(self._route(name))
        file = self.file(name)
        if version is None and os.path.islink(file) and not os.path.exists(file):
            return Version.refused(file, "cannot be read: the link leads to no file")
        return version and version.called(file)


class CommitProject(_GitTreeProject):
    def __init__(self, checkout: Checkout, working: WorkingProject) -> None:
        super().__init__(checkout, checkout.old, working)
        self._working = working

    def _read(self, name: str) -> Version | None:
        return self._checkout.reader.before(self._route(name))

    @cached_property
    def kinds(self) -> dict[str, FileKind]:
        """The kinds of the commit's files. Only the files that differ from the working tree are read."""
        changed = {route.name for route in self._checkout.changed}
        same = {name: kind for name, kind in self._working.kinds.items() if name not in changed}
        return same | self._kinds_of(name for name in self.names if name in changed)
