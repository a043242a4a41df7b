"""What keeps the rules from finding a deployment that has a resource, and what they can report even so."""

from dataclasses import replace
from typing import Any, NamedTuple

from cfnlint_asg.check.summaries import Summariser, Summary
from cfnlint_asg.cloudformation.scenarios.explore import Exploration, Run
from cfnlint_asg.cloudformation.scenarios.feasibility import permits, rules_of
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.scenarios.space import Space
from cfnlint_asg.cloudformation.syntax import Path
from cfnlint_asg.cloudformation.values.inputs import Choices
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.rules import Rule


class DeploymentObstacle(NamedTuple):
    assertion: Path | None = None
    """One that refuses the stack. Without it, the resource's condition cannot be evaluated."""


def runs_that_may_create(session: Session, name: str) -> list[Run[bool | None]]:
    """Those in which the resource's condition is true, or cannot be evaluated."""
    space = session.cached(Space, session)
    exploration = Exploration(space, lambda choices: session.scenario(choices).exists(name))
    return [run for run in exploration.runs if run.is_in_space and run.result is not False]


def obstacle_for(stack: Stack, session: Session, name: str) -> DeploymentObstacle | None:
    """A condition that is simply false is no obstacle: there is nothing to examine."""
    possible = session.cached(runs_that_may_create, session, name)
    if not possible:
        return None
    if permits(session, {}) is False:
        return _refusal(session, {})
    permitted = [run for run in possible if permits(session, run.decided) is not False]
    if not permitted and "Condition" not in stack.written.template.resources[name]:
        return _refusal(session, possible[0].decided)  # of a nested stack that has a condition
    deployable = [run for run in permitted if not run.lacks_entry] or permitted
    return DeploymentObstacle() if any(run.result is None for run in deployable) else None


def _refusal(session: Session, choices: Choices) -> DeploymentObstacle:
    assertion, _ = next(rules_of(session).failures(choices))
    return DeploymentObstacle(assertion.path)


class AnyDeployment:
    """A resource that is taken to be created, in a stack with no given values, no region and no `Rules`.

    Nothing tells which of these deployments are real, so only a fault that all of them have is certain.
    """

    def __init__(self, stack: Stack, name: str) -> None:
        self.stack = stack.reopened(stack.written, stack.nest.passed) if stack.nest else stack
        self._name, template = name, self.stack.template
        resource = dict(template.resources[name])
        condition = resource.pop("Condition", None)
        template = replace(
            template,
            body={**template.body, "Rules": {}},
            resources={**template.resources, name: resource},
            conditions={**template.conditions, **({condition: True} if isinstance(condition, str) else {})},
        )
        self._session = Session(template)

    def certain_faults(self, rule: Rule, kind: Any, skips_milder: bool) -> list[Summary]:
        summariser = Summariser(self._session, skips_milder)
        summaries = summariser.summarise(rule, kind, self._name)
        return [
            Summary(one.place, one.claim, one.extent)
            for one in summaries
            if summariser.is_complete and not one.claim.defaults and not one.tried.spared
        ]
