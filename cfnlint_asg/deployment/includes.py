"""Finds the changed files that a template names as the `Location` of an `AWS::Include`."""

import glob
import posixpath
import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from typing import Any

from cfnlint_asg.cloudformation.syntax import as_dict, function_of, objects_in
from cfnlint_asg.deployment.changed_names import Route
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.file_trees import FileTree, Reached
from cfnlint_asg.inputs.files import skim
from cfnlint_asg.inputs.templates import parse_template

_INCLUDE = "AWS::Include"
_VARIABLE = re.compile(r"\$\{[^}]*\}")
_UNKNOWN = "${}"


def includers(tree: FileTree, templates: Iterable[str], routes: list[Route]) -> Iterator[tuple[Route, str]]:
    """Each route that is included, with one template that does so."""
    left = {route.name: route for route in routes}
    for template in templates:
        for location in _locations(tree, template) if left else ():
            if "://" in location or _VARIABLE.search(location):
                pattern = _pattern(location)
                names = [name for name in left if pattern and fnmatchcase(f"/{name}", pattern)]
            else:
                name = posixpath.join(posixpath.dirname(template), location)
                names = [posixpath.normpath(name), tree.follow(name).path]
            yield from ((left.pop(name), template) for name in names if name in left)


def _locations(tree: FileTree, template: str) -> Iterator[str]:
    place = tree.follow(template)
    try:
        text = skim(tree.content(place.path) or b"") if place.reached is Reached.FILE else ""
        body = parse_template(text, template).body if _INCLUDE in text else {}
    except InputError:
        return  # what cannot be read as a template cannot be deployed, and so includes nothing
    for node in objects_in(body):
        if node.get("Name") == _INCLUDE:
            location = as_dict(node.get("Parameters")).get("Location")
            yield from _texts(location, as_dict(body.get("Parameters")))


def _texts(node: Any, parameters: dict[Any, Any]) -> list[str]:
    """What the node may spell, with `${}` for what it leaves open."""
    name, arguments = function_of(node)
    listed = arguments if isinstance(arguments, list) else [arguments]
    if name == "Fn::If":
        return [text for branch in listed[1:] for text in _texts(branch, parameters)] or [_UNKNOWN]
    if name == "Fn::Join" and len(listed) == 2 and isinstance(listed[1], list):
        return [str(listed[0]).join(_text(part) for part in listed[1])]
    if name == "Ref":
        return [_text(as_dict(parameters.get(str(arguments))).get("Default"))]
    return [_text(listed[0] if name == "Fn::Sub" and listed else node)]


def _text(node: Any) -> str:
    return node if isinstance(node, str) else _UNKNOWN


def _pattern(location: str) -> str | None:
    """Nothing says how files get into a bucket, so go by the shortest end of the key that names something."""
    parts = location.rpartition("://")[2].split("/")
    parts = parts[1:] if "://" in location else parts
    for count in range(1, len(parts) + 1):
        end = "/".join(parts[-count:])
        if re.search(r"\w", re.sub(r"\.\w+$", "", _VARIABLE.sub("", end))):
            return "*/" + "*".join(map(glob.escape, _VARIABLE.split(end)))
    return None
