"""Finds the git repository for each named path. That is the current one, unless the path is outside it."""

import os
from contextlib import ExitStack
from functools import cache
from pathlib import PurePath

from cfnlint_asg.deployment.git.file_trees import path_within
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.git_command_runner import SUBMODULE_MODE, GitRepository


class RepositoryFinder:
    """Finds the repository that contains a file, and keeps one object for each repository."""

    def __init__(self, revision: str, processes: ExitStack) -> None:
        self._revision, self._processes = revision, processes
        try:
            self._current = GitRepository.around(os.curdir, processes, is_current=True)
        except OSError as error:
            raise InputError(revision, f"is not a file, and git cannot be run: {error.strerror}") from error
        self._by_folder = {self._current.root: self._current} if self._current else {}
        self._submodules = cache(_submodules)

    def current(self) -> GitRepository:
        return self._current or self._around(os.curdir)

    def containing(self, file: str) -> tuple[GitRepository, str]:
        """Return the repository that contains a file, and the file's name in that repository.

        Links inside the repository are not resolved here, because they can differ between the versions.
        """
        absolute = _absolute(file)
        if self._current:
            name = path_within(self._current.root, str(absolute))
            if name is not None and self._is_part_of(self._current, name):
                return self._current, name
        real = PurePath(os.path.realpath(absolute))
        around = (absolute, *absolute.parents, *real.parents)
        roots = (folder for folder in around if os.path.exists(folder / ".git"))
        nearest = next(roots, None) or next(filter(os.path.isdir, real.parents), real)
        repository = self._around(os.path.realpath(nearest))
        name = path_within(repository.root, str(absolute))
        return repository, str(real) if name is None else name

    def _around(self, folder: str) -> GitRepository:
        if folder not in self._by_folder:
            found = GitRepository.around(folder, self._processes)
            if found is None:
                raise InputError(self._revision, f"is not a file, and {folder} is not in a git repository")
            self._by_folder[folder] = self._by_folder.setdefault(found.root, found)
        return self._by_folder[folder]

    def _is_part_of(self, repository: GitRepository, name: str) -> bool:
        """Return False for a file in a nested repository that is not a submodule of this repository."""
        parts = name.split("/")
        for count in range(1, len(parts)):
            folder = "/".join(parts[:count])
            if repository.checked_out(folder):
                return folder in self._submodules(repository)
        return True


def _submodules(repository: GitRepository) -> set[str]:
    return {listed.path for listed in repository.index() if listed.mode == SUBMODULE_MODE}


def _absolute(file: str) -> PurePath:
    """Make a path absolute. Links are resolved only up to the last `..`, whose meaning depends on them."""
    parts = PurePath(os.getcwd(), file).parts
    resolved = max((count for count, part in enumerate(parts, 1) if part == os.pardir), default=1)
    return PurePath(os.path.realpath(os.path.join(*parts[:resolved])), *parts[resolved:])
