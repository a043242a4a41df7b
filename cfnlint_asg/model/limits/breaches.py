"""Checks values against the JSON Schemas in `schemas/`, one value at a time.

A schema's `description` says what is allowed, and completes the sentence "Use ...". `x-read-as` says how a
value's text becomes the instance that is validated; see `_READERS`. A pattern under `not` is also held
against the known parts of a text that is partly unknown. `x-inferred` lists the keywords that no source
states for CloudFormation, and that nobody is known to have run into. Names match in any letter case.
"""

import re
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.durations import parse_duration
from cfnlint_asg.cloudformation.syntax import value_at
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.cloudformation.values.partly_known import outline
from cfnlint_asg.cloudformation.values.value import Kind, Value
from cfnlint_asg.model.limits.keywords import is_valid
from cfnlint_asg.model.limits.names import respelt
from cfnlint_asg.schemas import Schema

_CONTAINERS = {"object": Kind.MAP, "array": Kind.LIST}


def _number_or_text(value: Value) -> Any:
    """No source says that AWS refuses `2.0` for a whole number, or spaces around one."""
    if value.number is not None:
        return value.number if value.integer is None else value.integer
    return None if (value.text or "").strip().isdigit() else value.text


# A reader returns the instance to validate, or None to leave the value alone.
_READERS: dict[str, Callable[[Value], Any]] = {
    "string": lambda value: value.text,
    # An empty text may clear a setting.
    "text-unless-empty": lambda value: value.text or None,
    "number-unless-empty": lambda value: (value.text or None) if value.number is None else value.number,
    # A wrong type is a matter of shape, not of limits.
    "integer": lambda value: value.integer,
    "number": lambda value: value.number,
    "boolean": lambda value: value.boolean,
    # Here a text of the wrong type is a breach too.
    "integer-text": _number_or_text,
    "number-text": _number_or_text,
    "boolean-text": lambda value: value.text if value.boolean is None else value.boolean,
    "duration": lambda value: value.text if (seconds := parse_duration(value.text)) is None else seconds,
}


class Breach(NamedTuple):
    at: Value
    found: str
    """A predicate: "sets PauseTime to 5m"."""
    allowed: str
    about_shape: bool = False
    is_inferred: bool = False
    is_unknown_key: bool = False


def breaches(value: Value, schema: Schema) -> Iterator[Breach]:
    if "not" in schema and value.kind is Kind.UNKNOWN:
        known = outline(value)
        if known and re.search(schema["not"]["pattern"], known):
            yield _breach(value, quoted(known), schema)
    if _is_null(value) and "type" in schema:
        yield _breach(value, "null", schema)._replace(about_shape=True)
    if value.kind not in (Kind.SCALAR, Kind.LIST, Kind.MAP):
        return
    if "type" in schema and value.kind is not _CONTAINERS.get(schema["type"], Kind.SCALAR):
        yield _breach(value, str(value), schema)._replace(about_shape=True)
    elif value.kind is Kind.MAP:
        yield from _object_breaches(value, schema)
    elif value.kind is Kind.LIST:
        yield from _list_breaches(value, schema)
    elif (instance := _read(value, schema)) is not None and not is_valid(instance, schema):
        stated = {key: limit for key, limit in schema.items() if key not in schema.get("x-inferred", ())}
        yield _breach(value, str(value), schema)._replace(is_inferred=is_valid(instance, stated))


def _is_null(value: Value) -> bool:
    """A key or list item with nothing after it."""
    return (
        value.kind is Kind.OPAQUE
        and value.data is None
        and value_at(value.scenario.template.body, value.path, missing=True) is None
    )


def _breach(value: Value, shown: str, schema: Schema) -> Breach:
    is_item = isinstance(value.key.path[-1], int)
    found = f"lists {shown} in {value.name}" if is_item else f"sets {value.name} to {shown}"
    return Breach(value, found, schema["description"])


def _read(value: Value, schema: Schema) -> Any:
    reader = _READERS.get(schema.get("x-read-as") or str(schema.get("type")))
    instance = reader(value) if reader else None
    if not isinstance(instance, str):
        return instance
    names = (name for choice in (schema, *schema.get("anyOf", ())) for name in choice.get("enum", ()))
    return respelt(instance, names) or instance


def _object_breaches(value: Value, schema: Schema) -> Iterator[Breach]:
    known = schema.get("properties", {})
    required = schema.get("required", ())
    closed = schema.get("additionalProperties") is False
    keys = [key for key in dict.fromkeys([*value.keys(), *required]) if key in known or closed]
    for key in value.scenario.trail.separately(keys):
        child = value[key]
        if key not in known and (child.present or _is_null(child)):
            found = f"has the unknown key {key} in {value.name}"
            yield Breach(child.key, found, f"one of {', '.join(known)}", is_unknown_key=True)
        elif key in required and child.absent:
            yield Breach(value, f"has no {key} in {value.name}", known[key]["description"])
        elif key in known:
            yield from breaches(child, known[key])


def _list_breaches(value: Value, schema: Schema) -> Iterator[Breach]:
    def breach(keyword: str, found: str) -> Breach:
        return Breach(
            value, found, schema["description"], is_inferred=keyword in schema.get("x-inferred", ())
        )

    if schema.get("minItems") and value.has_items is False:
        yield breach("minItems", f"has an empty {value.name} list")
    if len(value.data) > schema.get("maxItems", len(value.data)):
        items = value.items() or []
        if len(items) > schema["maxItems"]:
            yield breach("maxItems", f"has {len(items)} items in {value.name}")
    items_schema = schema.get("items", {})
    only_keys = items_schema["properties"] if set(items_schema) == {"properties"} else ()
    nulls = [value.item(index) for index, node in enumerate(value.data) if node is None]
    for item in chain(nulls, value.each(*only_keys)) if items_schema else ():
        yield from breaches(item, items_schema)
