"""From a revision, and the files that a user named if any, to the versions of those files."""

from collections import defaultdict
from contextlib import ExitStack

from cfnlint_asg.deployment.git.changed_files import changed_files
from cfnlint_asg.deployment.git.checkout import Checkout
from cfnlint_asg.deployment.git.named_files import named_files
from cfnlint_asg.deployment.git.repositories import Repositories
from cfnlint_asg.deployment.versions import ChangedFiles
from cfnlint_asg.inputs import ArgumentError, InputError
from cfnlint_asg.inputs.files import STDIN
from cfnlint_asg.inputs.git import Repository


def find_in_git(files: list[str], revision: str, merge_base: bool) -> ChangedFiles:
    if STDIN in files:
        raise ArgumentError("against", "standard input can be compared with a file, not with a git revision")
    with ExitStack() as processes:
        repositories = Repositories(revision, processes)
        if not files:
            return changed_files(_checkout(repositories.current(), revision, merge_base))
        names: dict[Repository, dict[str, str]] = defaultdict(dict)
        for file in files:
            repository, name = repositories.holding(file)
            names[repository].setdefault(name, file)
        parts = [named_files(_checkout(home, revision, merge_base), named) for home, named in names.items()]
    versions = sorted((one for part in parts for one in part.files), key=lambda one: files.index(one.file))
    return ChangedFiles(versions, [gap for part in parts for gap in part.gaps], is_from_git=True)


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
