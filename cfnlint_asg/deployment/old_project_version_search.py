"""Finds the old version for a plan: another file, another folder or a git revision."""

import filecmp
import os
from contextlib import ExitStack

from cfnlint_asg.deployment.compared_versions.project_versions import OldAndNewProject
from cfnlint_asg.deployment.compared_versions.single_file_comparison import name_in, sides_of_files
from cfnlint_asg.deployment.project.project_on_disk import ProjectInFolder
from cfnlint_asg.inputs import ArgumentError
from cfnlint_asg.inputs.text_file_reader import STDIN, is_folder


def find_sides(
    paths: list[str], against: str, merge_base: bool, parameter_file: str | None, processes: ExitStack
) -> list[OldAndNewProject]:
    """Return the project versions for each repository. They are readable until `processes` is closed."""
    paths = list(dict.fromkeys(paths))
    # A branch can have the name of a folder, so `against` is a folder only if it is compared with a folder.
    are_folders = len(paths) == 1 and is_folder(paths[0]) and is_folder(against)
    is_one_folder = are_folders and os.path.samefile(paths[0], against)
    if is_one_folder or not (are_folders or _is_file(against)):
        # Comparing two files does not need git.
        from cfnlint_asg.deployment.git.versions_from_revision import find_in_git, is_revision

        if not is_one_folder or is_revision(against, paths[0], processes):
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
    """Return whether `against` is a file, a pipe or standard input."""
    return against == STDIN or (os.path.exists(against) and not os.path.isdir(against))


def _of_folders(old_path: str, new_path: str, parameter_file: str | None) -> OldAndNewProject:
    new = ProjectInFolder(new_path, new_path)
    old = ProjectInFolder(old_path, old_path, new)
    for project, other in ((old, new), (new, old)):
        project.leave_out(other)
    names = sorted({*old.names, *new.names})
    same = set(filecmp.cmpfiles(old.root, new.root, names, shallow=False)[0])
    changed = [name for name in names if name not in same]
    return OldAndNewProject(
        old, new, old_path, changed, folders=[""], parameter_file=name_in(new, parameter_file)
    )
