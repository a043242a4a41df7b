"""Finds the old version: in another file, in another folder, or at a git revision."""

import filecmp
import os
from contextlib import ExitStack

from cfnlint_asg.deployment.change.sides import Coverage, Sides
from cfnlint_asg.deployment.change.two_files import name_in, sides_of_files
from cfnlint_asg.deployment.project.folder import Folder
from cfnlint_asg.deployment.project.kinds import FileKind
from cfnlint_asg.deployment.versions import Versions
from cfnlint_asg.inputs import ArgumentError
from cfnlint_asg.inputs.files import STDIN, is_folder


def find_sides(
    paths: list[str], against: str, merge_base: bool, parameter_file: str | None, processes: ExitStack
) -> list[Sides]:
    """One for each repository. They can be read until the `processes` end."""
    paths = list(dict.fromkeys(paths))
    # A branch can have the name of a folder, so that counts only beside another folder.
    are_folders = len(paths) == 1 and is_folder(paths[0]) and is_folder(against)
    if not are_folders and not _is_file(against):
        from cfnlint_asg.deployment.git.search import find_in_git  # two files need none of its imports

        return find_in_git(paths, against, merge_base, parameter_file, processes)
    if merge_base:
        raise ArgumentError("merge_base", "needs a git revision to compare with")
    if are_folders:
        return [_of_folders(against, paths[0], parameter_file)]
    if len(paths) != 1:
        raise ArgumentError(
            "against", f"{against} is a file, so name exactly one TEMPLATE to compare with it"
        )
    return [sides_of_files(against, paths[0], parameter_file)]


def _is_file(against: str) -> bool:
    """A pipe counts."""
    return against == STDIN or (os.path.exists(against) and not os.path.isdir(against))


def _of_folders(old_path: str, new_path: str, parameter_file: str | None) -> Sides:
    new = Folder(new_path, new_path)
    old = Folder(old_path, old_path, new)
    for project, other in ((old, new), (new, old)):
        project.leave_out(other)
    names = sorted({*old.names, *new.names})
    manifests = [
        Versions(new.file(name), old.version(name), new.version(name), old_path, name=name)
        for name in names
        if FileKind.REACHES_GROUP in (old.kinds.get(name), new.kinds.get(name))  # and so no template
    ]
    same = set(filecmp.cmpfiles(old.root, new.root, names, shallow=False)[0])
    changed = dict.fromkeys(name for name in names if name not in same)
    return Sides(
        old,
        new,
        old_path,
        Coverage.EVERYTHING,
        manifests,
        changed,
        parameter_file=name_in(new, parameter_file),
    )
