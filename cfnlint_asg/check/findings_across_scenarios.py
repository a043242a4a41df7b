"""Runs a rule in every scenario that can change its result, and combines the findings at each place."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cfnlint_asg.check.diagnostic import FindingApplicability, ScenariosTriedForFinding
from cfnlint_asg.check.fix_side_effect_detection import is_line_shared
from cfnlint_asg.check.optional_parameter_conflicts import ScenarioResult, drop_optional_parameter_conflicts
from cfnlint_asg.check.single_scenario_rule_run import Place, SingleScenarioFinding, SingleScenarioRuleRun
from cfnlint_asg.cloudformation.input_read_log import Read
from cfnlint_asg.cloudformation.raw_template_inspection import key_path
from cfnlint_asg.cloudformation.scenarios.constraint_solver import permits
from cfnlint_asg.cloudformation.scenarios.equivalent_input_values import DeduplicatedScenarioSpace
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.scenarios.input_combination_search import (
    ExploredScenarioResults,
    SingleScenarioResult,
)
from cfnlint_asg.cloudformation.scenarios.inputs_and_values_to_try import ScenarioSpace
from cfnlint_asg.cloudformation.scenarios.scenario_descriptions import ScenarioDescription, describe_scenarios
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices
from cfnlint_asg.rules import Findings, Rule

_Claims = dict[Place, SingleScenarioFinding]


class FindingMergedOverScenarios(NamedTuple):
    """A rule's findings at one place, combined over all scenarios."""

    place: Place
    claim: SingleScenarioFinding
    extent: FindingApplicability = FindingApplicability()
    scenarios: tuple[Choices, ...] = ({},)
    tried: ScenariosTriedForFinding = ScenariosTriedForFinding()


class CrossScenarioRuleRunner:
    """Explores one rule on one resource."""

    def __init__(self, session: StackEvaluationSession, skips_less_severe: bool) -> None:
        self._session = session
        self._space = session.cached(ScenarioSpace, session)
        self._skips_less_severe = skips_less_severe
        self.is_complete = True
        """False if the limit on scenarios was reached."""

    def summarise(
        self, rule: Rule, kind: Any, name: str, clean_reads: list[Read] | None = None
    ) -> list[FindingMergedOverScenarios]:
        """Pass `clean_reads` if the rule has already run with the default inputs and found nothing."""

        def judge(choices: Choices) -> _Claims | None:
            if not self._session.scenario(choices).exists(name):
                return None
            if not choices and clean_reads is not None:
                self._session.read_log.reads += clean_reads
                return {}
            return SingleScenarioRuleRun(rule, self._session, kind, name, choices).judge()

        runs = self._explore(judge)
        judged = [(inputs, found) for inputs, found in runs if found is not None]
        not_created = [inputs for inputs, found in runs if found is None]
        summaries = []
        for place in dict.fromkeys(place for _, found in judged for place in found):
            cases = [(inputs, found.get(place)) for inputs, found in judged]
            if rule.warning_id:
                cases = drop_optional_parameter_conflicts(self._session, cases)
            if any(claim for _, claim in cases):
                summaries.append(self._summary(rule, place, cases, not_created))
        if not rule.warning_id:
            return summaries
        # A setting with an error in one branch needs no warning about another.
        certain = {
            key_path(one.place[0])
            for one in summaries
            if not (one.claim.defaults or one.claim.is_less_severe)
        }
        return [one for one in summaries if not one.claim.defaults or key_path(one.place[0]) not in certain]

    def _explore(self, judge: Callable[[Choices], _Claims | None]) -> list[tuple[Choices, _Claims | None]]:
        """Return the findings of each deployable scenario, or an empty list if no scenario has a finding.

        A scenario that does not create the resource has None in place of its findings.
        """
        results: dict[Any, Any] = {}

        def judge_once(choices: Choices) -> _Claims | None:
            return self._session.read_log.remember(results, frozenset(choices.items()), judge, choices)

        merged = DeduplicatedScenarioSpace(self._space, on_demand=True)
        exploration = merged.explore(judge_once)
        if not any(map(self._has_claim, exploration.runs)):
            self.is_complete = exploration.is_complete
            return []
        # If every scenario fails on a lookup in `Mappings`, the rule treats the entry as unknown.
        needs_entries = not exploration.always_fails_lookup()
        # A finding names each value for which it holds, so all values are tried unless there are too many.
        unmerged = (
            ExploredScenarioResults(self._space, judge_once) if merged.has_merged_values else exploration
        )
        if tried_all_values := unmerged.is_complete:
            exploration = unmerged
        runs = exploration.deployable_runs(needs_entries)
        answers = [self._permissions(run) for run in runs]
        self.is_complete = exploration.is_complete and not any(None in one.values() for one in answers)
        return [
            (inputs, run.result and {place: claim for place, claim in run.result.items() if permitted[place]})
            for run, permitted in zip(runs, answers, strict=True)
            for inputs in ([run.decided] if tried_all_values else merged.equivalent_choices(run.decided))
        ]

    def _has_claim(self, run: SingleScenarioResult[_Claims | None]) -> bool:
        return any(
            not (self._skips_less_severe and claim.is_less_severe) for claim in (run.result or {}).values()
        )

    def _permissions(self, run: SingleScenarioResult[_Claims | None]) -> dict[Place, bool | None]:
        """Return whether the template's `Rules` permit the defaults that each finding depends on."""
        scenario = self._session.scenario(run.choices)
        return {
            place: permits(
                self._session, {name: scenario.option(name) for name in claim.defaults} | run.decided
            )
            for place, claim in (run.result or {}).items()
        }

    def _summary(
        self, rule: Rule, place: Place, cases: list[ScenarioResult], not_created: list[Choices]
    ) -> FindingMergedOverScenarios:
        """Choose the most severe finding, and describe the scenarios in which it holds."""
        chosen = min(
            (claim for _, claim in cases if claim),
            key=lambda claim: (claim.is_less_severe, bool(claim.defaults)),
        )
        same = [inputs for inputs, claim in cases if claim and claim.reads_as(chosen)]
        similar = [inputs for inputs, claim in cases if claim and not claim.reads_as(chosen)]
        clean = [inputs for inputs, claim in cases if not claim]
        likewise = None
        if similar:
            likewise = (
                describe_scenarios(self._space, similar, same + clean) if clean else ScenarioDescription()
            )
        extent = FindingApplicability(
            chosen.defaults, describe_scenarios(self._space, same, similar + clean), likewise
        )
        if rule.fix_removes_setting:
            extent = extent._replace(
                is_line_shared=is_line_shared(self._session, place[0], chosen.defaults, clean)
            )
        level = is_lowered(rule, chosen)
        lower = [inputs for inputs, claim in cases if claim and is_lowered(rule, claim) != level]
        affected = [(inputs, claim) for inputs, claim in cases if claim and is_lowered(rule, claim) == level]
        tried = ScenariosTriedForFinding(
            tuple(inputs for inputs, _ in affected), (*clean, *lower, *not_created)
        )
        items = sorted({item for _, claim in affected for item in claim.items})
        return FindingMergedOverScenarios(
            place, chosen._replace(items=tuple(items)), extent, (*same, *similar), tried
        )


def is_lowered(rule: Rule, claim: SingleScenarioFinding) -> bool:
    """Return whether the finding is reported one severity below that of its rule."""
    return claim.is_less_severe or bool(claim.defaults and rule.warning_id)


def summarise_once(findings: Findings) -> list[FindingMergedOverScenarios]:
    """Summarise the findings of a rule that has run in one scenario of the caller's choice."""
    return [
        FindingMergedOverScenarios(
            (found.at.path, found.text_line),
            SingleScenarioFinding(
                found.problem, found.fix, found.about_shape, is_less_severe=found.is_less_severe
            ),
        )
        for found in findings
    ]
