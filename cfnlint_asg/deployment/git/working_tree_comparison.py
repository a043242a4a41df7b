"""Pairs a commit with the working tree, and finds the paths that differ."""

import os

from cfnlint_asg.deployment.git.changed_paths import OldAndNewSymlinkTarget, changed_paths
from cfnlint_asg.deployment.git.file_reader import FileVersionReader
from cfnlint_asg.deployment.git.file_trees import CommitTree, WorkingTree
from cfnlint_asg.inputs.git_command_runner import GitRepository


class WorkingTreeComparison:
    """A commit and the working tree of one repository, with the names that differ between them."""

    def __init__(self, repository: GitRepository, commit: str, revision: str) -> None:
        """`revision` is how the output refers to the commit."""
        self.revision = revision
        self.old, self.new = CommitTree(repository, commit), WorkingTree(repository)
        self.changed = list(changed_paths(self.old, self.new))
        self.reader = FileVersionReader(self.old, self.new, revision, self.changed)
        self._is_at_root = os.getcwd() == self.new.root and os.sep == "/"  # avoids a slow relpath
        self._pairs = {pair.name: pair for pair in self.changed}

    def resolve(self, name: str) -> OldAndNewSymlinkTarget:
        if name not in self._pairs:
            self._pairs[name] = OldAndNewSymlinkTarget.of(name, self.old, self.new)
        return self._pairs[name]

    def file(self, name: str) -> str:
        return name if self._is_at_root and name else os.path.relpath(os.path.join(self.new.root, name))
