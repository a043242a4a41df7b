"""The changed files that no plan covers, although they may reach a group."""

import glob
import posixpath
import re
from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase
from functools import partial
from typing import Any

from cfnlint_asg.cloudformation.syntax import as_dict, objects_in, text_of
from cfnlint_asg.cloudformation.values.partly_known import HOLE
from cfnlint_asg.deployment.change.sides import Sides
from cfnlint_asg.deployment.nesting.addresses import is_relative, key_of, spellings
from cfnlint_asg.deployment.nesting.children import default_of
from cfnlint_asg.deployment.parameters import given_in
from cfnlint_asg.deployment.project.kinds import CONFIG
from cfnlint_asg.deployment.stack import Parameters
from cfnlint_asg.deployment.versions import CoverageGap, GapKind, Version
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.recognition import has_usual_suffix, is_template

_PARAMETER_FORM = re.compile(r"""ParameterKey|\bParameters["']? {0,9}:|\A\s{0,99}\[\s{0,99}"\w{1,255}=""")


def unclaimed_parameter_files(
    sides: Sides, names: list[str], keys: Collection[str] | None
) -> Iterator[CoverageGap]:
    """With `keys`, only those in which one of these has changed."""
    for name in filter(has_usual_suffix, names):
        before, after = (_values(version) or {} for version in sides.versions_of(name))
        edited = {key for key, _ in before.items() ^ after.items()}
        if edited and (keys is None or not edited.isdisjoint(keys)):
            reason = (
                "has changed and holds parameter values, but no stack claims it; make it the parameter-file "
                f"of a [[stack]] in {CONFIG}, or give it to --parameter-file"
            )
            yield CoverageGap(sides.new.file(name), GapKind.PARAMETER_FILE, reason)


def _values(version: Version | None) -> Parameters | None:
    if version is None or not _PARAMETER_FORM.search(version.text) or is_template(version.text):
        return None
    try:
        return given_in(version.readable_text(), version.path).values
    except InputError:
        # A broken one still shows by its keys what it is meant to be.
        keys = re.findall(r"""ParameterKey["']? {0,9}[:=] {0,9}["']?(\w+)""", version.text)
        return dict.fromkeys(keys, version.text)


def changed_includes(sides: Sides, templates: Collection[str]) -> Iterator[CoverageGap]:
    left = dict.fromkeys(sides.changed) if templates else {}
    for template in templates:
        for address in _included(sides, template):
            for name in _names(sides, template, address, [*left]):
                if name in left and sides.has_changed(name):
                    del left[name]
                    reason = f"has changed, and {sides.new.file(template)} includes it with AWS::Include"
                    yield CoverageGap(sides.new.file(name), GapKind.INCLUDE, reason)


def _included(sides: Sides, template: str) -> Iterator[str]:
    try:
        body = sides.new.template(template).body
    except InputError:
        return  # what is no template cannot be deployed, and so brings nothing in
    for node in objects_in(body):
        if node.get("Name") == "AWS::Include":
            location = as_dict(node.get("Parameters")).get("Location")
            yield from spellings(
                location, partial(_default, body) if "Ref" in as_dict(location) else _nothing
            )


def _default(body: dict[Any, Any], node: Any) -> str | None:
    return default_of(as_dict(body.get("Parameters")).get(text_of(node.get("Ref"))))


def _nothing(_: Any) -> None:
    return None


def _names(sides: Sides, template: str, address: str, candidates: list[str]) -> list[str]:
    """What the address may stand for. In doubt it does, unlike that of a nested stack."""
    if is_relative(address):
        name = posixpath.join(posixpath.dirname(template), address)
        return [posixpath.normpath(name), sides.new.within("", name) or name]
    # Nothing says how files get into a bucket, so go by the shortest end of the key that names something.
    parts = key_of(address).split("/")
    for count in range(1, len(parts) + 1):
        end = "/".join(parts[-count:])
        if re.search(r"\w", re.sub(r"\.\w+$", "", end.replace(HOLE, ""))):
            pattern = "*/" + "*".join(map(glob.escape, end.split(HOLE)))
            return [name for name in candidates if fnmatchcase(f"/{name}", pattern)]
    return []
