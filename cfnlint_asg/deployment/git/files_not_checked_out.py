"""Finds files that are missing from a working tree although nobody has deleted them."""

import os
from collections.abc import Collection
from contextlib import ExitStack

from cfnlint_asg.deployment.project.project_on_disk import name_within
from cfnlint_asg.inputs.git_command_runner import SUBMODULE_MODE, GitRepository


def not_checked_out(folders: list[str], paths: list[str], built: Collection[str]) -> set[str]:
    """Return the paths that git ignores, or that are outside a sparse checkout or in an absent submodule.

    Ignored files directly in the `built` folders are not returned. All paths must be real paths, and the
    `folders` must contain the `paths`.
    """
    absent = set()
    for repository in {found.root: found for found in filter(None, map(_repository_at, folders))}.values():
        names = {name: path for path in paths if (name := name_within(repository.root, path))}
        left_out = tuple(
            f"{listed.path}/"
            for listed in repository.index()
            if listed.is_skip_worktree
            or (listed.mode == SUBMODULE_MODE and not repository.checked_out(listed.path))
        )
        absent |= {path for name, path in names.items() if f"{name}/".startswith(left_out)}
        ignored = (names[name] for name in repository.would_ignore(names))
        absent |= {path for path in ignored if os.path.dirname(path) not in built}
    return absent


def _repository_at(folder: str) -> GitRepository | None:
    try:
        return GitRepository.around(folder, ExitStack())
    except FileNotFoundError:
        return None  # without git, nothing is ignored or left out
