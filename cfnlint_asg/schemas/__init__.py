"""JSON Schemas: the `UpdatePolicy` extension, single-value limits, and the commands' input and output."""

import json
import os
from functools import cache
from typing import Any

Schema = dict[str, Any]


@cache
def load_schema(name: str) -> Schema:
    """The schema in `<name>.json`. It is shared, so do not modify it."""
    with open(os.path.join(os.path.dirname(__file__), f"{name}.json"), encoding="utf-8") as file:
        schema: Schema = json.load(file)
    return schema
