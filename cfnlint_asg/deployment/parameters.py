"""Parameter values from the command line and from files. They may be secret, so errors never show them."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from cfnlint_asg.cloudformation.syntax import text_of
from cfnlint_asg.deployment.parameter_words import FILE_PREFIX
from cfnlint_asg.deployment.shorthand import (
    FIELDS,
    KEEP,
    KEY,
    VALUE,
    FormError,
    field_like,
    is_shorthand,
    parse_shorthand,
)
from cfnlint_asg.deployment.stack import Parameters
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.documents import is_json, json_document, read_document, validate
from cfnlint_asg.inputs.files import STDIN, name_of

_EXPECTED = "a parameter file in the AWS CLI's or CodePipeline's form"
_NAME = re.compile(r"[\w:.-]+")


def parse_parameters(arguments: list[str], source: str) -> Parameters:
    parameters: dict[str, str | None] = {}
    for number, argument in enumerate(arguments, 1):
        place = f"value {number}"
        if argument.startswith(FILE_PREFIX):
            path = os.path.expanduser(argument.removeprefix(FILE_PREFIX))
            parameters |= read_parameter_file(os.path.join(os.curdir, path) if path == STDIN else path)
        elif is_json(argument):
            parameters |= _inline(argument, f"{source}: {place}")
        else:
            with _naming(source, place):
                parameters |= _entry(argument)
    return parameters


def read_parameter_file(path: str) -> Parameters:
    return _document(read_document(path), name_of(path), _EXPECTED)


def _inline(text: str, source: str) -> Parameters:
    document = json_document(text, source)
    is_one = isinstance(document, dict) and "Parameters" not in document
    return _document([document] if is_one else document, source, "JSON in the AWS CLI's form")


def _document(document: Any, source: str, expected: str) -> Parameters:
    validate(document, "parameter_file_input", source, expected)
    entries = document["Parameters"] if isinstance(document, dict) else document
    if isinstance(entries, dict):
        return {str(key): text_of(value) for key, value in entries.items()}
    parameters: dict[str, str | None] = {}
    for number, entry in enumerate(entries, 1):
        with _naming(source, f"entry {number}"):
            parameters |= _entry(entry)
    return parameters


@contextmanager
def _naming(source: str, place: str) -> Iterator[None]:
    try:
        yield
    except FormError as error:
        raise InputError(source, f"{place} {error}") from error


def _entry(entry: str | dict[str, Any]) -> Parameters:
    if isinstance(entry, dict):
        return _from_fields(entry)
    if is_shorthand(entry):
        return _from_fields(parse_shorthand(entry))
    key, equals, value = entry.partition("=")
    if not equals or not _NAME.fullmatch(key):
        raise FormError("is not KEY=VALUE")
    return {key: value}


def _from_fields(fields: dict[str, Any]) -> Parameters:
    """`ResolvedValue` is only ever output. Files also carry fields of their own, such as a description."""
    for name in fields:
        if name not in FIELDS and (meant := field_like(name)) and meant not in fields:
            raise FormError(f"has a field that looks like a misspelt {meant}")
    if not _NAME.fullmatch(fields.get(KEY, "")):
        raise FormError(f"has no {KEY} that is a parameter's name")
    if VALUE not in fields and KEEP not in fields:
        raise FormError(f"has neither {VALUE} nor {KEEP}")
    keeps = "false" if fields.get(KEEP) is None else str(fields[KEEP]).lower()
    if keeps not in ("true", "false"):
        raise FormError(f"has a {KEEP} that is neither true nor false")
    if keeps == "true":
        return {fields[KEY]: None}
    return {fields[KEY]: text_of(fields[VALUE])} if VALUE in fields else {}
