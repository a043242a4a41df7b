"""Facts about resource types, such as which properties cause replacement and which lists are unordered.

The facts come from AWS's provider schemas. Loading the schemas through cfn-lint takes a second, so
`scripts/generate_resource_types.py` stores a summary in `resource_types.json`.
"""

import json
import os
from functools import cache
from typing import Any, NamedTuple

SCHEMA_SUMMARY_PATH = os.path.join(os.path.dirname(__file__), "resource_types.json")

# An edit can change the attributes of these types without replacing the resource.
LAUNCH_TEMPLATE, NESTED_STACK = "AWS::EC2::LaunchTemplate", "AWS::CloudFormation::Stack"

Keys = tuple[str, ...]
"""A property path, without list indexes."""

Shape = dict[str, Any] | list[Any] | str | None
"""The expected type of a value: a map of shapes, a list of one shape, "" for a scalar, or None for any."""
NUMBER, REQUIRED = "number", "$required"
"""The shape of a number, and the key under which a map's shape lists its required keys."""


class ResourceTypeUpdateBehavior(NamedTuple):
    """What the provider schema says about updates to one resource type."""

    identifier: str | None
    """The property or attribute whose value `Ref` returns."""
    replaces: list[Keys]
    may_replace: list[Keys]
    order_free: list[Keys]

    @property
    def replacing_properties(self) -> set[str]:
        """The top-level properties in which an edit does or may replace the resource."""
        return {keys[0] for keys in (*self.replaces, *self.may_replace) if keys}


@cache
def _load_summary() -> Any:
    with open(SCHEMA_SUMMARY_PATH, encoding="utf-8") as file:
        return json.load(file)


def resource_type(name: str | None) -> ResourceTypeUpdateBehavior | None:
    """Return the facts for a type, or None if no schema describes it, as for a custom resource."""
    facts = _load_summary().get(name)
    if not isinstance(facts, dict):
        return None
    lists = (
        [tuple(keys.split("/")) for keys in facts.get(field, ())]
        for field in ResourceTypeUpdateBehavior._fields[1:]
    )
    return ResourceTypeUpdateBehavior(facts.get("identifier"), *lists)


def shape_of(name: str | None) -> Shape:
    """Return the shape of a whole resource, including its policies.

    Only the types that plans read have one.
    """
    facts = _load_summary().get(name)
    return facts.get("shape") if isinstance(facts, dict) else None


def all_resource_types() -> list[ResourceTypeUpdateBehavior]:
    return list(filter(None, map(resource_type, _load_summary())))
