"""What a template spells out of the address of a nested stack or an include."""

import re
from collections.abc import Callable
from itertools import product
from math import prod
from typing import Any

from cfnlint_asg.cloudformation.syntax import (
    Variable,
    function_of,
    if_arguments,
    is_list_of,
    split_sub,
    sub_arguments,
    text_of,
)
from cfnlint_asg.cloudformation.values.partly_known import HOLE

_MAX_SPELLINGS = 16
_MAX_LENGTH = 4096
_HOST = re.compile(r"^[a-z0-9]+://[^/]*/?", re.IGNORECASE)

Known = Callable[[Any], str | None]
"""The text of a `Ref` or a lookup, if that is known."""


def spellings(node: Any, known: Known) -> list[str]:
    """One for each branch, with a `HOLE` for each part that is left open."""
    if branches := if_arguments(node):
        return _joined("", [[text for branch in branches[1:] for text in spellings(branch, known)]])
    function, argument = function_of(node)
    if function == "Fn::Join" and is_list_of(argument, 2) and isinstance(argument[1], list):
        return _joined(text_of(argument[0]) or "", [spellings(item, known) for item in argument[1]])
    if function == "Fn::Sub" and (sub := sub_arguments(argument)):
        parts = [*split_sub(sub[0])]
        variables = {
            part: spellings(sub[1].get(part.name, part.expression), known)
            for part in set(parts)
            if isinstance(part, Variable)
        }
        return _joined("", [variables[part] if isinstance(part, Variable) else [part] for part in parts])
    text = known(node) if function else text_of(node)
    return [HOLE if text is None else text]


def _joined(delimiter: str, parts: list[list[str]]) -> list[str]:
    parts = [list(dict.fromkeys(choices)) for choices in parts]
    if sum(len(delimiter) + len(choices[0]) for choices in parts) > _MAX_LENGTH:
        return [HOLE]
    if prod(map(len, parts)) > _MAX_SPELLINGS:
        parts = [choices if len(choices) == 1 else [HOLE] for choices in parts]
    return list(dict.fromkeys(map(delimiter.join, product(*parts))))


def is_relative(address: str) -> bool:
    return "://" not in address and HOLE not in address


def key_of(address: str) -> str:
    """What follows the host."""
    return _HOST.sub("", address)


def known_end(address: str) -> list[str]:
    """The folders and the file name after the last hole."""
    return [part for part in key_of(address).partition("?")[0].rpartition(HOLE)[2].split("/") if part]
