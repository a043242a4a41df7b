"""Parses YAML or JSON text into plain data, using PyYAML's event parser and the json module."""

import json
import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import yaml

from cfnlint_asg.inputs import InputError, file_size_limits
from cfnlint_asg.inputs.json_as_yaml_events import json_events
from cfnlint_asg.inputs.template_file import RepeatedKey
from cfnlint_asg.inputs.yaml_errors import YamlStructureError, describe
from cfnlint_asg.inputs.yaml_event_tree_builder import YamlEventTreeBuilder, YamlParsingOptions
from cfnlint_asg.inputs.yaml_scalars import plain_scalar

_PARSER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_JSON_OBJECT = re.compile(r'\s*\{\s*"')


class ParsedYamlOrJsonFile(NamedTuple):
    documents: list[Any]
    repeated_keys: list[RepeatedKey]
    aliased: list[Any]
    """The nodes that YAML aliases refer to."""


class InvalidYamlOrJsonError(InputError):
    """The text is neither valid YAML nor valid JSON. A file that exceeds a limit raises another error."""


class _JsonFastPathUnusableError(Exception):
    """The json module is not enough: it cannot report the lines of a repeated key, or count wide objects."""


def parse(text: str, source: str, form: YamlParsingOptions, *, marked: bool = False) -> ParsedYamlOrJsonFile:
    """Parse YAML or JSON. With `marked`, each node records its position in the text, which takes longer."""
    if not _JSON_OBJECT.match(text):
        return _parse_yaml(text, source, form, marked)
    try:
        return _parse_json(text, source, form, marked)
    except InvalidYamlOrJsonError as not_json:
        try:
            return _parse_yaml(text, source, form, marked)  # YAML allows comments and trailing commas
        except InvalidYamlOrJsonError:
            raise not_json from None


def load_json(text: str, source: str, **hooks: Any) -> Any:
    try:
        data = json.loads(text, **hooks)
    except RecursionError as error:
        raise InputError(source, file_size_limits.TOO_DEEP) from error
    except json.JSONDecodeError as error:
        has_several_documents = error.msg == "Extra data"
        cause = (
            "holds more than one JSON document"
            if has_several_documents
            else "is not valid JSON, or is cut short"
        )
        # Without its C extension, the json module quotes an invalid escape or control character.
        problem = re.sub(r"(escape|control character).*", r"\1", error.msg).removesuffix(" at")
        place = f"line {error.lineno} column {error.colno}"
        raise InvalidYamlOrJsonError(source, f"{cause}: {problem}: {place}") from None
    except ValueError:
        raise InvalidYamlOrJsonError(source, "is not valid JSON: a number has too many digits") from None
    return data


def _parse_json(text: str, source: str, form: YamlParsingOptions, marked: bool) -> ParsedYamlOrJsonFile:
    is_small = sum(map(text.count, ",:[{")) < form.max_nodes
    if is_small and not marked:
        try:
            numbers = dict.fromkeys(("parse_int", "parse_float", "parse_constant"), plain_scalar)
            data = load_json(text, source, object_pairs_hook=_simple_object, **numbers)
        except _JsonFastPathUnusableError:
            pass
        else:
            file_size_limits.check_depth(data, source)
            return ParsedYamlOrJsonFile([data], [], [])
    return parse_json_events(text, source, form, marked)


def parse_json_events(
    text: str, source: str, form: YamlParsingOptions, marked: bool = False
) -> ParsedYamlOrJsonFile:
    """Parse JSON through events.

    This is slower than the json module, but finds the lines of repeated keys.
    """
    load_json(text, source, parse_int=len, object_pairs_hook=len)  # only validates, and builds nothing
    return _build(partial(next, json_events(text), None), source, form, marked)


def _simple_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries = dict(pairs)
    if len(entries) < len(pairs) or len(entries) > file_size_limits.WIDE_OBJECT:
        raise _JsonFastPathUnusableError
    return entries


def _parse_yaml(text: str, source: str, form: YamlParsingOptions, marked: bool) -> ParsedYamlOrJsonFile:
    try:
        return _build(_PARSER(text).get_event, source, form, marked)
    except yaml.YAMLError as error:
        if "nesting depth" in str(getattr(error, "problem", "")):  # libyaml reads ahead, to its own limit
            raise InputError(source, file_size_limits.TOO_DEEP) from None
        # The error is not chained, because PyYAML's message quotes the file.
        raise InvalidYamlOrJsonError(source, f"is not valid YAML or JSON: {describe(error, text)}") from None
    except (ValueError, OverflowError):
        # PyYAML raises these for an escape that is not a valid character, in a tag or in quotes.
        if (fault := _bad_escape(text)) is None:
            raise
        raise InvalidYamlOrJsonError(source, f"is not valid YAML or JSON: {describe(fault, text)}") from None


def _bad_escape(text: str) -> YamlStructureError | None:
    """Parse the text again to locate an invalid escape. Valid files thus avoid the cost of tracking it."""
    parser, mark = _PARSER(text), None
    try:
        while (event := parser.get_event()) is not None:
            mark = event.end_mark
    except (ValueError, OverflowError):
        return YamlStructureError(
            problem="an escape here or below is not a valid character", problem_mark=mark
        )
    return None


def _build(
    next_event: Callable[[], Any], source: str, form: YamlParsingOptions, marked: bool
) -> ParsedYamlOrJsonFile:
    builder = YamlEventTreeBuilder(next_event, source, form, marked)
    documents = builder.documents()
    return ParsedYamlOrJsonFile(
        documents, sorted(builder.repeated_keys, key=lambda key: key.lines), builder.aliased
    )
