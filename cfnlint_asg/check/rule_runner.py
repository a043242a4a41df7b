"""Runs lint rules and change rules on one stack.

Most runs find nothing, so the code that explores scenarios and builds diagnostics is imported on first use.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from cfnlint_asg.check.catalogue import load_rule, rule_index
from cfnlint_asg.check.crash_isolation import reporting_crash
from cfnlint_asg.check.rule_keyword_prefilter import RuleKeywordPrefilter
from cfnlint_asg.cloudformation.input_read_log import DECIDES, MISSING_ENTRY, VALUE, Read
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.rules import Rule

if TYPE_CHECKING:
    from cfnlint_asg.check.diagnostic import Diagnostic
    from cfnlint_asg.check.undeployable_resources import UndeployableResourceReason


class RuleRunner:
    def __init__(self, stack: Stack, blames: bool = True) -> None:
        """With `blames`, a fault caused by a value from the parent stack is reported in the parent."""
        self.stack = stack
        self._blames = blames and stack.nest is not None
        self._reopened: dict[tuple[Stack, tuple[str, ...]], RuleRunner] = {}
        self.session = stack.open_session()
        self.partly_explored: dict[str, list[str]] = {}
        """For each resource, the rules that reached the limit on scenarios."""
        self.crashes: dict[tuple[str, str], str] = {}
        """The description of each crash, by the rule's id and the resource."""
        self._obstacles: dict[str, UndeployableResourceReason | None] = {}
        self._results: dict[tuple[str, bool], list[Diagnostic]] = {}

    @cached_property
    def _contents(self) -> RuleKeywordPrefilter:
        return RuleKeywordPrefilter(self.stack)

    def lint_if_applicable(self, rule_id: str, wants_advice: bool = True) -> "list[Diagnostic]":
        """Run a rule if the stack meets its `needs`. Otherwise the rule is not even imported."""
        is_concerned = rule_index()[rule_id].applies_to(self._contents)
        return self.lint(load_rule(rule_id), wants_advice) if is_concerned else []

    def lint(self, rule: Rule, wants_advice: bool = True) -> "list[Diagnostic]":
        """Run a rule on each resource of its type, in every scenario that can change its result.

        Without `wants_advice`, the findings that a warning rule reports as advice may be left out, which
        saves time.
        """
        skips_less_severe = rule.has_less_severe_cases and not (rule.warning_id or wants_advice)
        if (key := (rule.id, skips_less_severe)) not in self._results:
            template = self.stack.written.template  # copied resources are checked in their own stacks
            kinds = () if template.macros else rule.subjects  # a macro may rewrite anything
            self._results[key] = [
                diagnostic
                for kind in kinds
                for name in template.of_type(kind.TYPE)
                for diagnostic in self._lint_resource(rule, kind, name, skips_less_severe)
            ]
        return self._results[key]

    def may_create(self, name: str) -> bool:
        if "Condition" not in self.stack.template.resources[name]:
            return True
        from cfnlint_asg.check.undeployable_resources import runs_that_may_create

        return bool(self.session.cached(runs_that_may_create, self.session, name))

    def obstacle_for(self, name: str) -> "UndeployableResourceReason | None":
        """Return the reason why no deployment that has this resource can be found, if there is one."""
        if name not in self._obstacles:
            template = self.stack.template
            if not template.body.get("Rules") and "Condition" not in template.resources[name]:
                return None
            from cfnlint_asg.check.undeployable_resources import obstacle_for

            self._obstacles[name] = obstacle_for(self.stack, self.session, name)
        return self._obstacles[name]

    def parameters_needed_for(self, found: "Diagnostic", names: Collection[str]) -> list[str]:
        """Return those of these parameters whose values the rule must know in order to find the fault."""
        rule, name = load_rule(found.rule_id), found.logical_id
        kind = rule.subject_for(self.stack.template.type_of(name))

        def holds_without(*hidden: str) -> bool:
            scenario = self.session.scenario(found.tried.affected[0], frozenset(hidden))
            places = ((one.at.path, one.text_line) for one in rule.check(scenario.view(kind, name)))
            return (found.path, found.text_line) in places

        with self.recording_crash(rule, name):
            if names and not holds_without(*names) and holds_without():
                return [one for one in names if not holds_without(one)]
        return []

    def recording_crash(self, rule: Rule, name: str) -> AbstractContextManager[None]:
        """Record a crash of the rule on this resource in `crashes`, and do not raise it."""
        return reporting_crash(partial(self.crashes.setdefault, (rule.id, name)))

    def _lint_resource(self, rule: Rule, kind: Any, name: str, skips_less_severe: bool) -> "list[Diagnostic]":
        found: list[Diagnostic] = []
        with self.recording_crash(rule, name):
            found += self._check_scenarios(rule, kind, name, skips_less_severe)
            if not found and self.obstacle_for(name):
                found += self._in_any_deployment(rule, kind, name, skips_less_severe)
            return [self._blamed(rule, one) for one in found] if self._blames else found
        return []

    def _blamed(self, rule: Rule, found: "Diagnostic") -> "Diagnostic":
        from cfnlint_asg.check.diagnostic_builder import relocate_finding
        from cfnlint_asg.check.parent_parameter_causing_finding import find_passed_value

        def relint(member: Stack, names: tuple[str, ...]) -> "list[Diagnostic]":
            if (member, names) not in self._reopened:
                self._reopened[member, names] = RuleRunner(self.stack.reopened(member, names), blames=False)
                self._reopened[member, names].crashes = self.crashes
            return self._reopened[member, names].lint(rule)

        site = find_passed_value(self.stack.written, found, relint)
        found = replace(found, passed_at=site)
        return relocate_finding(site, found) if site and found.site.stack is self.stack.written else found

    def apply(self, rule: Rule, subject: object, name: str) -> "Iterator[Diagnostic]":
        """Run a rule once, on a subject whose scenario the caller has chosen."""
        from cfnlint_asg.check.diagnostic_builder import build_diagnostics
        from cfnlint_asg.check.findings_across_scenarios import summarise_once

        summaries = []
        if isinstance(subject, rule.subjects):
            with self.recording_crash(rule, name):
                summaries = summarise_once(rule.check(subject))
        return build_diagnostics(self.stack, rule, name, summaries)

    def _check_scenarios(
        self, rule: Rule, kind: Any, name: str, skips_less_severe: bool
    ) -> "Iterable[Diagnostic]":
        # Most rules find nothing and read no input that could have another value, which one run shows.
        self.session.read_log.reads = []
        has_finding = next(rule.check(self.session.scenario().view(kind, name)), None) is not None
        reads = self.session.read_log.reads
        if not has_finding and not (reads and self._may_differ_elsewhere(name, reads)):
            return ()

        from cfnlint_asg.check.diagnostic_builder import build_diagnostics
        from cfnlint_asg.check.findings_across_scenarios import CrossScenarioRuleRunner

        summariser = CrossScenarioRuleRunner(self.session, skips_less_severe)
        summaries = summariser.summarise(rule, kind, name, None if has_finding else reads)
        if not summariser.is_complete:
            self.partly_explored.setdefault(name, []).append(rule.id)
        return build_diagnostics(self.stack, rule, name, summaries) if summaries else ()

    def _may_differ_elsewhere(self, name: str, reads: list[Read]) -> bool:
        """Return whether a run that made these reads may have another result in another scenario."""
        uses = {how for how, _ in reads}
        # The resource's own condition may vary a parameter that the rule reads as a number.
        is_conditional = "Condition" in self.stack.template.resources[name]
        return DECIDES in uses or MISSING_ENTRY in reads or (VALUE in uses and is_conditional)

    def _in_any_deployment(
        self, rule: Rule, kind: Any, name: str, skips_less_severe: bool
    ) -> "Iterator[Diagnostic]":
        from cfnlint_asg.check.diagnostic_builder import build_diagnostics
        from cfnlint_asg.check.undeployable_resources import UndeployableResourceChecker

        deployment = self.session.cached(UndeployableResourceChecker, self.stack, self.session, name)
        summaries = deployment.certain_faults(rule, kind, skips_less_severe)
        return build_diagnostics(deployment.stack, rule, name, summaries)
