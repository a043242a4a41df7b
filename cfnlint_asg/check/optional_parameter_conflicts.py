"""Drops errors that occur only if the deployer fills in two optional parameters that conflict.

Such an error is a mistake of the person who deploys the template, not a fault in the template.
"""

from cfnlint_asg.check.single_scenario_rule_run import SingleScenarioFinding
from cfnlint_asg.cloudformation.raw_template_inspection import functions_in, if_arguments, is_no_value
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices
from cfnlint_asg.cloudformation.values.optional_parameters import optional_parameters
from cfnlint_asg.cloudformation.values.parsed_template import Template

ScenarioResult = tuple[Choices, SingleScenarioFinding | None]
"""A scenario, and what a rule reported in it."""


def drop_optional_parameter_conflicts(
    session: StackEvaluationSession, cases: list[ScenarioResult]
) -> list[ScenarioResult]:
    """Drop each error that a change to either of two optional parameters would avoid.

    If those parameters are at their default values, keep the error as a warning.
    """
    clean = [inputs for inputs, claim in cases if not claim]
    kept: list[ScenarioResult] = []
    for inputs, claim in cases:
        names = _parameters_that_avoid_fault(session, inputs, clean) if claim and not claim.defaults else []
        if not claim or len(names) < 2:
            kept.append((inputs, claim))
        elif all(_is_default(session, name, inputs) for name in names):
            kept.append((inputs, claim._replace(defaults=tuple(names))))
        else:
            kept.append((inputs, None))
    return kept


def _parameters_that_avoid_fault(
    session: StackEvaluationSession, inputs: Choices, clean: list[Choices]
) -> list[str]:
    """Return each optional parameter that, if it alone is changed, gives a scenario without the fault."""
    if (
        len(inputs) < 2
        or len(optional := session.cached(_optional_settings, session.template) & inputs.keys()) < 2
    ):
        return []
    changes = ([name for name in inputs if other.get(name, inputs[name]) != inputs[name]] for other in clean)
    return sorted(optional & {changed[0] for changed in changes if len(changed) == 1})


def _is_default(session: StackEvaluationSession, name: str, inputs: Choices) -> bool:
    declared = session.inputs.get(name)
    return declared is not None and declared.default == inputs[name]


def _optional_settings(template: Template) -> set[str]:
    """Return the optional parameters that decide whether a setting is present or `AWS::NoValue`."""
    calls = ({function: argument} for function, argument in functions_in(template.body.get("Resources")))
    optional_calls = (call for call in calls if any(map(is_no_value, (if_arguments(call) or [])[1:])))
    return {name for call in optional_calls for name in optional_parameters(template, call)}
