"""Presents a commit and the working tree as `Project` objects."""

import os
from collections.abc import Iterator
from functools import cached_property

from cfnlint_asg.deployment.file_versions import FileVersion
from cfnlint_asg.deployment.git.changed_paths import OldAndNewSymlinkTarget
from cfnlint_asg.deployment.git.file_trees import FileTree, SymlinkTargetKind
from cfnlint_asg.deployment.git.working_tree_comparison import WorkingTreeComparison
from cfnlint_asg.deployment.project.file_role_detection import DeploymentFileRole
from cfnlint_asg.deployment.project.project_files_base_class import Project


class _CommitOrWorkingTreeProject(Project):
    def __init__(
        self, comparison: WorkingTreeComparison, tree: FileTree, other_version: Project | None = None
    ) -> None:
        super().__init__(other_version)
        self._comparison, self._tree = comparison, tree

    def file(self, name: str) -> str:
        return self._comparison.file(name)

    def _names(self) -> Iterator[str]:
        return (name for name, entry in self._tree.entries.items() if not entry.is_link)

    def _real(self, name: str) -> str | None:
        if not name.isprintable() or name.startswith("/"):
            return None
        pair = self._resolve(name)
        place = pair.old if self._tree is self._comparison.old else pair.new
        return None if place.kind is SymlinkTargetKind.OUTSIDE else place.path

    def _resolve(self, name: str) -> OldAndNewSymlinkTarget:
        return self._comparison.resolve(name)


class ProjectInWorkingTree(_CommitOrWorkingTreeProject):
    def __init__(self, comparison: WorkingTreeComparison, typed_paths: dict[str, str]) -> None:
        """`typed_paths` maps the name of each named file to the path that the user typed."""
        super().__init__(comparison, comparison.new)
        self._typed_paths = typed_paths

    def file(self, name: str) -> str:
        return self._typed_paths.get(name) or super().file(name)

    def _read(self, name: str) -> FileVersion | None:
        version = self._comparison.reader.after(self._resolve(name))
        file = self.file(name)
        if version is None and os.path.islink(file) and not os.path.exists(file):
            return FileVersion.unusable(file, "cannot be read: the link leads to no file")
        return version and version.called(file)


class ProjectAtCommit(_CommitOrWorkingTreeProject):
    def __init__(self, comparison: WorkingTreeComparison, working: ProjectInWorkingTree) -> None:
        super().__init__(comparison, comparison.old, working)
        self._working = working

    def _read(self, name: str) -> FileVersion | None:
        return self._comparison.reader.before(self._resolve(name))

    @cached_property
    def kinds(self) -> dict[str, DeploymentFileRole]:
        """The kinds of the commit's files. Only the files that differ from the working tree are read."""
        changed = {pair.name for pair in self._comparison.changed}
        same = {name: kind for name, kind in self._working.kinds.items() if name not in changed}
        return same | self._kinds_of(name for name in self.names if name in changed)
