"""Finds the old version: in another file, in another folder, or at a git revision."""

import filecmp
import os
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import takewhile
from pathlib import PurePath

from cfnlint_asg.deployment.change.sides import Coverage, Sides
from cfnlint_asg.deployment.project.folder import Folder, read_version, root_of
from cfnlint_asg.deployment.project.kinds import FileKind
from cfnlint_asg.deployment.versions import Versions
from cfnlint_asg.inputs import ArgumentError
from cfnlint_asg.inputs.files import STDIN, is_folder, name_of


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
    if len(paths) != 1 or is_folder(paths[0]):
        raise ArgumentError(
            "against", f"{against} is a file, so name exactly one TEMPLATE to compare with it"
        )
    return [_of_files(against, paths[0], parameter_file)]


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
        parameter_file=_name_in(new, parameter_file),
    )


def _name_in(project: Folder, path: str | None) -> str | None:
    return project.within("", project.name_of(path)) if path and path != STDIN else None


def _of_files(old_path: str, new_path: str, parameter_file: str | None) -> Sides:
    after, before = read_version(new_path), read_version(old_path)
    new = Folder(root_of(new_path), new_path)
    # What comes through a pipe has no place of its own, and is taken to have that of the other.
    has_place = os.path.isfile(old_path) and old_path != STDIN and not old_path.startswith("/dev/")
    old = Folder(root_of(old_path) if has_place else new.root, old_path if has_place else new_path, new)
    name = new.name_of(new_path)
    former = old.name_of(old_path) if has_place else name
    if old.root == new.root and (copies := [*_diverging_folders(former, name)]):
        for project, folder in zip((old, new), copies, strict=True):
            project.add_named_folder(os.path.join(project.root, folder))
    versions = Versions(new_path, before, after, name_of(old_path), name=name, former_name=former)
    old.preload(former, before)
    new.preload(name, after)
    sources = [former, *old.sources_near(former)], [name, *new.sources_near(name)]
    values = _name_in(new, parameter_file)
    return Sides(
        old, new, name_of(old_path), Coverage.TWO_FILES, [versions], parameter_file=values, sources=sources
    )


def _diverging_folders(*names: str) -> Iterator[str]:
    """Two copies of a project in one, such as `old/` and `new/`, each look among their own files first."""
    folders = [PurePath(name).parent.parts for name in names]
    shared = sum(1 for _ in takewhile(lambda parts: len(set(parts)) == 1, zip(*folders, strict=False)))
    if all(len(parts) > shared for parts in folders):
        yield from ("/".join(parts[: shared + 1]) for parts in folders)
