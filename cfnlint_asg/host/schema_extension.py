"""Teaches the host's E3016 about `AutoScalingInstanceRefresh`, for the length of one template.

On a host whose schema is laid out differently, it does nothing.
"""

from typing import Any

from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.host.private_api import schema_of, set_schema
from cfnlint_asg.schemas import load_schema

REFRESH = "AutoScalingInstanceRefresh"
_GROUP_POLICY = "AutoScalingGroupUpdatePolicy"
_ALIAS_POLICY = "LambdaAliasUpdatePolicy"
# The types whose UpdatePolicy has a definition of its own.
_TYPES_WITH_POLICIES = [
    "AWS::AppStream::Fleet",
    "AWS::AutoScaling::AutoScalingGroup",
    "AWS::ElastiCache::ReplicationGroup",
    "AWS::Elasticsearch::Domain",
    "AWS::Lambda::Alias",
    "AWS::OpenSearchService::Domain",
]


class _Extended(dict[str, Any]):
    """A stand-in for the host's schema, whose own parts are never modified."""

    def __init__(self, original: dict[str, Any]) -> None:
        super().__init__(original)
        self.original = original
        self["definitions"] = dict(original["definitions"])
        self.adds_refresh = REFRESH not in self.group_policy["properties"]
        if self.adds_refresh:
            self._allow(_GROUP_POLICY, load_schema("instance_refresh"))
            self._forbid_elsewhere()

    @property
    def group_policy(self) -> dict[str, Any]:
        return as_dict(self["definitions"][_GROUP_POLICY])

    def _allow(self, definition: str, refresh: Any) -> None:
        policy = as_dict(self["definitions"].get(definition))
        properties = {**as_dict(policy.get("properties")), REFRESH: refresh}
        self["definitions"][definition] = {**policy, "properties": properties}

    def _forbid_elsewhere(self) -> None:
        self._allow(_ALIAS_POLICY, False)
        clauses = self.get("allOf")
        if isinstance(clauses, list) and not any("else" in as_dict(clause) for clause in clauses):
            has_policies = {"properties": {"Type": {"enum": _TYPES_WITH_POLICIES}}}
            no_refresh = {"properties": {"UpdatePolicy": {"properties": {REFRESH: False}}}}
            self["allOf"] = [*clauses, {"if": has_policies, "else": no_refresh}]

    def drop_exclusion(self) -> None:
        exclusions = as_dict(self.group_policy.get("dependentExcluded"))
        if REFRESH in exclusions:
            kept = {key: excluded for key, excluded in exclusions.items() if key != REFRESH}
            self["definitions"][_GROUP_POLICY] = {**self.group_policy, "dependentExcluded": kept}


def extend(host_rule: Any, *, drop_exclusion: bool) -> bool:
    """Returns whether the pack's schema for the refresh block is the one in force."""
    schema = schema_of(host_rule)
    if not isinstance(schema, _Extended):
        policy = as_dict(as_dict(as_dict(schema).get("definitions")).get(_GROUP_POLICY))
        if not isinstance(policy.get("properties"), dict):
            return False
        schema = _Extended(as_dict(schema))
        set_schema(host_rule, schema)
    if drop_exclusion:
        schema.drop_exclusion()
    return schema.adds_refresh


def restore(host_rule: Any) -> None:
    schema = schema_of(host_rule)
    if isinstance(schema, _Extended):
        set_schema(host_rule, schema.original)
