"""Collects the findings of a plan, from the change rules, the account rules and the lint rules."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cfnlint_asg.check.catalogue import account_rules, change_rules, lint_rule_ids, lint_rules, load_rule
from cfnlint_asg.check.diagnostic import Diagnostic, FindingApplicability, ScenarioInputs
from cfnlint_asg.check.finding_suppression import visible_findings
from cfnlint_asg.check.not_examined_entries import crash_entries, scenario_limit_entries
from cfnlint_asg.check.result import NotExamined
from cfnlint_asg.check.rule_runner import RuleRunner
from cfnlint_asg.check.rule_selection import RuleSelection
from cfnlint_asg.cloudformation.diff.rejected_updates import UpdateRejection
from cfnlint_asg.cloudformation.raw_template_inspection import keys_in, names_in, value_at
from cfnlint_asg.cloudformation.scenarios.inputs_and_values_to_try import EACH_DEFAULT
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices
from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.change import DeletedGroup, RejectedUpdate
from cfnlint_asg.model.effective_update_policy import POLICY_KEYS, UnknownPolicyEffectReason
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.live.group_update import LiveGroupUpdate
from cfnlint_asg.plan.result_types import Outcome
from cfnlint_asg.rules import warning_id_of

Diagnostics = tuple[Diagnostic, ...]

_FAMILY_ACTIONS = {"rolling": Action.ROLLING_UPDATE, "refresh": Action.INSTANCE_REFRESH}
_READINESS_RULES = ("W9514", "W9515", "W9527", "I9528")
"""The rules that report a rollout that does not wait for its new instances to be ready."""


class UpdateFindingCollector:
    """Runs the rules on both versions of a stack, and selects the findings that a plan shows."""

    def __init__(self, before: Stack, after: Stack, selection: RuleSelection) -> None:
        self._after = RuleRunner(after)
        self._before = self._after if before is after else RuleRunner(before)
        self._selection = selection.for_stack(after)

    def not_examined(self) -> Iterator[NotExamined]:
        """Yield an entry for each rule that crashed or reached the limit on scenarios."""
        yield from scenario_limit_entries(self._after)
        for runner in (self._after, self._before):
            yield from crash_entries(runner, self._selection.wants)

    def for_change(self, change: object, name: str) -> Diagnostics:
        """Run the change rules on a change to the group `name`."""
        return self._shown(
            found for rule in change_rules() for found in self._after.apply(rule, change, name)
        )

    def for_deletion(self, deleted: DeletedGroup) -> Diagnostics:
        """Run the change rules on a deleted group. The findings are in the old version."""
        runner, name = self._before, deleted.before.name
        found = (one for rule in change_rules() for one in runner.apply(rule, deleted, name))
        return tuple(one.detached() for one in visible_findings(found, runner, self._selection))

    def for_live_update(self, update: LiveGroupUpdate) -> Diagnostics:
        """Run the account rules. The findings about a deleted group are in the old version."""
        runner = self._before if update.action is Action.DELETE else self._after
        name = update.group.name
        found = (one for rule in account_rules() for one in runner.apply(rule, update, name))
        return tuple(one.detached() for one in visible_findings(found, runner, self._selection))

    def for_rejection(self, rejection: UpdateRejection, name: str) -> Diagnostics:
        """Run the change rules on an update that CloudFormation rejects."""
        session = self._after.session
        at = Value(
            session.scenario(),
            rejection.path,
            ValueKind.OPAQUE,
            value_at(session.template.body, rejection.path),
        )
        found = self.for_change(
            RejectedUpdate(rejection.reason_kind, at, rejection.affects_all_stacks, rejection.name), name
        )
        return tuple(
            replace(diagnostic, extent=FindingApplicability(when=rejection.when)) for diagnostic in found
        )

    def at_live_size(self, group: Group) -> Diagnostics:
        """Run the lint rules that depend on the group's running size.

        Findings that the old version had too are included, because they affect this rollout.
        """
        rules = (rule for rule in lint_rules() if rule.reads_running_size)
        return self._shown(found for rule in rules for found in self._after.apply(rule, group, group.name))

    def introduced(
        self, old_name: str | None, name: str, runs: list[Choices], is_judged_live: bool
    ) -> Diagnostics:
        """Return the group's lint findings that are new in this version and apply in one of the `runs`."""
        return self._shown(
            found
            for found in self._findings_from_template(name, is_judged_live)
            if _overlap(self._new_scenarios(found, old_name), runs)
        )

    def errors_affecting_update(self, outcome: Outcome, name: str, runs: list[Choices]) -> Diagnostics:
        """Return the lint errors, old or new, that this update runs into. See also `fails_rollout`."""
        if not outcome.action.replaces_instances and outcome.action is not Action.UNKNOWN:
            return ()
        return self._shown(
            found
            for found in _lint_findings_of_group(self._after, name)
            if (_is_error_or_its_warning_form(found) or self._fails_rollout_in_account(found))
            and _affects_update(found, outcome, name)
            and _overlap(found.scenarios, runs)
        )

    def about_readiness(
        self, action: Action, name: str, runs: list[Choices], is_judged_live: bool
    ) -> Diagnostics:
        """Return the lint findings, old or new, that say that this rollout does not wait for readiness."""
        if not action.goes_in_batches:
            return ()
        return self._shown(
            found
            for found in self._findings_from_template(name, is_judged_live)
            if found.rule_id in _READINESS_RULES and _overlap(found.scenarios, runs)
        )

    def _findings_from_template(self, name: str, is_judged_live: bool) -> Iterator[Diagnostic]:
        """Yield the group's lint findings, except those that `at_live_size` replaces."""
        for found in _lint_findings_of_group(self._after, name):
            if not (is_judged_live and load_rule(found.rule_id).reads_running_size):
                yield found

    def _fails_rollout_in_account(self, found: Diagnostic) -> bool:
        has_account = self._after.stack.deploy_time.account is not None
        return has_account and found.id[0] == "W" and load_rule(found.rule_id).fails_rollout

    def _new_scenarios(self, found: Diagnostic, old_name: str | None) -> list[ScenarioInputs]:
        """Return the scenarios of a finding in which the old version did not have the same finding."""
        old = [] if old_name is None else _lint_findings_of_group(self._before, old_name)
        known = [other for other in old if _same_fault(other, found)]
        if any(
            (other.problem, other.fix, other.extent) == (found.problem, found.fix, found.extent)
            for other in known
        ):
            return []
        covered = [inputs for other in known for inputs in other.scenarios]
        return [inputs for inputs in found.scenarios if not any(old <= inputs for old in covered)]

    def _shown(self, diagnostics: Iterable[Diagnostic]) -> Diagnostics:
        return tuple(
            found.detached() for found in visible_findings(diagnostics, self._after, self._selection)
        )


def _is_error_or_its_warning_form(found: Diagnostic) -> bool:
    """Return whether the finding is an error, or is a warning only because it depends on a default value.

    A lower-severity case of an error has the same id as the warning form, but does not count.
    """
    return warning_id_of(found.rule_id) is not None and (
        found.id == found.rule_id or bool(found.extent.defaults)
    )


def _affects_update(error: Diagnostic, outcome: Outcome, group: str) -> bool:
    """Return whether the update uses the policy or the attached resource that has the error."""
    action, family = outcome.action, load_rule(error.rule_id).family
    if action is Action.UNKNOWN:
        return (
            UnknownPolicyEffectReason.REFRESH_WITH_ROLLING() in outcome.reasons
            and "UpdatePolicy" in error.path
        )
    if family == "signals":
        return outcome.forecast.waits_for_signals
    if "CreationPolicy" in error.path or error.logical_id != group:
        return action is Action.REPLACE_GROUP
    users = [policy for policy, key in POLICY_KEYS.items() if key in error.path]
    return action in (users or [_FAMILY_ACTIONS.get(family, action)])


def _lint_findings_of_group(runner: RuleRunner, name: str) -> list[Diagnostic]:
    cached, template = runner.session.cached, runner.stack.template
    return [
        finding
        for finding in cached(_lint_findings, runner)
        if name in cached(_groups_of, template, finding.logical_id)
    ]


def _lint_findings(runner: RuleRunner) -> list[Diagnostic]:
    return [found for rule_id in lint_rule_ids() for found in runner.lint_if_applicable(rule_id)]


def _groups_of(template: Template, resource: str) -> set[str]:
    """Return the resource's own name if it is a group, and otherwise the names that it refers to."""
    return (
        {resource} if template.type_of(resource) == Group.TYPE else names_in(template.properties_of(resource))
    )


def _same_fault(old: Diagnostic, new: Diagnostic) -> bool:
    """Return whether two findings are of the same rule and about the same property.

    Lines, branches and logical ids may differ. An old error also matches its new warning form.
    """
    return old.id in (new.id, new.rule_id) and keys_in(old.path[2:])[-1:] == keys_in(new.path[2:])[-1:]


def _overlap(scenarios: Iterable[ScenarioInputs], runs: list[Choices]) -> bool:
    """Return whether one of the scenarios is compatible with the inputs of one of the `runs`."""
    return any(
        all(run.get(name, option) in (option, EACH_DEFAULT) for name, option in inputs)
        for inputs in scenarios
        for run in runs
    )
