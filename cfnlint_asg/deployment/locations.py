"""Where a template says that its includes and nested stacks are."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.syntax import as_dict, function_of, objects_in
from cfnlint_asg.deployment.versions import GapKind
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.templates import parse_template

VARIABLE = re.compile(r"\$\{[^}]*\}")
_UNKNOWN = "${}"
_INCLUDE = "AWS::Include"
_NESTING = {"AWS::CloudFormation::Stack": "TemplateURL", "AWS::Serverless::Application": "Location"}


class Location(NamedTuple):
    text: str
    """A path or a URL, with a `VARIABLE` for each part that the template leaves open."""
    kind: GapKind
    feeds_template: bool
    """The template uses values from there, so even a file without a group can move one."""


def locations_in(text: str, path: str) -> list[Location]:
    if not any(word in text for word in (_INCLUDE, *_NESTING)):
        return []
    try:
        body = parse_template(text, path).body
    except InputError:
        return []  # what is no template cannot be deployed, and so brings nothing in
    parameters = as_dict(body.get("Parameters"))
    return [
        Location(spelling, kind, feeds_template)
        for node, kind, feeds_template in _location_nodes(body, text)
        for spelling in _spellings(node, parameters)
    ]


def _location_nodes(body: dict[Any, Any], text: str) -> Iterator[tuple[Any, GapKind, bool]]:
    for node in objects_in(body):
        if node.get("Name") == _INCLUDE:
            yield as_dict(node.get("Parameters")).get("Location"), GapKind.INCLUDE, True
        for name, child in node.items():
            if key := _NESTING.get(str(as_dict(child).get("Type"))):
                reads_outputs = re.search(rf"\b{re.escape(str(name))}\W+Outputs\.", text) is not None
                yield as_dict(child.get("Properties")).get(key), GapKind.NESTED_STACK, reads_outputs


def _spellings(node: Any, parameters: dict[Any, Any]) -> list[str]:
    name, arguments = function_of(node)
    listed = arguments if isinstance(arguments, list) else [arguments]
    if name == "Fn::If":
        return [text for branch in listed[1:] for text in _spellings(branch, parameters)]
    if name == "Fn::Join" and len(listed) == 2 and isinstance(listed[1], list):
        return [str(listed[0]).join(map(_text, listed[1]))]
    if name == "Ref":
        return [_text(as_dict(parameters.get(str(arguments))).get("Default"))]
    return [_text(listed[0] if name == "Fn::Sub" and listed else node)]


def _text(node: Any) -> str:
    return node if isinstance(node, str) else _UNKNOWN
