"""Finds the old and the new project version in each repository, given a revision and any named paths."""

import os
from collections import defaultdict
from contextlib import ExitStack

from cfnlint_asg.deployment.compared_versions.project_versions import OldAndNewProject
from cfnlint_asg.deployment.git.file_trees import path_within
from cfnlint_asg.deployment.git.project_versions import sides_of_comparison
from cfnlint_asg.deployment.git.repository_finder import RepositoryFinder
from cfnlint_asg.deployment.git.working_tree_comparison import WorkingTreeComparison
from cfnlint_asg.inputs import ArgumentError, InputError
from cfnlint_asg.inputs.git_command_runner import GitRepository
from cfnlint_asg.inputs.text_file_reader import STDIN


def find_in_git(
    paths: list[str], revision: str, merge_base: bool, parameter_file: str | None, processes: ExitStack
) -> list[OldAndNewProject]:
    if STDIN in paths:
        raise ArgumentError("against", "standard input can be compared with a file, not with a git revision")
    repositories = RepositoryFinder(revision, processes)
    names: dict[GitRepository, dict[str, str]] = defaultdict(dict)
    if not paths:
        names[repositories.current()][""] = os.curdir
    for path in paths:
        repository, name = repositories.containing(path)
        names[repository].setdefault(name, path)
    found = []
    for repository, named in names.items():
        comparison = _comparison(repository, revision, merge_base)
        folders = [name for name, path in named.items() if _is_folder(comparison, name, path)]
        for name in filter(None, folders):
            if not (comparison.old.names_under(name) or comparison.new.names_under(name)):
                cause = f"is empty or ignored by git, so {revision} cannot hold its old version"
                raise InputError(named[name], f"{cause}; compare it with another folder")
        files = {name: path for name, path in named.items() if name not in folders}
        is_file = parameter_file and parameter_file != STDIN
        values = path_within(repository.root, os.path.abspath(str(parameter_file))) if is_file else None
        found.append(sides_of_comparison(comparison, files, folders, values))
    return found


def is_revision(name: str, path: str, processes: ExitStack) -> bool:
    """Return whether a name is a revision in the repository that contains the path."""
    try:
        return RepositoryFinder(name, processes).containing(path)[0].commit_of(name) is not None
    except InputError:
        return False  # there is no repository, or no git


def _is_folder(comparison: WorkingTreeComparison, name: str, path: str) -> bool:
    """Return whether a path is a folder in either version. git removes a folder with its last file."""
    return os.path.isdir(path) if os.path.lexists(path) else bool(comparison.old.names_under(name))


def _comparison(repository: GitRepository, revision: str, merge_base: bool) -> WorkingTreeComparison:
    commit = repository.commit_of(revision)
    if commit is None and os.path.isdir(revision):
        raise ArgumentError(
            "against", f"{revision} is a folder, so name exactly one folder to compare with it"
        )
    if commit is None:
        raise InputError(
            revision, "is neither a file nor a git revision (in a shallow clone, fetch it first)"
        )
    if not merge_base:
        return WorkingTreeComparison(repository, commit, revision)
    base = repository.merge_base(commit)
    if base is None:
        cause = f"{revision} and HEAD have no common ancestor (in a shallow clone, fetch more history first)"
        raise ArgumentError("merge_base", cause)
    return WorkingTreeComparison(repository, base, base[:12])
