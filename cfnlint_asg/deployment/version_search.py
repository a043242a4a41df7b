"""Finds the two versions of each file: in another file, or at a git revision."""

import os
from collections import defaultdict
from contextlib import ExitStack
from pathlib import PurePath

from cfnlint_asg.deployment.checkout import Checkout
from cfnlint_asg.deployment.versions import ChangedFiles, Version, Versions
from cfnlint_asg.inputs import ArgumentError, InputError
from cfnlint_asg.inputs.file_trees import path_within
from cfnlint_asg.inputs.files import MAX_TEMPLATE_BYTES, STDIN, name_of, read_text
from cfnlint_asg.inputs.git import SUBMODULE_MODE, Repository


def find_versions(paths: list[str], against: str | None, merge_base: bool = False) -> ChangedFiles:
    paths = list(dict.fromkeys(paths))
    if against is None:
        if merge_base:
            raise ArgumentError("merge_base", "needs a git revision to compare with")
        return ChangedFiles([Versions(path, None, _read(path), None) for path in paths], [])
    if against == STDIN or (os.path.exists(against) and not os.path.isdir(against)):
        if merge_base:
            raise ArgumentError("merge_base", f"needs a git revision, but {name_of(against)} is a file")
        if len(paths) != 1:
            raise ArgumentError(
                "against", f"{against} is a file, so name exactly one TEMPLATE to compare with it"
            )
        after = _read(paths[0])
        return ChangedFiles([Versions(paths[0], _read(against), after, name_of(against))], [])
    if STDIN in paths:
        raise ArgumentError("against", "standard input can be compared with a file, not with a git revision")
    with ExitStack() as processes:
        homes = _Homes(against, processes)
        if not paths:
            return _checkout(homes.around(os.curdir), against, merge_base).changed()
        names: dict[Repository, dict[str, str]] = defaultdict(dict)
        for path in paths:
            repository, name = homes.of(path)
            names[repository].setdefault(name, path)
        parts = [_checkout(home, against, merge_base).named(files) for home, files in names.items()]
    files = sorted((one for part in parts for one in part.files), key=lambda one: paths.index(one.file))
    return ChangedFiles(files, [gap for part in parts for gap in part.gaps], is_from_git=True)


def _read(path: str) -> Version:
    try:
        return Version(path, read_text(path, MAX_TEMPLATE_BYTES))
    except InputError as error:
        return Version(path, "", error)


def _checkout(repository: Repository, revision: str, merge_base: bool) -> Checkout:
    commit = repository.commit_of(revision)
    if commit is None:
        raise InputError(
            revision, "is neither a file nor a git revision (in a shallow clone, fetch it first)"
        )
    if not merge_base:
        return Checkout(repository, commit, revision)
    base = repository.merge_base(commit)
    if base is None:
        cause = f"{revision} and HEAD have no common ancestor (in a shallow clone, fetch more history first)"
        raise ArgumentError("merge_base", cause)
    return Checkout(repository, base, base[:12])


class _Homes:
    """Tells which repository a revision belongs to: the current one, unless the file is no part of it."""

    def __init__(self, revision: str, processes: ExitStack) -> None:
        self._revision, self._processes = revision, processes
        try:
            self._current = Repository.around(os.curdir, processes, is_current=True)
        except OSError as error:
            raise InputError(revision, f"is not a file, and git cannot be run: {error.strerror}") from error
        self._by_folder = {self._current.root: self._current} if self._current else {}
        self._submodules: dict[str, set[str]] = {}

    def around(self, folder: str) -> Repository:
        if folder == os.curdir and self._current:
            return self._current
        if folder not in self._by_folder:
            found = Repository.around(folder, self._processes)
            if found is None:
                raise InputError(self._revision, f"is not a file, and {folder} is not in a git repository")
            self._by_folder[folder] = self._by_folder.setdefault(found.root, found)
        return self._by_folder[folder]

    def of(self, file: str) -> tuple[Repository, str]:
        """With the file's name in it. Links within the repository are left for each version to follow."""
        parts = PurePath(os.getcwd(), file).parts
        climbs = max((count for count, part in enumerate(parts, 1) if part == os.pardir), default=1)
        absolute = PurePath(os.path.realpath(os.path.join(*parts[:climbs])), *parts[climbs:])
        name = path_within(self._current.root, str(absolute)) if self._current else None
        if self._current and name is not None and self._is_part_of(self._current, name):
            return self._current, name
        real = PurePath(os.path.realpath(absolute))
        roots = (folder for folder in (*absolute.parents, *real.parents) if os.path.exists(folder / ".git"))
        nearest = next(roots, None) or next(filter(os.path.isdir, real.parents), real)
        repository = self.around(os.path.realpath(nearest))
        return repository, path_within(repository.root, str(absolute)) or str(real)

    def _is_part_of(self, repository: Repository, name: str) -> bool:
        """False within a repository that only lies in this one's folder, and is no submodule."""
        parts = name.split("/")
        for count in range(1, len(parts)):
            folder = "/".join(parts[:count])
            if inner := repository.checked_out(folder):
                if repository.root not in self._submodules:
                    self._submodules[repository.root] = {
                        listed.path for listed in repository.index() if listed.mode == SUBMODULE_MODE
                    }
                is_submodule = folder in self._submodules[repository.root]
                return is_submodule and self._is_part_of(inner, "/".join(parts[count:]))
        return True
