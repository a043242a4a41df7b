"""Pairs a commit with the working tree, and finds the paths that differ."""

import os

from cfnlint_asg.deployment.git.reader import VersionReader
from cfnlint_asg.deployment.git.routes import Route, changed_routes
from cfnlint_asg.deployment.git.trees import CommitTree, WorkingTree
from cfnlint_asg.inputs.git import Repository


class Checkout:
    """A commit and the working tree of one repository, with the names that differ between them."""

    def __init__(self, repository: Repository, commit: str, revision: str) -> None:
        """`revision` is how the output refers to the commit."""
        self.revision = revision
        self.old, self.new = CommitTree(repository, commit), WorkingTree(repository)
        self.changed = list(changed_routes(self.old, self.new))
        self.reader = VersionReader(self.old, self.new, revision, self.changed)
        self._is_at_root = os.getcwd() == self.new.root and os.sep == "/"  # avoids a slow relpath
        self._routes = {route.name: route for route in self.changed}

    def route(self, name: str) -> Route:
        if name not in self._routes:
            self._routes[name] = Route.of(name, self.old, self.new)
        return self._routes[name]

    def file(self, name: str) -> str:
        return name if self._is_at_root and name else os.path.relpath(os.path.join(self.new.root, name))
