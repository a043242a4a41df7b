"""Finds the changed files that are not planned, although a template includes or nests them."""

import glob
import posixpath
import re
from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase

from cfnlint_asg.deployment.git.checkout import Checkout
from cfnlint_asg.deployment.git.reader import read_version
from cfnlint_asg.deployment.git.routes import Route
from cfnlint_asg.deployment.git.trees import FileTree
from cfnlint_asg.deployment.locations import VARIABLE, Location, locations_in
from cfnlint_asg.deployment.versions import CoverageGap, GapKind
from cfnlint_asg.inputs.recognition import can_reach_group, has_usual_suffix

_VERBS = {GapKind.INCLUDE: "includes it with AWS::Include", GapKind.NESTED_STACK: "has it as a nested stack"}


def reference_gaps(
    checkout: Checkout, templates: list[str], planned: Collection[str]
) -> Iterator[CoverageGap]:
    """For the `templates`, and those that they nest in turn."""
    left = {route.name: route for route in checkout.changed if route.name not in planned}
    ahead, seen = templates[::-1], set(templates)
    candidates = sorted({*left, *filter(has_usual_suffix, checkout.new.entries)} - (seen - left.keys()))
    while ahead and left:
        template = ahead.pop()
        for location in _locations(checkout.new, template):
            for name in _names(checkout.new, template, location.text, candidates):
                if name in left and _matters(checkout, left[name], location):
                    del left[name]
                    reason = f"has changed, and {checkout.file(template)} {_VERBS[location.kind]}"
                    yield checkout.gap(name, location.kind, reason)
                elif location.kind is GapKind.NESTED_STACK and name not in seen:
                    seen.add(name)
                    ahead.append(name)


def _locations(tree: FileTree, template: str) -> list[Location]:
    version = read_version(tree, tree.follow(template), template)
    return locations_in(version.text, template) if version else []


def _matters(checkout: Checkout, route: Route, location: Location) -> bool:
    before, after = checkout.reader.before(route), checkout.reader.after(route)
    if before and before.has_text_of(after):
        return False
    versions = [version for version in (before, after) if version]
    return location.feeds_template or any(one.error or can_reach_group(one.text) for one in versions)


def _names(tree: FileTree, template: str, location: str, candidates: list[str]) -> list[str]:
    """What the location may stand for. A URL is looked for among the `candidates`."""
    if "://" not in location and not VARIABLE.search(location):
        name = posixpath.join(posixpath.dirname(template), location)
        return [posixpath.normpath(name), tree.follow(name).path]
    pattern = _pattern(location)
    return [name for name in candidates if fnmatchcase(f"/{name}", pattern)] if pattern else []


def _pattern(location: str) -> str | None:
    """Nothing says how files get into a bucket, so go by the shortest end of the key that names something."""
    parts = location.partition("://")[2].split("/")[1:] if "://" in location else location.split("/")
    for count in range(1, len(parts) + 1):
        end = "/".join(parts[-count:])
        if re.search(r"\w", re.sub(r"\.\w+$", "", VARIABLE.sub("", end))):
            return "*/" + "*".join(map(glob.escape, VARIABLE.split(end)))
    return None
