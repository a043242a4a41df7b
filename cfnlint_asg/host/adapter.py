"""Presents the pack's rules to cfn-lint as its own kind of rule class."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar
from weakref import WeakKeyDictionary

from cfnlint.rules import CloudFormationLintRule, RuleMatch

from cfnlint_asg.check.catalogue import lint_rule_ids, load_rule, rule_index
from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.host import host_findings, schema_extension
from cfnlint_asg.inputs.recognition import NESTING_TYPES, SERVICE_PREFIX

if TYPE_CHECKING:
    from cfnlint_asg.check.diagnostic import Diagnostic

_EXCLUSION_RULE = "E9501"
_UPDATE_POLICY_RULE = "E3016"
_SCHEMA_WALK_RULE = "E1001"


class _HostRules(dict[str, Any]):
    """`child_rules`, which the host fills in just before each template: the one moment early enough."""

    def __init__(self, owner: "PackRule") -> None:
        super().__init__({_UPDATE_POLICY_RULE: None, _SCHEMA_WALK_RULE: None})
        self._owner = owner
        self._listener: host_findings.Listener | None = None
        self._uses_our_schema = False

    def __setitem__(self, rule_id: str, host_rule: Any) -> None:
        super().__setitem__(rule_id, host_rule)
        if rule_id == _UPDATE_POLICY_RULE:
            takes_over = self._owner.id == _EXCLUSION_RULE and self._owner.wanted
            self._uses_our_schema = schema_extension.extend(host_rule, drop_exclusion=takes_over)
        elif rule_id == _SCHEMA_WALK_RULE:
            self._listener = host_findings.listen(host_rule)

    def release(self) -> None:
        """The host's own rules run first, so they can be put back as they were."""
        schema_extension.restore(self[_UPDATE_POLICY_RULE])
        host_findings.stop_listening(self[_SCHEMA_WALK_RULE])

    def cover(self, found: "Diagnostic") -> bool:
        """Whether the host reports this itself. Rules report everything; only this drops a finding."""
        # The host's own schemas may be newer than ours. Some releases apply a lent one only in part.
        rests_on_lent_schema = self._uses_our_schema and schema_extension.REFRESH in found.path
        if found.about_shape and not (rests_on_lent_schema and self._listener):
            return True
        is_reported = (
            self._listener is not None and host_findings.place_of(found.site.path) in self._listener.paths
        )
        return is_reported and load_rule(found.rule_id).defers_to_host


class PackRule(CloudFormationLintRule):
    """Its texts are properties, so that a rule's file is imported only when the rule runs or is shown."""

    declared_id: ClassVar[str]

    def __init__(self) -> None:
        super().__init__()
        self.wanted = True
        self._mandatory: Sequence[str] = ()
        self.child_rules = self._host_rules = _HostRules(self)

    @property
    def shortdesc(self) -> str:  # type: ignore[override]
        rule = load_rule(self.declared_id)
        title = rule.plain_title
        if self.id == rule.id:
            return title
        return f"{title}, in a milder case" if rule.graded else f"{title}, at a parameter's default"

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
            ignored.append(self.id)  # ignoring an error ignores its twin
        self._mandatory = mandatory_rules or ()
        host_answer: Callable[..., bool] = super().is_enabled
        self.wanted = host_answer(include_experimental, ignored, include_rules, mandatory_rules)
        return self.wanted

    def match(self, cfn: Any) -> Iterable[RuleMatch]:  # type: ignore[override]
        self._host_rules.release()
        # The host runs ignored rules too.
        if not self.wanted or not _concerns_auto_scaling(cfn):
            return []
        return self._matches(cfn)

    def _matches(self, cfn: Any) -> Iterator[RuleMatch]:
        """The host keeps what was yielded before an exception, and reports the exception as E0002."""
        from cfnlint_asg.host.analysis import diagnostics_of, take_crashes  # most templates never need them

        for found in diagnostics_of(cfn, self.declared_id, self._mandatory, wants_advice=self.id[0] == "I"):
            if _id_under_host(found) == self.id and not self._host_rules.cover(found):
                yield RuleMatch(list(found.site.path), found.message, location=tuple(found.span))
        if reasons := take_crashes(cfn):
            raise RuntimeError("; ".join(reasons))

    def matchall_resource_properties(self, *_: Any) -> tuple[()]:
        """The host calls this for every rule on every resource, and its own version is slow to do nothing."""
        return ()


def _id_under_host(found: "Diagnostic") -> str:
    """A fault of shape stands in for the host's schema, to which an unknown key is an error too."""
    return found.rule_id if found.about_shape and not found.extent.defaults else found.id


_CONCERNED: WeakKeyDictionary[Any, bool] = WeakKeyDictionary()


def _concerns_auto_scaling(cfn: Any) -> bool:
    if cfn not in _CONCERNED:
        resources = as_dict(as_dict(cfn.template).get("Resources")).values()
        kinds = (str(as_dict(resource).get("Type")) for resource in resources)
        _CONCERNED[cfn] = any(kind.startswith(SERVICE_PREFIX) or kind in NESTING_TYPES for kind in kinds)
    return _CONCERNED[cfn]


def rule_classes() -> dict[str, type[PackRule]]:
    """A class for each rule and for each twin, by id."""
    return {
        rule_id: type(rule_id, (PackRule,), {"id": rule_id, "declared_id": declared_id})
        for declared_id in lint_rule_ids()
        for rule_id in rule_index()[declared_id].ids
    }
