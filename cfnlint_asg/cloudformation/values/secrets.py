"""Finds the texts of a template that must not be shown, wherever else the template uses them.

A `Ref` to a NoEcho parameter is recognised by its name, and a script by its key. A YAML alias, a mapping
or another parameter can take the same text to an ordinary setting, where only the text itself tells.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from enum import Enum
from typing import Any

from cfnlint_asg.cloudformation.syntax import (
    as_dict,
    copies_of,
    function_of,
    nodes_in,
    objects_in,
    text_of,
)
from cfnlint_asg.cloudformation.values.ingredients import entries_for, ingredients, whole_values
from cfnlint_asg.cloudformation.values.inputs import is_no_echo
from cfnlint_asg.cloudformation.values.text_parts import decode_base64

NEVER_SHOWN = frozenset(("UserData", "AWS::CloudFormation::Init"))
"""The keys that hold scripts and files, and with them passwords."""
SECRET_TEXTS = "the secret texts"
"""Among a scenario's `hidden` names, this makes each of `Template.secret_texts` unknown."""
SHORTEST_DISTINCT_TEXT = 6
"""A shorter text, such as 2 or true, often equals an unrelated value by chance."""

_SCRIPT_SYNTAX = re.compile(r"[\n=;|&<>#]")


class Secret(Enum):
    """Why a value is not shown. The value is what a message says instead."""

    NO_ECHO = "a NoEcho value"
    SCRIPT = "the text of a script"


def find_secret_texts(
    body: Mapping[Any, Any], supplied: Mapping[str, str], aliased: Collection[str]
) -> dict[str, Secret]:
    """`aliased` are the texts that the file repeats through YAML aliases."""
    parameters = as_dict(body.get("Parameters"))
    found = {}
    if aliased or parameters or "Mappings" in body:
        found = dict.fromkeys(_script_texts(body, supplied, aliased), Secret.SCRIPT)
    for declaration in filter(is_no_echo, parameters.values() if aliased else ()):
        for text in declared_texts(declaration):
            if text in aliased:
                found |= no_echo_texts(text)
    return found


def _script_texts(
    body: Mapping[Any, Any], supplied: Mapping[str, str], aliased: Collection[str]
) -> Iterator[str]:
    """Text that is written in a script itself can get out of it only through an alias."""
    scripts = scripts_in(body)
    written = texts_in(scripts).intersection(aliased) if aliased else set()
    yield from filter(is_script_text, written.union(parameters_and_entries(scripts, body, supplied)))
    for whole in whole_values(whole_scripts(scripts)):
        for text in (*written.intersection([text_of(whole)]), *parameters_and_entries(whole, body, supplied)):
            if is_script_text(text, is_whole=True, is_aliased=text in written):
                yield text


def whole_scripts(scripts: list[Any]) -> list[Any]:
    """Each node that is all of the user data, of a command or of a file."""
    return [*scripts, *(node.get(key) for node in objects_in(scripts) for key in ("command", "content"))]


def is_script_text(text: str, *, is_whole: bool = False, is_aliased: bool = False) -> bool:
    """Whether a text that goes into a script is secret in an ordinary setting too."""
    # A single word, such as the name of an environment, is often all that a file holds.
    is_own_text = is_whole and (is_aliased or " " in text)
    return len(text) >= SHORTEST_DISTINCT_TEXT and (is_own_text or _has_script_syntax(text))


def no_echo_texts(text: str) -> dict[str, Secret]:
    """A NoEcho value, and the items that it has as a list. An empty text or a boolean hides nothing."""
    items = (item for item in map(str.strip, text.split(",")) if len(item) >= SHORTEST_DISTINCT_TEXT)
    return {one: Secret.NO_ECHO for one in (text, *items) if one.lower() not in ("", "true", "false")}


def scripts_in(body: Mapping[Any, Any]) -> list[Any]:
    """The user data and cfn-init metadata of all resources, as written."""
    return [node[key] for node in objects_in(body.get("Resources")) for key in NEVER_SHOWN if key in node]


def texts_in(node: Any) -> set[str]:
    """Every key and scalar."""
    return {text for text in map(text_of, nodes_in(node)) if text is not None}


def declared_texts(declaration: Any) -> set[str]:
    """The values that a parameter's declaration spells out."""
    keys = ("Default", "AllowedValues")
    return texts_in([as_dict(copy).get(key) for copy in copies_of(declaration) for key in keys])


def parameters_and_entries(node: Any, body: Mapping[Any, Any], supplied: Mapping[str, str]) -> Iterator[str]:
    """The values of parameters and the mapping entries that may go into a node."""
    parameters = as_dict(body.get("Parameters"))
    for part in ingredients(node):
        function, argument = function_of(part)
        if function == "Fn::FindInMap":
            yield from texts_in(entries_for(argument, body))
        elif function == "Ref" and isinstance(argument, str) and argument in parameters:
            texts = declared_texts(parameters[argument]) | texts_in([supplied.get(argument)])
            yield from texts
            if "List" in str(as_dict(parameters[argument]).get("Type")):
                yield from (item.strip() for text in texts for item in text.split(","))


def _has_script_syntax(text: str) -> bool:
    """As opposed to a name, a number or an address, which an ordinary setting may share with a script."""
    is_compressed = text.startswith("H4sI")  # gzip, in base64
    return is_compressed or any(_SCRIPT_SYNTAX.search(one or "") for one in (text, decode_base64(text)))
