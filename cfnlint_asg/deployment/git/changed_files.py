"""Finds, among all changed files, those that can reach a group."""

import os
from collections.abc import Iterator

from cfnlint_asg.deployment.git.checkout import Checkout
from cfnlint_asg.deployment.git.reader import is_opaque
from cfnlint_asg.deployment.git.routes import Route
from cfnlint_asg.deployment.git.submodules import submodule_gaps
from cfnlint_asg.deployment.git.trees import Reached
from cfnlint_asg.deployment.project.files import is_in
from cfnlint_asg.deployment.versions import CoverageGap, GapKind, Version, Versions
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.recognition import (
    GROUP_TYPE,
    can_reach_group,
    has_usual_suffix,
    is_fragment,
    is_manifest,
    is_template,
)
from cfnlint_asg.inputs.templates import parse_template

_GENERATOR_SUFFIXES = (".j2", ".jinja", ".jinja2", ".erb", ".ftl", ".hbs", ".mustache", ".tmpl", ".tpl")


def changed_files(checkout: Checkout, folders: list[str]) -> tuple[list[Versions], list[CoverageGap]]:
    results = dict(examine_changed(checkout))
    found = {name: result for name, result in results.items() if isinstance(result, Versions)}
    gaps = [one for name, one in results.items() if isinstance(one, CoverageGap) and is_in(name, folders)]
    files = checkout.with_renames(found)
    return [files[name] for name in sorted(files) if is_in(name, folders)], [*gaps, *submodule_gaps(checkout)]


def examine_changed(checkout: Checkout) -> Iterator[tuple[str, Versions | CoverageGap]]:
    """Each changed name that matters, with its versions or the reason why they cannot be compared."""
    closed = checkout.old.closed | checkout.new.closed  # each is one gap, whatever it holds
    for route in checkout.changed:
        if not is_in(route.name, closed) and (result := _examine(checkout, route)):
            yield route.name, result


def _examine(checkout: Checkout, route: Route) -> Versions | CoverageGap | None:
    if _led_to_unlisted_folder(route):
        reason = f"is a changed link, and {checkout.revision} does not hold what it led to"
        return checkout.gap(route.name, GapKind.OLD_VERSION, reason)
    if not has_usual_suffix(route.name) and not _is_template_in_disguise(checkout, route):
        return _generator_gap(checkout, route)
    before, after = checkout.reader.before(route), checkout.reader.after(route)
    versions = [version for version in (before, after) if version]
    if before and before.has_text_of(after):
        return None
    if any(can_reach_group(version.text) for version in versions):
        return _comparable(checkout, route, before, after)
    if any(is_fragment(version.text) for version in versions):
        reason = "has changed and declares an Auto Scaling resource, but is no template"
        return checkout.gap(route.name, GapKind.INCLUDE, reason)
    if any(map(_is_of_another_kind, versions)):
        return None
    return _opaque_gap(checkout, route, before, after)


def _comparable(
    checkout: Checkout, route: Route, before: Version | None, after: Version | None
) -> Versions | CoverageGap:
    file = checkout.file(route.name)
    if before is None and (reason := checkout.why_git_lacks(route)):
        return CoverageGap(file, GapKind.OLD_VERSION, reason)
    if after is None and os.path.islink(file) and not os.path.exists(file):
        after = Version.refused(file, "cannot be read: the link leads to no file")
    return checkout.versions(route, file, before, after)


def _generator_gap(checkout: Checkout, route: Route) -> CoverageGap | None:
    if not route.name.lower().endswith(_GENERATOR_SUFFIXES):
        return None
    before, after = checkout.reader.before(route), checkout.reader.after(route)
    if before and before.has_text_of(after):
        return None
    if not any(version and GROUP_TYPE in version.text for version in (before, after)):
        return None
    reason = "has changed and declares a group, but has to be rendered first; plan the result"
    return checkout.gap(route.name, GapKind.INCLUDE, reason)


def _opaque_gap(
    checkout: Checkout, route: Route, before: Version | None, after: Version | None
) -> CoverageGap | None:
    """No group is in sight, but a version that is not at hand may hold one."""
    if after and after.error and is_opaque(after):
        return checkout.gap(route.name, GapKind.NOT_CHECKED_OUT, f"has changed, and {after.error.cause}")
    if before and before.error and is_opaque(before):
        return CoverageGap.of_old_version(checkout.file(route.name), before.error)
    return None


def _led_to_unlisted_folder(route: Route) -> bool:
    if route.old.reached is Reached.OUTSIDE:
        return os.path.isdir(route.old.path)
    return route.old.reached is Reached.CLOSED_SUBMODULE and not has_usual_suffix(route.name)


def _is_template_in_disguise(checkout: Checkout, route: Route) -> bool:
    """A manual or a program can quote a template, so without a usual suffix it has to parse as one."""
    if route.name in checkout.new.untracked and route.old.reached is Reached.NO_FILE:
        return False  # such as an editor's backup
    after = checkout.reader.after(route)
    if after and after.text.strip() and not is_template(after.text):
        return False  # spares reading the old version of every source file and image
    return _parses(after) or _parses(checkout.reader.before(route))


def _parses(version: Version | None) -> bool:
    if version is None or not is_template(version.text):
        return False
    try:
        parse_template(version.readable_text(), version.path)
    except InputError:
        return False
    return True


def _is_of_another_kind(version: Version) -> bool:
    return not (is_opaque(version) or is_template(version.text) or is_manifest(version.text))
