"""Checks a resource that no deployable scenario is found for, and reports only its certain faults."""

from dataclasses import replace
from typing import Any, NamedTuple

from cfnlint_asg.check.findings_across_scenarios import CrossScenarioRuleRunner, FindingMergedOverScenarios
from cfnlint_asg.cloudformation.raw_template_inspection import Path, key_path, names_in, value_at
from cfnlint_asg.cloudformation.scenarios.constraint_solver import InputConstraintSolver, permits, rules_of
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.scenarios.input_combination_search import (
    ExploredScenarioResults,
    SingleScenarioResult,
)
from cfnlint_asg.cloudformation.scenarios.input_constraints import (
    MappingEntryExistsConstraint,
    assertions,
    required_entries,
)
from cfnlint_asg.cloudformation.scenarios.inputs_and_values_to_try import ScenarioSpace
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.rules import Rule


class UndeployableResourceReason(NamedTuple):
    """The reason why no deployable scenario has the resource."""

    assertion: Path | None = None
    """An assertion that rejects the stack. None means that the resource's condition cannot be evaluated."""


def runs_that_may_create(
    session: StackEvaluationSession, name: str
) -> list[SingleScenarioResult[bool | None]]:
    """Return the runs in which the resource's condition is true or cannot be evaluated."""
    space = session.cached(ScenarioSpace, session)
    exploration = ExploredScenarioResults(space, lambda choices: session.scenario(choices).exists(name))
    return [run for run in exploration.runs if run.is_in_space and run.result is not False]


def obstacle_for(
    stack: Stack, session: StackEvaluationSession, name: str
) -> UndeployableResourceReason | None:
    """A condition that is always false is not an obstacle, because there is then nothing to examine."""
    possible = session.cached(runs_that_may_create, session, name)
    if not possible:
        return None
    if permits(session, {}) is False:
        return _failed_assertion(session, {})
    permitted = [run for run in possible if permits(session, run.decided) is not False]
    if not permitted and "Condition" not in stack.written.template.resources[name]:
        return _failed_assertion(session, possible[0].decided)  # of a nested stack that has a condition
    deployable = [run for run in permitted if not run.has_failed_lookup] or permitted
    return UndeployableResourceReason() if any(run.result is None for run in deployable) else None


def _failed_assertion(session: StackEvaluationSession, choices: Choices) -> UndeployableResourceReason:
    assertion, _ = next(rules_of(session).failures(choices))
    return UndeployableResourceReason(assertion.path)


def may_be_undecided(session: StackEvaluationSession, condition: str) -> bool:
    """Return whether there is a scenario in which the condition cannot be evaluated."""
    space = session.cached(ScenarioSpace, session)
    exploration = ExploredScenarioResults(
        space, lambda choices: session.scenario(choices).condition(condition)
    )
    return any(run.is_in_space and run.result is None for run in exploration.runs)


def failing_lookups(session: StackEvaluationSession, name: str) -> list[Path] | None:
    """Return None unless a mapping lookup fails in every permitted deployment that has the resource.

    Otherwise return the lookups that fail with the default values. There are none if only the `Rules` reject
    the default values.
    """
    constraints = session.cached(InputConstraintSolver, session, assertions, required_entries)
    possible = [run.decided for run in session.cached(runs_that_may_create, session, name)]
    if any(constraints.allows(choices) is not False for choices in possible):
        return None
    permitted = next((choices for choices in possible if permits(session, choices) is not False), None)
    if permitted is None:
        return None
    return [
        one.path
        for one, _ in constraints.failures(permitted)
        if isinstance(one, MappingEntryExistsConstraint)
    ]


class UndeployableResourceChecker:
    """Checks a resource as if it were created, in a root stack with no given values, region or `Rules`.

    A value that a parent passes to a nested stack still counts, unless the nested stack rejects that value.
    It is unknown which of these deployments are real, so only a fault that all of them have is certain.
    """

    def __init__(self, stack: Stack, session: StackEvaluationSession, name: str) -> None:
        self.stack = _without_rejected_values(stack, session, name)
        self._name, template = name, self.stack.template
        resource = dict(template.resources[name])
        condition = resource.pop("Condition", None)
        template = replace(
            template,
            body={**template.body, "Rules": {}},
            resources={**template.resources, name: resource},
            conditions={**template.conditions, **({condition: True} if isinstance(condition, str) else {})},
        )
        supplied = self.stack.supplied
        passed = {key: supplied[key] for key in supplied if self.stack.site(("Parameters", key)).stack.nest}
        self._session = StackEvaluationSession(template, passed)

    def certain_faults(
        self, rule: Rule, kind: Any, skips_less_severe: bool
    ) -> list[FindingMergedOverScenarios]:
        summariser = CrossScenarioRuleRunner(self._session, skips_less_severe)
        summaries = summariser.summarise(rule, kind, self._name)
        faults = [one for one in summaries if summariser.is_complete and not one.claim.defaults]
        return [
            FindingMergedOverScenarios(one.place, one.claim, one.extent)
            for one in faults
            if _holds_in_every_scenario(one, faults)
        ]


def _holds_in_every_scenario(
    fault: FindingMergedOverScenarios, faults: list[FindingMergedOverScenarios]
) -> bool:
    """Return whether each scenario has the fault, here or in another `Fn::If` branch of the same setting."""
    (path, _), claim = fault.place, fault.claim
    affected = {
        frozenset(scenario.items())
        for other in faults
        if other.place[0] != path and key_path(other.place[0]) == key_path(path)
        if other.claim.is_less_severe == claim.is_less_severe
        for scenario in other.tried.affected
    }
    return all(frozenset(scenario.items()) in affected for scenario in fault.tried.unaffected)


def _without_rejected_values(stack: Stack, session: StackEvaluationSession, name: str) -> Stack:
    """Return the stack without the values of the nested stack parameters that a failing assertion reads."""
    possible = session.cached(runs_that_may_create, session, name)
    failed = (one.path for run in possible for one, _ in rules_of(session).failures(run.decided))
    for owner, path in dict.fromkeys(map(stack.site, failed)):
        if owner.nest:
            body = owner.template.body
            if path[0] == "Parameters":
                names = {str(path[1])}
            else:
                names = names_in([value_at(body, path), body["Rules"][path[1]].get("RuleCondition")])
            stack = stack.reopened(owner, names)
    return stack
