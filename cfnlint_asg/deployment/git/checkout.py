"""A commit and the working tree, side by side."""

import os
from collections.abc import Collection

from cfnlint_asg.deployment.change.renames import pair_renamed
from cfnlint_asg.deployment.git.reader import VersionReader
from cfnlint_asg.deployment.git.routes import Route, changed_routes
from cfnlint_asg.deployment.git.trees import CommitTree, Reached, WorkingTree
from cfnlint_asg.deployment.versions import CoverageGap, GapKind, Version, Versions
from cfnlint_asg.inputs.git import Repository


class Checkout:
    def __init__(self, repository: Repository, commit: str, revision: str) -> None:
        """`revision` is what the commit is called in the output."""
        self.revision = revision
        self.old, self.new = CommitTree(repository, commit), WorkingTree(repository)
        self.changed = list(changed_routes(self.old, self.new))
        self.reader = VersionReader(self.old, self.new, revision, self.changed)
        self._is_at_root = os.getcwd() == self.new.root and os.sep == "/"  # which spares a slow relpath
        self._routes = {route.name: route for route in self.changed}

    def route(self, name: str) -> Route:
        if name not in self._routes:
            self._routes[name] = Route.of(name, self.old, self.new)
        return self._routes[name]

    def file(self, name: str) -> str:
        return name if self._is_at_root and name else os.path.relpath(os.path.join(self.new.root, name))

    def gap(self, name: str, kind: GapKind, reason: str) -> CoverageGap:
        return CoverageGap(self.file(name), kind, reason)

    def versions(self, route: Route, file: str, before: Version | None, after: Version | None) -> Versions:
        if after is None:
            return Versions(file, before, None, self.revision, name=route.name)
        former = self.file(route.old.path) if route.is_repointed else None
        return Versions(file, before, after.called(file), self.revision, former, route.name)

    def why_git_lacks(self, route: Route) -> str | None:
        """For a file that the revision lacks. None if that is because the file is new."""
        if route.new.path in self.new.entries:
            return None
        is_outside = route.new.reached is Reached.OUTSIDE
        where = "leads out of the repository" if is_outside else "is ignored by git"
        return f"{where}, so {self.revision} cannot hold its old version"

    def with_renames(self, found: dict[str, Versions], named: Collection[str] = ()) -> dict[str, Versions]:
        """A deleted file becomes the old version of the new one that it was renamed to."""
        gone = {name: one.before for name, one in found.items() if one.before and not one.after}
        added = {name: one.after for name, one in found.items() if one.after and not one.before}
        paired = dict(found)
        for name, former in pair_renamed(gone, added, self.new.untracked.difference(named)).items():
            before = paired.pop(former).before
            paired[name] = found[name]._replace(
                before=before, former_file=self.file(former), former_name=former
            )
        return paired
