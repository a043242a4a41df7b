"""Filling in two optional settings so that they do not go together is no fault of the template."""

from cfnlint_asg.check.twins import Claim
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import functions_in, if_arguments, is_no_value
from cfnlint_asg.cloudformation.values.inputs import Choices
from cfnlint_asg.cloudformation.values.optional import optional_parameters
from cfnlint_asg.cloudformation.values.template import Template

Case = tuple[Choices, Claim | None]


def without_deployers_mistakes(session: Session, cases: list[Case]) -> list[Case]:
    """Drop an error that either of two optional settings would cure. At their defaults it becomes a twin."""
    clean = [inputs for inputs, claim in cases if not claim]
    kept: list[Case] = []
    for inputs, claim in cases:
        cures = _cures(session, inputs, clean) if claim and not claim.defaults else []
        if not claim or len(cures) < 2:
            kept.append((inputs, claim))
        elif all(_is_default(session, name, inputs) for name in cures):
            kept.append((inputs, claim._replace(defaults=tuple(cures))))
        else:
            kept.append((inputs, None))
    return kept


def _cures(session: Session, inputs: Choices, clean: list[Choices]) -> list[str]:
    """The optional settings of which each, changed alone, leads to a clean scenario."""
    if (
        len(inputs) < 2
        or len(optional := session.cached(_optional_settings, session.template) & inputs.keys()) < 2
    ):
        return []
    changes = ([name for name in inputs if other.get(name, inputs[name]) != inputs[name]] for other in clean)
    return sorted(optional & {changed[0] for changed in changes if len(changed) == 1})


def _is_default(session: Session, name: str, inputs: Choices) -> bool:
    declared = session.inputs.get(name)
    return declared is not None and declared.default == inputs[name]


def _optional_settings(template: Template) -> set[str]:
    """The optional parameters that decide whether a setting is there at all."""
    calls = ({function: argument} for function, argument in functions_in(template.body.get("Resources")))
    omissible = (call for call in calls if any(map(is_no_value, (if_arguments(call) or [])[1:])))
    return {name for call in omissible for name in optional_parameters(template, call)}
