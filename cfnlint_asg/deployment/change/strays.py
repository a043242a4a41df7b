"""The changed files that no plan covers, although they may reach a group."""

import glob
import posixpath
import re
from collections.abc import Callable, Collection, Iterator
from fnmatch import fnmatchcase
from functools import cache, partial
from typing import Any

from cfnlint_asg.cloudformation.syntax import as_dict, objects_in, text_of
from cfnlint_asg.cloudformation.values.partly_known import HOLE
from cfnlint_asg.deployment.change.sides import Sides
from cfnlint_asg.deployment.nesting.addresses import is_relative, key_of, spellings
from cfnlint_asg.deployment.nesting.children import default_of
from cfnlint_asg.deployment.parameter_words import CONFIG
from cfnlint_asg.deployment.parameters import given_in
from cfnlint_asg.deployment.project.kinds import FileKind
from cfnlint_asg.deployment.stack import Parameters
from cfnlint_asg.deployment.versions import CoverageGap, GapKind, Version
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.recognition import has_usual_suffix, is_template

_PARAMETER_FORM = re.compile(r"""ParameterKey|\bParameters["']? {0,9}:|\A\s{0,99}\[\s{0,99}"\w{1,255}=""")
_PAIR = re.compile(
    r"""(?:^|[{,])[ \t]{0,64}["']?([A-Za-z0-9]{1,255})["']? {0,9}[:=] {0,9}("[^"\n]*"|[^\n]*?(?=,?$))""",
    re.MULTILINE,
)
_KEY = re.compile(r"""\b([A-Za-z0-9]{1,255})["']? {0,9}:(?= {0,9}(?:\{|$))""", re.MULTILINE)
_SECTION_END = re.compile(r"""^[ \t]{0,4}["']?Resources["']? {0,9}:""", re.MULTILINE)
_PLAIN_SUFFIXES = (".env", ".properties", ".ini", ".txt", ".params", ".parameters", ".cfg", ".conf")
_MAX_PLAIN_CHARACTERS = 20_000


def unclaimed_parameter_files(
    sides: Sides, names: list[str], keys: Collection[str] | None
) -> Iterator[CoverageGap]:
    """With `keys`, only those in which one of these has changed."""
    known = cache(partial(_parameter_names, sides))
    for name in filter(_may_hold_values, names):
        versions = sides.versions_of(name)
        before, after = (_values(version) for version in versions)
        advice = f"make it the parameter-file of a [[stack]] in {CONFIG}"
        if before is None and after is None:
            before, after = (_pairs(version, known) for version in versions)
            advice = f"write it in the AWS CLI's form, and {advice}"
        edited = {key for key, _ in (before or {}).items() ^ (after or {}).items()}
        if edited and (keys is None or not edited.isdisjoint(keys)):
            reason = f"has changed and holds parameter values, but no stack claims it; {advice}"
            yield CoverageGap(sides.new.file(name), GapKind.PARAMETER_FILE, reason)


def _may_hold_values(name: str) -> bool:
    return has_usual_suffix(name) or name.lower().endswith(_PLAIN_SUFFIXES)


def _pairs(version: Version | None, parameters: Callable[[], set[str]]) -> Parameters:
    """Plain keys and values, as scripts hand them to the AWS CLI. They count if most keys are parameters."""
    if version is None or len(version.text) > _MAX_PLAIN_CHARACTERS or is_template(version.text):
        return {}
    pairs = dict(_PAIR.findall(version.text)) if parameters() else {}
    return pairs if 2 * len(pairs.keys() & parameters()) > len(pairs) else {}


def _parameter_names(sides: Sides) -> set[str]:
    """From the texts, which spares parsing every template: the keys of objects in `Parameters`."""
    texts = map(sides.new.text, sides.new.having(FileKind.TEMPLATE | FileKind.REACHES_GROUP))
    return {
        key for text in texts for key in _KEY.findall(_SECTION_END.split(text.partition("Parameters")[2])[0])
    }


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
