"""Lists the files of a commit or of the working tree, including submodules, and resolves symbolic links.

Paths are relative to the root of the outermost repository, with `/` between their parts.
"""

import os
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from enum import Enum, auto
from functools import cached_property
from pathlib import PurePath
from typing import NamedTuple

from cfnlint_asg.inputs.git_command_runner import LINK_MODE, SUBMODULE_MODE, GitRepository
from cfnlint_asg.inputs.text_file_reader import MAX_TEMPLATE_BYTES, read_bytes

_MAX_LINKS = 40  # as on Linux


class FileTreeEntry(NamedTuple):
    """A file or a symbolic link in a commit or in the working tree."""

    repository: GitRepository
    is_link: bool
    object_id: str | None
    """None if git has no object id for the content that is on disk."""
    is_on_disk: bool


class SymlinkTargetKind(Enum):
    """What a name turns out to be once its symbolic links are followed."""

    FILE = auto()
    NO_FILE = auto()  # nothing, or a folder
    UNAVAILABLE_SUBMODULE = auto()
    OUTSIDE = auto()
    LOOP = auto()


class SymlinkResolution(NamedTuple):
    """The path that a name resolves to once symbolic links are followed."""

    kind: SymlinkTargetKind
    path: str
    """The path is absolute if it is outside the repository."""


def path_within(root: str, absolute: str) -> str | None:
    """Return a path relative to `root`, or None if the path is outside `root`.

    Links are followed only until the path enters `root`.
    """
    parts = PurePath(absolute).parts
    for count in range(1, len(parts) + 1):
        real = PurePath(os.path.realpath(os.path.join(*parts[:count])))
        if real.is_relative_to(root):
            return "/".join((*real.relative_to(root).parts, *parts[count:]))
    return None


class FileTree:
    """The files of one version of a repository, by path."""

    def __init__(self, root: str) -> None:
        self.root = root
        self.entries: dict[str, FileTreeEntry] = {}
        self.submodules: dict[str, str] = {}
        """The commit that is recorded for each submodule."""
        self.unavailable_submodules: set[str] = set()
        """The submodules whose files are not available."""

    def follow(self, name: str) -> SymlinkResolution:
        path, pending, links = "", name.split("/")[::-1], 0
        while pending:
            part = pending.pop()
            if part in ("", "."):
                continue
            if part == ".." and path:
                path = path.rpartition("/")[0]
                continue
            step = f"{path}/{part}" if path else part
            if step in self.unavailable_submodules:
                return SymlinkResolution(
                    SymlinkTargetKind.UNAVAILABLE_SUBMODULE, "/".join((step, *reversed(pending)))
                )
            target = os.path.dirname(self.root) if part == ".." else self._link_target(step)
            if target is None:
                path = step
            elif (links := links + 1) > _MAX_LINKS:
                return SymlinkResolution(SymlinkTargetKind.LOOP, name)
            elif os.path.isabs(target):
                absolute = os.path.join(target, *reversed(pending))
                if (within := path_within(self.root, absolute)) is None:
                    return SymlinkResolution(SymlinkTargetKind.OUTSIDE, os.path.realpath(absolute))
                path, pending = "", within.split("/")[::-1]
            else:
                pending += target.split("/")[::-1]
        return SymlinkResolution(
            SymlinkTargetKind.FILE if self._is_file(path) else SymlinkTargetKind.NO_FILE, path
        )

    def names_under(self, folder: str) -> list[str]:
        """Return the paths of the files under a folder, relative to that folder."""
        if not folder:
            return self._paths
        start, end = (bisect_left(self._paths, folder + after) for after in "/0")  # 0 follows / in ASCII
        return [path[len(folder) + 1 :] for path in self._paths[start:end]]

    def content(self, path: str) -> bytes | None:
        """Read a file, up to one byte more than a template's limit. Return None if this clone lacks it."""
        entry = self.entries.get(path)
        if entry and entry.object_id and not entry.is_on_disk:
            return entry.repository.content(entry.object_id, MAX_TEMPLATE_BYTES)
        return read_bytes(os.path.join(self.root, path), MAX_TEMPLATE_BYTES)

    @cached_property
    def _paths(self) -> list[str]:
        return sorted({*self.entries, *self.unavailable_submodules})

    def _is_file(self, path: str) -> bool:
        return path in self.entries

    def _link_target(self, path: str) -> str | None:
        if path not in self.entries or not self.entries[path].is_link:
            return None
        # If this clone lacks the link's content, treat the link as pointing to itself, so it cannot be
        # followed.
        return os.fsdecode(self.content(path) or b"") or path.rpartition("/")[2]


class CommitTree(FileTree):
    def __init__(self, repository: GitRepository, commit: str) -> None:
        super().__init__(repository.root)
        self._add(repository, commit, "")

    def _add(self, repository: GitRepository, commit: str, prefix: str) -> None:
        for listed in repository.tree(commit):
            path = prefix + listed.path
            if listed.mode != SUBMODULE_MODE:
                self.entries[path] = FileTreeEntry(
                    repository, listed.mode == LINK_MODE, listed.object_id, False
                )
                continue
            self.submodules[path] = listed.object_id
            inner = repository.checked_out(listed.path) or repository.stored_submodule(listed.path, commit)
            if inner and inner.commit_of(listed.object_id):
                self._add(inner, listed.object_id, f"{path}/")
            else:
                self.unavailable_submodules.add(path)


class WorkingTree(FileTree):
    """The files on disk, and those of the index that a sparse checkout omits.

    `entries` has no ignored files.
    """

    def __init__(self, repository: GitRepository) -> None:
        super().__init__(repository.root)
        self.untracked: set[str] = set()
        self._repositories: dict[str, GitRepository] = {}
        self._targets: dict[str, str | None] = {}
        self._add(repository, "")

    def is_stale(self, submodule: str) -> bool:
        """Return whether the checkout of a submodule lacks the commit that is recorded for it."""
        inner, recorded = self._repositories.get(f"{submodule}/"), self.submodules[submodule]
        return inner is not None and inner.merge_base(recorded) != recorded

    def filtered(self, paths: Iterable[str]) -> set[str]:
        """Return the paths that `.gitattributes` sends through a filter."""
        by_prefix = defaultdict(list)
        for path in paths:
            prefix = max(filter(path.startswith, self._repositories), key=len)
            by_prefix[prefix].append(path.removeprefix(prefix))
        return {
            prefix + path
            for prefix, inner in by_prefix.items()
            for path in self._repositories[prefix].filtered(inner)
        }

    def _add(self, repository: GitRepository, prefix: str) -> None:
        self._repositories[prefix] = repository
        edited = set(repository.edited_files())
        for listed in repository.index():
            path, is_link = prefix + listed.path, listed.mode == LINK_MODE
            is_left_out = listed.is_skip_worktree and not os.path.lexists(self._file(path))
            if listed.mode == SUBMODULE_MODE and (is_left_out or self._is_folder(path)):
                self.submodules[path] = listed.object_id
                if inner := repository.checked_out(listed.path):
                    self._add(inner, f"{path}/")
                else:
                    self.unavailable_submodules.add(path)
            elif not is_left_out and (listed.may_hide_edits or listed.path in edited):
                self._add_from_disk(repository, path)
            else:
                self.entries[path] = FileTreeEntry(repository, is_link, listed.object_id, not is_left_out)
        for path in repository.untracked_files():
            self.untracked.add(prefix + path)
            self._add_from_disk(repository, prefix + path)

    def _add_from_disk(self, repository: GitRepository, path: str) -> None:
        is_link = os.path.islink(self._file(path))
        if is_link or os.path.isfile(self._file(path)):
            self.entries[path] = FileTreeEntry(repository, is_link, None, True)

    def _file(self, path: str) -> str:
        return os.path.join(self.root, path)

    def _is_folder(self, path: str) -> bool:
        return os.path.isdir(self._file(path)) and not os.path.islink(self._file(path))

    def _is_file(self, path: str) -> bool:
        return path in self.entries or os.path.isfile(self._file(path))

    def _link_target(self, path: str) -> str | None:
        if path in self.entries and not self.entries[path].is_link:
            return None
        if path not in self._targets:
            # Without core.symlinks, a link is checked out as a file that holds its target.
            file = self._file(path)
            self._targets[path] = os.readlink(file) if os.path.islink(file) else super()._link_target(path)
        return self._targets[path]
