"""Filters findings by the rules that the user includes or ignores, in options and in `Metadata`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.rule_name_to_id import describe_unknown_rule, expand_rule_names, ids_for_name
from cfnlint_asg.check.rule_runner import RuleRunner
from cfnlint_asg.cloudformation.raw_template_inspection import value_at
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.values.deployment_inputs import Option
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.deployment.parameter_file_markers import CONFIG
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.inputs import InputError

_CFN_LINT_SCHEMA_RULES = {"UpdatePolicy": "E3016", "CreationPolicy": "E3055", "Properties": "E3002"}


def metadata_setting(owner: Mapping[Any, Any], setting: str) -> list[Any]:
    """Return a list under `Metadata.cfn-lint.config` of a resource or a template, or an empty list."""
    node = value_at(owner.get("Metadata"), ("cfn-lint", "config", setting))
    return node if isinstance(node, list) else []


def metadata_strings(owner: Mapping[Any, Any], setting: str) -> tuple[str, ...]:
    return tuple(entry for entry in metadata_setting(owner, setting) if entry and isinstance(entry, str))


def _metadata_ids(owner: Mapping[Any, Any], setting: str) -> tuple[str, ...]:
    return expand_rule_names(metadata_strings(owner, setting))


class RuleSelection(NamedTuple):
    """The rules to report and to ignore, as rule ids or prefixes of ids."""

    included: tuple[str, ...] = ("E", "W", "I")
    ignored: tuple[str, ...] = ()
    mandatory: tuple[str, ...] = ()
    """The rules that a resource's `Metadata` cannot ignore."""

    def with_config(self, ignore_checks: tuple[str, ...]) -> "RuleSelection":
        """Return this selection, extended by the `ignore-checks` of a `cfn-asg.toml`."""
        if message := describe_unknown_rule(ignore_checks):
            raise InputError(CONFIG, f"ignore-checks: {message}")
        return self._replace(ignored=self.ignored + expand_rule_names(ignore_checks))

    def within(self, template: Template) -> "RuleSelection":
        """Return this selection, plus the rules that the template's `Metadata` includes and ignores."""
        return self._replace(
            included=self.included + _metadata_ids(template.body, "include_checks"),
            ignored=self.ignored + _metadata_ids(template.body, "ignore_checks"),
        )

    def wants(self, rule_id: str) -> bool:
        return rule_id.startswith(self.included) and not rule_id.startswith(self.ignored)


def visible_findings(
    diagnostics: Iterable[Diagnostic], runner: RuleRunner, selection: RuleSelection
) -> Iterator[Diagnostic]:
    """Yield the findings that are not suppressed, and only one for each faulty setting."""
    return one_per_cause(unsuppressed(diagnostics, runner, selection))


def unsuppressed(
    diagnostics: Iterable[Diagnostic], runner: RuleRunner, selection: RuleSelection
) -> Iterator[Diagnostic]:
    """Yield the findings that are selected and not ignored. Ignoring a rule ignores it at every severity."""
    for finding in diagnostics:
        ignored, cfn_lint_ids = (
            set(_ignored_in_metadata(finding, runner.stack)),
            _equivalent_cfn_lint_ids(finding),
        )
        if ignored & {finding.id, finding.rule_id, *cfn_lint_ids} and not finding.id.startswith(
            selection.mandatory
        ):
            continue
        if any(cfn_lint_id in selection.ignored for cfn_lint_id in cfn_lint_ids):
            continue
        if selection.wants(finding.id) and selection.wants(finding.rule_id):
            yield _without_secrets(finding, runner.session)


def one_per_cause(diagnostics: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    """Yield one finding for each rule and setting, preferring the higher severity."""
    seen = set()
    for finding in sorted(diagnostics, key=lambda finding: finding.id != finding.rule_id):
        if finding.cause not in seen:
            yield finding
        seen.add(finding.cause)


def _ignored_in_metadata(finding: Diagnostic, stack: Stack) -> Iterator[str]:
    """Yield the ids that `Metadata` or the CDK ignores for this finding.

    They can be on the resource that the message names, on the resource that the finding points at, or on the
    `AWS::CloudFormation::Stack` resource of any parent stack.
    """
    sites = [stack.site(("Resources", finding.logical_id)), stack.site(finding.path), finding.site]
    owners = {(site.stack, str(name)) for site in sites for name in site.path[1:2]}
    owners.update(member.nest[:2] for member in stack.lineage() if member.nest)
    for owner, name in owners:
        yield from _metadata_ids(owner.template.resources.get(name, {}), "ignore_checks")
        if owner.constructs and (path := owner.template.construct_path(name)):
            yield from owner.constructs.acknowledged(path)
    if finding.site.stack is not stack.written:
        prefixes = _metadata_ids(finding.site.stack.template.body, "ignore_checks")
        yield from (rule_id for rule_id in (finding.id, finding.rule_id) if rule_id.startswith(prefixes))
    else:
        # cfn-lint applies the ids in its own template's `Metadata`, but does not know the rule names.
        for name in metadata_strings(stack.written.template.body, "ignore_checks"):
            yield from ids_for_name(name)


def _equivalent_cfn_lint_ids(finding: Diagnostic) -> list[str]:
    """Return the cfn-lint schema rule that reports the same unknown key or wrong type, if there is one.

    A user who ignores that rule, for example to allow a new property, does not want this finding either.
    """
    return [
        _CFN_LINT_SCHEMA_RULES[key]
        for key in map(str, finding.path[2:3])
        if finding.about_shape and key in _CFN_LINT_SCHEMA_RULES
    ]


def _without_secrets(finding: Diagnostic, session: StackEvaluationSession) -> Diagnostic:
    def is_public(name: str, option: Option) -> bool:
        return not session.may_reveal_secret(name) and option not in session.template.secret_texts

    scenarios = (frozenset(pair for pair in inputs if is_public(*pair)) for inputs in finding.scenarios)
    return replace(finding, scenarios=tuple(dict.fromkeys(scenarios)))
