"""Adds `AutoScalingInstanceRefresh` to the schema of cfn-lint's rule E3016 while one template is linted.

It does nothing on a release of cfn-lint whose schema is laid out differently.
"""

from typing import Any

from cfnlint_asg.cfn_lint_adapter.cfn_lint_internals import schema_of, set_schema
from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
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


class _ExtendedCfnLintSchema(dict[str, Any]):
    """An extended copy of cfn-lint's schema. The original schema is never modified."""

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


def extend(cfn_lint_rule: Any, *, drop_exclusion: bool) -> bool:
    """Return whether the pack's schema for `AutoScalingInstanceRefresh` is the one in use."""
    schema = schema_of(cfn_lint_rule)
    if not isinstance(schema, _ExtendedCfnLintSchema):
        policy = as_dict(as_dict(as_dict(schema).get("definitions")).get(_GROUP_POLICY))
        if not isinstance(policy.get("properties"), dict):
            return False
        schema = _ExtendedCfnLintSchema(as_dict(schema))
        set_schema(cfn_lint_rule, schema)
    if drop_exclusion:
        schema.drop_exclusion()
    return schema.adds_refresh


def restore(cfn_lint_rule: Any) -> None:
    schema = schema_of(cfn_lint_rule)
    if isinstance(schema, _ExtendedCfnLintSchema):
        set_schema(cfn_lint_rule, schema.original)
