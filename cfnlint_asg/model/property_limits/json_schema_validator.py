"""Validates one number, string or boolean against the JSON Schema keywords that the limit schemas use.

Importing the jsonschema package takes longer than checking a small template with all rules. So only the tests
import jsonschema, to compare its results with this validator's.
"""

import re
from collections.abc import Callable
from typing import Any

from cfnlint_asg.model.property_limits.time_format_validators import FORMATS
from cfnlint_asg.schemas import Schema

_ANNOTATIONS = ("description", "x-read-as", "x-inferred", "$comment")
_PYTHON_TYPES = {"integer": (int,), "number": (int, float), "string": (str,), "boolean": (bool,)}


def _has_type(instance: Any, name: str) -> bool:
    if name == "integer" and isinstance(instance, float):
        return instance.is_integer()
    return type(instance) in _PYTHON_TYPES.get(name, ())


def _equals(instance: Any, other: Any) -> bool:
    # True equals 1 in Python, but not in JSON Schema.
    return bool(instance == other) and isinstance(instance, bool) is isinstance(other, bool)


_KEYWORDS: dict[str, Callable[[Any, Any], bool]] = {
    "type": _has_type,
    "enum": lambda instance, choices: any(_equals(instance, choice) for choice in choices),
    "minimum": lambda instance, least: not _has_type(instance, "number") or instance >= least,
    "maximum": lambda instance, most: not _has_type(instance, "number") or instance <= most,
    "pattern": lambda instance, pattern: not isinstance(instance, str) or bool(re.search(pattern, instance)),
    "format": lambda instance, name: not isinstance(instance, str) or FORMATS[name](instance),
    "anyOf": lambda instance, schemas: any(is_valid(instance, schema) for schema in schemas),
    "not": lambda instance, schema: not is_valid(instance, schema),
}


def is_valid(instance: Any, schema: Schema) -> bool:
    """Return whether a value satisfies the schema.

    An unsupported keyword raises `KeyError`, so that a limit cannot go unchecked by mistake.
    """
    return all(
        _KEYWORDS[keyword](instance, limit)
        for keyword, limit in schema.items()
        if keyword not in _ANNOTATIONS
    )
