"""Builds the two project versions for a commit and the working tree.

It also lists the changes for which git cannot supply both versions.
"""

import os
from collections.abc import Iterator

from cfnlint_asg.deployment.compared_versions.project_versions import OldAndNewProject
from cfnlint_asg.deployment.file_skip_reason import SkipReason
from cfnlint_asg.deployment.file_versions import FileVersion, UncomparableFile
from cfnlint_asg.deployment.git.changed_paths import OldAndNewSymlinkTarget
from cfnlint_asg.deployment.git.commit_and_worktree_projects import ProjectAtCommit, ProjectInWorkingTree
from cfnlint_asg.deployment.git.file_trees import SymlinkTargetKind
from cfnlint_asg.deployment.git.working_tree_comparison import WorkingTreeComparison
from cfnlint_asg.deployment.project.project_files_base_class import is_in
from cfnlint_asg.inputs.template_detection import has_template_suffix


def sides_of_comparison(
    comparison: WorkingTreeComparison, files: dict[str, str], folders: list[str], parameter_file: str | None
) -> OldAndNewProject:
    """Return the project versions.

    `files` maps the name of each named file to the path that the user typed.
    """
    new = ProjectInWorkingTree(comparison, files)
    old = ProjectAtCommit(comparison, new)
    # An unavailable submodule counts as one entry, whatever it holds.
    unavailable_submodules = comparison.old.unavailable_submodules | comparison.new.unavailable_submodules
    pairs = [pair for pair in comparison.changed if not is_in(pair.name, unavailable_submodules)]
    gaps = (*filter(None, (_link_gap(comparison, pair) for pair in pairs)), *_submodule_gaps(comparison))
    unavailable = {name: UncomparableFile(comparison.file(name), kind, reason) for name, kind, reason in gaps}
    links = [
        pair
        for pair in (*pairs, *map(comparison.resolve, files))
        if {pair.old.path, pair.new.path} != {pair.name}
    ]
    for project in (old, new):
        for pair in links:  # a project reads a file outside itself only if the file is preloaded
            project.preload(pair.name, project.peek(pair.name))
    for name, file in files.items():
        old.preload(name, old.peek(name))
        new.preload(name, _named_version(comparison, comparison.resolve(name), file))
    return OldAndNewProject(
        old,
        new,
        comparison.revision,
        [pair.name for pair in pairs if pair.name not in unavailable],
        files,
        folders,
        parameter_file and new.within("", parameter_file),
        is_from_git=True,
        untracked=comparison.new.untracked - files.keys(),
        unavailable=unavailable,
        old_link_targets={pair.name: pair.old.path for pair in links if pair.is_retargeted},
    )


def _named_version(
    comparison: WorkingTreeComparison, pair: OldAndNewSymlinkTarget, file: str
) -> FileVersion | None:
    before, after = comparison.reader.before(pair), comparison.reader.after(pair)
    if after is None and (before is None or os.path.lexists(file)):
        cause = "it is not a file" if os.path.exists(file) else "no such file"
        return FileVersion.unusable(file, f"cannot be read: {cause}")
    if after and not after.error and before is None and (reason := _why_git_lacks(comparison, pair)):
        return FileVersion.unusable(file, f"{reason}; compare it with a file")
    return after and after.called(file)


def _why_git_lacks(comparison: WorkingTreeComparison, pair: OldAndNewSymlinkTarget) -> str | None:
    """Explain why the revision cannot contain a file. Return None if the file is simply new."""
    if pair.new.path in comparison.new.entries:
        return None
    where = (
        "leads out of the repository" if pair.new.kind is SymlinkTargetKind.OUTSIDE else "is ignored by git"
    )
    return f"{where}, so {comparison.revision} cannot hold its old version"


def _link_gap(
    comparison: WorkingTreeComparison, pair: OldAndNewSymlinkTarget
) -> tuple[str, SkipReason, str] | None:
    name, old = pair.name, pair.old
    is_folder = (
        os.path.isdir(old.path) if old.kind is SymlinkTargetKind.OUTSIDE else not has_template_suffix(name)
    )
    if old.kind in (SymlinkTargetKind.OUTSIDE, SymlinkTargetKind.UNAVAILABLE_SUBMODULE) and is_folder:
        reason = f"is a changed link, and {comparison.revision} does not contain its old target"
        return name, SkipReason.OLD_VERSION, reason
    if old.kind is SymlinkTargetKind.NO_FILE and (lack := _why_git_lacks(comparison, pair)):
        return (name, SkipReason.OLD_VERSION, lack) if comparison.reader.after(pair) else None
    return None


def _submodule_gaps(comparison: WorkingTreeComparison) -> Iterator[tuple[str, SkipReason, str]]:
    old, new = comparison.old, comparison.new
    for path in old.unavailable_submodules:
        if not is_in(path, new.unavailable_submodules):
            commit = old.submodules[path][:12]
            reason = f"is a submodule whose commit at {comparison.revision}, {commit}, has not been fetched"
            yield path, SkipReason.OLD_VERSION, reason
    for path, commit in new.submodules.items():
        if old.submodules.get(path) == commit:
            continue
        if path in new.unavailable_submodules and not is_in(path, old.unavailable_submodules - {path}):
            reason = "is a submodule that has changed and is not checked out; run git submodule update --init"
            yield path, SkipReason.NOT_CHECKED_OUT, reason
        elif new.is_stale(path):  # pulling a submodule's new commit does not update its files
            reason = f"is a submodule that is not at its commit, {commit[:12]}; run git submodule update"
            yield path, SkipReason.NOT_CHECKED_OUT, reason
