"""Generate the summary of AWS's resource provider schemas that `cfn-asg` uses.

The schemas come from the installed cfn-lint.
"""

import json
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

from cfnlint.schema import PROVIDER_SCHEMA_MANAGER

from cfnlint_asg.cloudformation.diff.resource_update_behavior import (
    NUMBER,
    REQUIRED,
    SCHEMA_SUMMARY_PATH,
    Shape,
)
from cfnlint_asg.schemas import load_schema

REGION = "us-east-1"
GROUP = "AWS::AutoScaling::AutoScalingGroup"
PLANNED_PREFIXES = ("AWS::AutoScaling::", "AWS::EC2::LaunchTemplate")
# This type is left out, because its provider decides what it returns, regardless of the schema.
CUSTOM_RESOURCE = "AWS::CloudFormation::CustomResource"
# SAM's schemas do not say which properties require replacement. Each of these SAM types is transformed into a
# resource type in which the same properties require replacement.
SAM_PREFIX = "AWS::Serverless::"
SAM_TYPES = {
    "AWS::Serverless::Api": "AWS::ApiGateway::RestApi",
    "AWS::Serverless::Function": "AWS::Lambda::Function",
    "AWS::Serverless::HttpApi": "AWS::ApiGatewayV2::Api",
}
# The schema lists these properties as conditionally create-only, but the template reference says that
# changing them causes an interruption at most.
# https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbinstance.html
NEVER_REPLACE = {("AWS::RDS::DBInstance", "BackupRetentionPeriod")}


def keys_of(pointers: list[str]) -> list[str]:
    """Convert JSON pointers such as `/properties/A/*/B` to property paths such as `A/B`."""
    return ["/".join(key for key in pointer.split("/")[2:] if key != "*") for pointer in pointers]


def order_free(
    schema: dict[str, Any], node: Any, keys: tuple[str, ...], seen: tuple[str, ...]
) -> Iterator[str]:
    """Yield the property path of each list whose order does not matter, at or below a schema node."""
    while isinstance(node, dict) and "$ref" in node and node["$ref"] not in seen:
        if node.get("insertionOrder") is False:
            yield "/".join(keys)
        seen, (_, section, name) = (*seen, node["$ref"]), node["$ref"].split("/")[:3]
        node = schema.get(section, {}).get(name)
    if isinstance(node, dict) and "$ref" not in node:
        if node.get("insertionOrder") is False:
            yield "/".join(keys)
        yield from order_free(schema, node.get("items"), keys, seen)
        for key, child in node.get("properties", {}).items():
            yield from order_free(schema, child, (*keys, key), seen)


def shape(schema: dict[str, Any], node: dict[str, Any]) -> Shape:
    """Reduce a schema node to its structure: objects, required keys, lists, numbers and other scalars."""
    if "$ref" in node:
        return shape(schema, schema["definitions"][node["$ref"].split("/")[2]])
    kind = node.get("type")
    if kind == "array":
        return [shape(schema, node.get("items", {}))]
    if kind == "object":
        shapes = {key: shape(schema, child) for key, child in node.get("properties", {}).items()}
        return shapes | ({REQUIRED: sorted(node["required"])} if node.get("required") else {})
    if kind in ("integer", "number") or node.get("pattern") == "^[0-9]+$":
        return NUMBER
    kinds = set(kind) if isinstance(kind, list) else {kind}
    return "" if kinds.isdisjoint({None, "array", "object"}) else None


def resource_shape(name: str, schema: dict[str, Any]) -> Shape:
    """Return the structure of a resource's properties and, for a group, of its update and creation policies.

    No provider schema covers those policies, so their structure comes from this project's own schemas.
    """
    sections = {"Properties": {**schema, "type": "object"}}
    if name == GROUP:
        update = load_schema("update_policy_shape")
        policies = {**update["properties"], "AutoScalingInstanceRefresh": load_schema("instance_refresh")}
        sections["UpdatePolicy"] = {**update, "properties": policies}
        sections["CreationPolicy"] = load_schema("creation_policy_shape")
    return {key: shape(schema, node) for key, node in sections.items()}


def digest_of(name: str) -> dict[str, Any]:
    """Return the summary of the schema of one resource type."""
    schema = PROVIDER_SCHEMA_MANAGER.get_resource_schema(REGION, name).schema
    identifiers = keys_of(schema.get("primaryIdentifier", []))
    replaces = keys_of(schema.get("createOnlyProperties", []))
    conditional = keys_of(schema.get("conditionalCreateOnlyProperties", []))
    may_replace = [keys for keys in conditional if (name, keys) not in NEVER_REPLACE]
    # For types outside PLANNED_PREFIXES, the plan compares only the properties that can require replacement.
    compared = {keys.partition("/")[0] for keys in replaces + may_replace}
    lists = {
        keys
        for key, node in schema.get("properties", {}).items()
        if key in compared or name.startswith(PLANNED_PREFIXES)
        for keys in order_free(schema, node, (key,), ())
    }
    facts = {
        "identifier": identifiers[0] if len(identifiers) == 1 else None,
        "replaces": replaces,
        "may_replace": may_replace,
        "order_free": sorted(lists),
        "shape": resource_shape(name, schema) if name.startswith(PLANNED_PREFIXES) else None,
    }
    return {key: fact for key, fact in facts.items() if fact}


def main() -> None:
    names = sorted(PROVIDER_SCHEMA_MANAGER.get_resource_types(REGION))
    entries = {"$comment": f"Generated by scripts/{Path(__file__).name}", "cfn-lint": version("cfn-lint")}
    entries |= {
        name: digest_of(SAM_TYPES.get(name, name))
        for name in names
        if name in SAM_TYPES
        or (name.startswith("AWS::") and not name.startswith((SAM_PREFIX, CUSTOM_RESOURCE)))
    }
    lines = (f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in entries.items())
    Path(SCHEMA_SUMMARY_PATH).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
