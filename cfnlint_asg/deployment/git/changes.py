"""Builds the two project versions for a commit and the working tree.

It also lists the changes for which git cannot supply both versions.
"""

import os
from collections.abc import Iterator

from cfnlint_asg.deployment.change.sides import Sides
from cfnlint_asg.deployment.git.checkout import Checkout
from cfnlint_asg.deployment.git.projects import CommitProject, WorkingProject
from cfnlint_asg.deployment.git.routes import Route
from cfnlint_asg.deployment.git.trees import Reached
from cfnlint_asg.deployment.project.files import is_in
from cfnlint_asg.deployment.versions import CoverageGap, GapKind, Version
from cfnlint_asg.inputs.recognition import has_usual_suffix


def sides_of_checkout(
    checkout: Checkout, files: dict[str, str], folders: list[str], parameter_file: str | None
) -> Sides:
    """Return the project versions.

    `files` maps the name of each named file to the path that the user typed.
    """
    new = WorkingProject(checkout, files)
    old = CommitProject(checkout, new)
    unavailable_submodules = (
        checkout.old.unavailable_submodules | checkout.new.unavailable_submodules
    )  # each counts as one entry, whatever it holds
    routes = [route for route in checkout.changed if not is_in(route.name, unavailable_submodules)]
    gaps = (*filter(None, (_link_gap(checkout, route) for route in routes)), *_submodule_gaps(checkout))
    unavailable = {name: CoverageGap(checkout.file(name), kind, reason) for name, kind, reason in gaps}
    links = [
        route
        for route in (*routes, *map(checkout.route, files))
        if {route.old.path, route.new.path} != {route.name}
    ]
    for project in (old, new):
        for route in links:  # a project reads a file outside itself only if the file is preloaded
            project.preload(route.name, project.peek(route.name))
    for name, file in files.items():
        old.preload(name, old.peek(name))
        new.preload(name, _named_version(checkout, checkout.route(name), file))
    return Sides(
        old,
        new,
        checkout.revision,
        [route.name for route in routes if route.name not in unavailable],
        files,
        folders,
        parameter_file and new.within("", parameter_file),
        is_from_git=True,
        untracked=checkout.new.untracked - files.keys(),
        unavailable=unavailable,
        old_link_targets={route.name: route.old.path for route in links if route.is_retargeted},
    )


def _named_version(checkout: Checkout, route: Route, file: str) -> Version | None:
    before, after = checkout.reader.before(route), checkout.reader.after(route)
    if after is None and (before is None or os.path.lexists(file)):
        cause = "it is not a file" if os.path.exists(file) else "no such file"
        return Version.refused(file, f"cannot be read: {cause}")
    if after and not after.error and before is None and (reason := _why_git_lacks(checkout, route)):
        return Version.refused(file, f"{reason}; compare it with a file")
    return after and after.called(file)


def _why_git_lacks(checkout: Checkout, route: Route) -> str | None:
    """Explain why the revision cannot contain a file. Return None if the file is simply new."""
    if route.new.path in checkout.new.entries:
        return None
    where = "leads out of the repository" if route.new.kind is Reached.OUTSIDE else "is ignored by git"
    return f"{where}, so {checkout.revision} cannot hold its old version"


def _link_gap(checkout: Checkout, route: Route) -> tuple[str, GapKind, str] | None:
    name, old = route.name, route.old
    is_folder = os.path.isdir(old.path) if old.kind is Reached.OUTSIDE else not has_usual_suffix(name)
    if old.kind in (Reached.OUTSIDE, Reached.UNAVAILABLE_SUBMODULE) and is_folder:
        reason = f"is a changed link, and {checkout.revision} does not contain its old target"
        return name, GapKind.OLD_VERSION, reason
    if old.kind is Reached.NO_FILE and (lack := _why_git_lacks(checkout, route)):
        return (name, GapKind.OLD_VERSION, lack) if checkout.reader.after(route) else None
    return None


def _submodule_gaps(checkout: Checkout) -> Iterator[tuple[str, GapKind, str]]:
    old, new = checkout.old, checkout.new
    for path in old.unavailable_submodules:
        if not is_in(path, new.unavailable_submodules):
            commit = old.submodules[path][:12]
            reason = f"is a submodule whose commit at {checkout.revision}, {commit}, has not been fetched"
            yield path, GapKind.OLD_VERSION, reason
    for path, commit in new.submodules.items():
        if old.submodules.get(path) == commit:
            continue
        if path in new.unavailable_submodules and not is_in(path, old.unavailable_submodules - {path}):
            reason = "is a submodule that has changed and is not checked out; run git submodule update --init"
            yield path, GapKind.NOT_CHECKED_OUT, reason
        elif new.is_stale(path):  # pulling a submodule's new commit does not update its files
            reason = f"is a submodule that is not at its commit, {commit[:12]}; run git submodule update"
            yield path, GapKind.NOT_CHECKED_OUT, reason
