"""Wraps each rule of the pack in a cfn-lint rule class."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar
from weakref import WeakKeyDictionary

from cfnlint.rules import CloudFormationLintRule, RuleMatch

from cfnlint_asg.cfn_lint_adapter import duplicate_schema_findings, instance_refresh_schema_patch
from cfnlint_asg.check.catalogue import lint_rule_ids, load_rule, rule_index
from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.inputs.template_detection import NESTING_TYPES, SERVICE_PREFIX

if TYPE_CHECKING:
    from cfnlint_asg.check.diagnostic import Diagnostic

_EXCLUSION_RULE = "E9501"
_UPDATE_POLICY_RULE = "E3016"
_SCHEMA_WALK_RULE = "E1001"


class _CfnLintChildRules(dict[str, Any]):
    """A rule's `child_rules`, which cfn-lint fills in just before each template.

    That is the only moment at which the pack can change cfn-lint's own rules before they run.
    """

    def __init__(self, owner: "CfnLintRuleAdapter") -> None:
        super().__init__({_UPDATE_POLICY_RULE: None, _SCHEMA_WALK_RULE: None})
        self._owner = owner
        self._listener: duplicate_schema_findings.CfnLintSchemaMatchRecorder | None = None
        self._uses_our_schema = False

    def __setitem__(self, rule_id: str, cfn_lint_rule: Any) -> None:
        super().__setitem__(rule_id, cfn_lint_rule)
        if rule_id == _UPDATE_POLICY_RULE:
            takes_over = self._owner.id == _EXCLUSION_RULE and self._owner.wanted
            self._uses_our_schema = instance_refresh_schema_patch.extend(
                cfn_lint_rule, drop_exclusion=takes_over
            )
        elif rule_id == _SCHEMA_WALK_RULE:
            self._listener = duplicate_schema_findings.listen(cfn_lint_rule)

    def release(self) -> None:
        """Undo the changes to cfn-lint's own rules, which have all run by now."""
        instance_refresh_schema_patch.restore(self[_UPDATE_POLICY_RULE])
        duplicate_schema_findings.stop_listening(self[_SCHEMA_WALK_RULE])

    def cover(self, found: "Diagnostic") -> bool:
        """Return whether cfn-lint reports the same fault itself, so that the plugin omits the finding."""
        # cfn-lint's own schemas may be newer than ours. Some releases apply our schema only in part.
        needs_our_schema = self._uses_our_schema and instance_refresh_schema_patch.REFRESH in found.path
        if found.about_shape and not (needs_our_schema and self._listener):
            return True
        is_reported = (
            self._listener is not None
            and duplicate_schema_findings.place_of(found.site.path) in self._listener.paths
        )
        return is_reported and load_rule(found.rule_id).defers_to_cfn_lint


class CfnLintRuleAdapter(CloudFormationLintRule):
    """A cfn-lint rule. Its texts are properties, so a rule's file is imported only if the rule is used."""

    declared_id: ClassVar[str]

    def __init__(self) -> None:
        super().__init__()
        self.wanted = True
        self._mandatory: Sequence[str] = ()
        self.child_rules = self._cfn_lint_rules = _CfnLintChildRules(self)

    @property
    def shortdesc(self) -> str:  # type: ignore[override]
        rule = load_rule(self.declared_id)
        title = rule.plain_title
        if self.id == rule.id:
            return title
        return (
            f"{title}, in a less severe case"
            if rule.has_less_severe_cases
            else f"{title}, at a parameter's default"
        )

    @property
    def description(self) -> str:  # type: ignore[override]
        return load_rule(self.declared_id).plain_summary

    @property
    def source_url(self) -> str:  # type: ignore[override]
        return load_rule(self.declared_id).source

    @property
    def tags(self) -> list[str]:  # type: ignore[override]
        return ["resources", "autoscaling", load_rule(self.declared_id).family]

    def is_enabled(
        self,
        include_experimental: bool = False,
        ignore_rules: list[str] | None = None,
        include_rules: list[str] | None = None,
        mandatory_rules: list[str] | None = None,
    ) -> bool:
        ignored = list(ignore_rules or [])
        if self.declared_id.startswith(tuple(filter(None, ignored))):
            ignored.append(self.id)  # ignoring an error also ignores its warning form
        self._mandatory = mandatory_rules or ()
        cfn_lint_answer: Callable[..., bool] = super().is_enabled
        self.wanted = cfn_lint_answer(include_experimental, ignored, include_rules, mandatory_rules)
        return self.wanted

    def match(self, cfn: Any) -> Iterable[RuleMatch]:  # type: ignore[override]
        self._cfn_lint_rules.release()
        # cfn-lint also runs the rules that are ignored.
        if not self.wanted or not _concerns_auto_scaling(cfn):
            return []
        return self._matches(cfn)

    def _matches(self, cfn: Any) -> Iterator[RuleMatch]:
        """cfn-lint keeps the matches that are yielded before an exception, and reports the exception as
        E0002.
        """
        from cfnlint_asg.cfn_lint_adapter.rule_pack_runner import (  # most templates never need them
            diagnostics_of,
            take_crashes,
        )

        for found in diagnostics_of(cfn, self.declared_id, self._mandatory, wants_advice=self.id[0] == "I"):
            if _id_in_cfn_lint(found) == self.id and not self._cfn_lint_rules.cover(found):
                yield RuleMatch(list(found.site.path), found.message, location=tuple(found.span))
        if reasons := take_crashes(cfn):
            raise RuntimeError("; ".join(reasons))

    def matchall_resource_properties(self, *_: Any) -> tuple[()]:
        """cfn-lint calls this for every rule and resource, and its own version is slow even with no work."""
        return ()


def _id_in_cfn_lint(found: "Diagnostic") -> str:
    """A finding about the schema replaces cfn-lint's schema check, for which an unknown key is an error."""
    return found.rule_id if found.about_shape and not found.extent.defaults else found.id


_CONCERNED: WeakKeyDictionary[Any, bool] = WeakKeyDictionary()


def _concerns_auto_scaling(cfn: Any) -> bool:
    if cfn not in _CONCERNED:
        resources = as_dict(as_dict(cfn.template).get("Resources")).values()
        kinds = (str(as_dict(resource).get("Type")) for resource in resources)
        _CONCERNED[cfn] = any(kind.startswith(SERVICE_PREFIX) or kind in NESTING_TYPES for kind in kinds)
    return _CONCERNED[cfn]


def rule_classes() -> dict[str, type[CfnLintRuleAdapter]]:
    """Return a cfn-lint rule class for each id under which a lint rule reports."""
    return {
        rule_id: type(rule_id, (CfnLintRuleAdapter,), {"id": rule_id, "declared_id": declared_id})
        for declared_id in lint_rule_ids()
        for rule_id in rule_index()[declared_id].ids
    }
