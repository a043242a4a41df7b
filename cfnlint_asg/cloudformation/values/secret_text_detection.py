"""Finds the texts of a template that must not be shown, wherever the template uses them.

A `Ref` to a NoEcho parameter is recognised by its name, and a script by its key. But a YAML alias, a mapping
or another parameter can bring the same text into an ordinary setting. There, the secret can only be
recognised by its text.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import Enum
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import (
    as_dict,
    copies_of,
    function_of,
    nodes_in,
    objects_in,
    text_of,
)
from cfnlint_asg.cloudformation.values.deployment_inputs import is_no_echo
from cfnlint_asg.cloudformation.values.possible_source_expressions import (
    contributing_expressions,
    entries_for,
    whole_values,
)
from cfnlint_asg.cloudformation.values.sub_and_join_flattening import decode_base64

NEVER_SHOWN = frozenset(("UserData", "AWS::CloudFormation::Init"))
"""The keys that hold scripts and files, which may contain passwords."""
SECRET_TEXTS = "the secret texts"
"""If a scenario's `hidden` names include this one, each of `Template.secret_texts` is unknown."""
SHORTEST_DISTINCT_TEXT = 6
"""A shorter text, such as 2 or true, often equals an unrelated value by chance."""

_SCRIPT_SYNTAX = re.compile(r"[\n=;|&<>#]")


class RedactionReason(Enum):
    """Why a value is not shown. The enum's value is the phrase that a message uses in its place."""

    NO_ECHO = "a NoEcho value"
    SCRIPT = "the text of a script"


def find_secret_texts(
    body: Mapping[Any, Any], scripts: list[Any], supplied: Mapping[str, str], aliased: Collection[str]
) -> dict[str, RedactionReason]:
    """Return the secret texts of a template. `aliased` has the texts that YAML aliases repeat."""
    parameters = as_dict(body.get("Parameters"))
    found = {}
    if aliased or parameters or "Mappings" in body:
        found = dict.fromkeys(_script_texts(body, scripts, supplied, aliased), RedactionReason.SCRIPT)
    for declaration in filter(is_no_echo, parameters.values() if aliased else ()):
        for text in declared_texts(declaration):
            if text in aliased:
                found |= no_echo_texts(text)
    return found


def _script_texts(
    body: Mapping[Any, Any], scripts: list[Any], supplied: Mapping[str, str], aliased: Collection[str]
) -> Iterator[str]:
    """Text that is written in a script itself can reach another setting only through a YAML alias."""
    written = texts_in(scripts).intersection(aliased) if aliased else set()
    yield from filter(is_script_text, written.union(parameters_and_entries(scripts, body, supplied)))
    for whole in whole_values(whole_scripts(scripts)):
        for text in (*written.intersection([text_of(whole)]), *parameters_and_entries(whole, body, supplied)):
            if is_script_text(text, is_whole=True, is_aliased=text in written):
                yield text


def whole_scripts(scripts: list[Any]) -> list[Any]:
    """Return each node that is the entire user data, an entire command or the entire content of a file."""
    return [*scripts, *(node.get(key) for node in objects_in(scripts) for key in ("command", "content"))]


def is_script_text(text: str, *, is_whole: bool = False, is_aliased: bool = False) -> bool:
    """Return whether a text that goes into a script must also be hidden in an ordinary setting."""
    # A single word, such as the name of an environment, is often all that a file holds.
    is_own_text = is_whole and (is_aliased or " " in text)
    return len(text) >= SHORTEST_DISTINCT_TEXT and (is_own_text or _has_script_syntax(text))


def no_echo_texts(text: str) -> dict[str, RedactionReason]:
    """Return a NoEcho value and its comma-separated items. Empty texts and booleans are not hidden."""
    items = (item for item in map(str.strip, text.split(",")) if len(item) >= SHORTEST_DISTINCT_TEXT)
    return {
        one: RedactionReason.NO_ECHO for one in (text, *items) if one.lower() not in ("", "true", "false")
    }


def scripts_in(body: Mapping[Any, Any]) -> list[Any]:
    """Return the user data and cfn-init metadata of all resources, as written."""
    return scripts_among(objects_in(body.get("Resources")))


def scripts_among(objects: Iterable[dict[Any, Any]]) -> list[Any]:
    return [node[key] for node in objects for key in NEVER_SHOWN if key in node]


def texts_in(node: Any) -> set[str]:
    """Return every key and scalar of the node."""
    return {text for text in map(text_of, nodes_in(node)) if text is not None}


def declared_texts(declaration: Any) -> set[str]:
    """Return a parameter's default and allowed values."""
    keys = ("Default", "AllowedValues")
    return texts_in([as_dict(copy).get(key) for copy in copies_of(declaration) for key in keys])


def parameters_and_entries(node: Any, body: Mapping[Any, Any], supplied: Mapping[str, str]) -> Iterator[str]:
    """Yield the parameter values and mapping entries that may go into a node."""
    parameters = as_dict(body.get("Parameters"))
    for part in contributing_expressions(node):
        function, argument = function_of(part)
        if function == "Fn::FindInMap":
            yield from texts_in(entries_for(argument, body))
        elif function == "Ref" and isinstance(argument, str) and argument in parameters:
            texts = declared_texts(parameters[argument]) | texts_in([supplied.get(argument)])
            yield from texts
            if "List" in str(as_dict(parameters[argument]).get("Type")):
                yield from (item.strip() for text in texts for item in text.split(","))


def _has_script_syntax(text: str) -> bool:
    """Tell script code from a name, number or address, which an ordinary setting may share with a script."""
    is_compressed = text.startswith("H4sI")  # gzip, in base64
    return is_compressed or any(_SCRIPT_SYNTAX.search(one or "") for one in (text, decode_base64(text)))
