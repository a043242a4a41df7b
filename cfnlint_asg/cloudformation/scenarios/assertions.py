"""The template's `Rules` section, which forbids some combinations of inputs."""

from typing import Any

from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.cloudformation.trail import DECIDES
from cfnlint_asg.cloudformation.values.inputs import Choices
from cfnlint_asg.cloudformation.values.template import Template

_MAX_STEPS = 500


def permits(session: Session, fixed: Choices) -> bool:
    """Whether the other inputs can be chosen so that no assertion fails. False if the search gives up."""
    assertions = session.cached(_assertions, session.template)
    pending = [fixed]
    for _ in range(_MAX_STEPS):
        if not pending:
            break
        choices = pending.pop()
        failures = [names for node in assertions if (names := _blame(session, choices, node)) is not None]
        if not failures:
            return True
        scenario = session.scenario(choices)
        kept = dict(choices)
        for name in min(failures, key=len):
            usual = scenario.option(name)
            pending += ({**kept, name: option} for option in session.options(name) if option != usual)
            kept[name] = usual
    return False


def _blame(session: Session, choices: Choices, assertion: Any) -> list[str] | None:
    """The open inputs that a failing assertion read, or None if it does not fail."""
    start = len(session.trail.reads)
    with session.trail.unrecorded():
        fails = session.scenario(choices).test(assertion) is False
        reads = session.trail.since(start)
    return [name for how, name in reads if how == DECIDES and name not in choices] if fails else None


def _assertions(template: Template) -> list[Any]:
    found = []
    for rule in map(as_dict, as_dict(template.body.get("Rules")).values()):
        listed = rule.get("Assertions")
        for entry in listed if isinstance(listed, list) else []:
            skipped = {"Fn::Not": [rule.get("RuleCondition", True)]}
            found.append({"Fn::Or": [skipped, as_dict(entry).get("Assert")]})
    return found
