"""Which properties replace a resource, by the provider schemas that ship with cfn-lint."""

from functools import cache
from typing import Any, NamedTuple

from cfnlint.schema import PROVIDER_SCHEMA_MANAGER
from cfnlint.schema.manager import ResourceNotFoundError

Keys = tuple[str, ...]


class Replacement(NamedTuple):
    certain: list[Keys]
    possible: list[Keys]


@cache
def _schema_of(resource_type: str) -> dict[str, Any] | None:
    """None for a type whose behaviour no schema gives, such as a custom resource."""
    if not resource_type.startswith("AWS::") or resource_type == "AWS::CloudFormation::CustomResource":
        return None
    try:
        return dict(PROVIDER_SCHEMA_MANAGER.get_resource_schema("us-east-1", resource_type).schema)
    except ResourceNotFoundError:
        return None


def identifier_of(resource_type: str) -> str | None:
    """The property or attribute whose value `Ref` gives."""
    pointers = (_schema_of(resource_type) or {}).get("primaryIdentifier", [])
    return str(pointers[0]).removeprefix("/properties/") if len(pointers) == 1 else None


@cache
def replacement_of(resource_type: str) -> Replacement | None:
    schema = _schema_of(resource_type)
    if schema is None:
        return None

    def keys_in(keyword: str) -> list[Keys]:
        return [
            tuple(key for key in pointer.split("/")[2:] if key != "*") for pointer in schema.get(keyword, [])
        ]

    return Replacement(keys_in("createOnlyProperties"), keys_in("conditionalCreateOnlyProperties"))
