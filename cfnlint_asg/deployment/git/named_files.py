"""Finds the old version of each file that a user named."""

import os

from cfnlint_asg.deployment.git.changed_files import examine_changed
from cfnlint_asg.deployment.git.checkout import Checkout
from cfnlint_asg.deployment.git.routes import Route
from cfnlint_asg.deployment.git.submodules import stale_gaps
from cfnlint_asg.deployment.project.files import is_in
from cfnlint_asg.deployment.versions import CoverageGap, Version, Versions


def named_files(checkout: Checkout, files: dict[str, str]) -> tuple[list[Versions], list[CoverageGap]]:
    """`files` has what the user called each name."""
    routes = [Route.of(name, checkout.old, checkout.new) for name in files]
    found = {route.name: _versions(checkout, route, files[route.name]) for route in routes}
    if any(versions.before is None for versions in found.values()):
        found = _with_renames(checkout, found)
    paths = [route.new.path for route in routes]
    submodules = [
        folder for folder in checkout.new.submodules if any(is_in(path, [folder]) for path in paths)
    ]
    return list(found.values()), list(stale_gaps(checkout, submodules))


def _versions(checkout: Checkout, route: Route, file: str) -> Versions:
    before, after = checkout.reader.before(route), checkout.reader.after(route)
    is_deleted = before is not None and not os.path.lexists(file)
    if after is None and not is_deleted:
        cause = "it is not a file" if os.path.exists(file) else "no such file"
        after = Version.refused(file, f"cannot be read: {cause}")
    elif after and not after.error and before is None and (reason := checkout.why_git_lacks(route)):
        after = Version.refused(file, f"{reason}; compare it with a file")
    return checkout.versions(route, file, before, after)


def _with_renames(checkout: Checkout, named: dict[str, Versions]) -> dict[str, Versions]:
    """Pairs among all changed files, so that none is taken for the former self of two."""
    changed = {name: result for name, result in examine_changed(checkout) if isinstance(result, Versions)}
    paired = checkout.with_renames(changed | named, named)
    formers = {paired[name].former_file for name in named if name in paired}
    # A file that is named by its old name too is planned once.
    return {
        name: paired.get(name, versions)
        for name, versions in named.items()
        if name in paired or checkout.file(name) not in formers
    }
