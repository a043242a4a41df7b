"""The submodules whose change cannot be seen in their files."""

from collections.abc import Iterable, Iterator

from cfnlint_asg.deployment.git.checkout import Checkout
from cfnlint_asg.deployment.project.files import is_in
from cfnlint_asg.deployment.versions import CoverageGap, GapKind


def submodule_gaps(checkout: Checkout) -> Iterator[CoverageGap]:
    old, new = checkout.old, checkout.new
    for path in old.closed:
        if not is_in(path, new.closed):
            commit = old.submodules[path][:12]
            reason = f"is a submodule whose commit at {checkout.revision}, {commit}, has not been fetched"
            yield checkout.gap(path, GapKind.OLD_VERSION, reason)
    for path in new.closed:
        if _has_moved(checkout, path) and not is_in(path, old.closed - {path}):
            reason = "is a submodule that has changed and is not checked out; run git submodule update --init"
            yield checkout.gap(path, GapKind.NOT_CHECKED_OUT, reason)
    yield from stale_gaps(checkout, new.submodules)


def stale_gaps(checkout: Checkout, submodules: Iterable[str]) -> Iterator[CoverageGap]:
    """Pulling a bump leaves the submodule's files as they were, which would hide it."""
    for path in submodules:
        if _has_moved(checkout, path) and checkout.new.is_stale(path):
            commit = checkout.new.submodules[path][:12]
            reason = f"is a submodule that is not at its commit, {commit}; run git submodule update"
            yield checkout.gap(path, GapKind.NOT_CHECKED_OUT, reason)


def _has_moved(checkout: Checkout, path: str) -> bool:
    return checkout.old.submodules.get(path) != checkout.new.submodules[path]
