"""Settings that a template hands to its deployer: `!If [HasRole, !Ref Role, !Ref AWS::NoValue]`.

Filling in two of them so that they do not go together is no fault of the template.
"""

from cfnlint_asg.check.twins import Verdict
from cfnlint_asg.cloudformation.syntax import function_of, functions_in, if_arguments, is_no_value, names_in
from cfnlint_asg.cloudformation.values.inputs import Choices
from cfnlint_asg.cloudformation.values.template import Template

Case = tuple[Choices, Verdict | None]


def without_deployers_mistakes(template: Template, cases: list[Case]) -> list[Case]:
    """Drop an error that either of two optional settings would cure. At their defaults it becomes a twin."""
    clean = [inputs for inputs, verdict in cases if not verdict]
    kept: list[Case] = []
    for inputs, verdict in cases:
        cures = _cures(template, inputs, clean) if verdict and not verdict.defaults else []
        if not verdict or len(cures) < 2:
            kept.append((inputs, verdict))
        elif all(_is_default(template, name, inputs) for name in cures):
            kept.append((inputs, verdict._replace(defaults=tuple(cures))))
        else:
            kept.append((inputs, None))
    return kept


def _cures(template: Template, inputs: Choices, clean: list[Choices]) -> list[str]:
    """The optional settings of which each, changed alone, leads to a clean scenario."""
    if len(inputs) < 2 or len(optional := template.fact(_optional_parameters) & inputs.keys()) < 2:
        return []
    changes = ([name for name in inputs if other.get(name, inputs[name]) != inputs[name]] for other in clean)
    return sorted(optional & {changed[0] for changed in changes if len(changed) == 1})


def _is_default(template: Template, name: str, inputs: Choices) -> bool:
    declared = template.input(name)
    return declared is not None and declared.default == inputs[name]


def _optional_parameters(template: Template) -> set[str]:
    """Those that give a setting its value and decide whether it is there. A switch for a block is none."""
    names: set[str] = set()
    for function, argument in functions_in(template.body.get("Resources")):
        if if_arguments({function: argument}) and any(map(is_no_value, argument[1:])):
            condition, *branches = argument
            values = [branch for branch in branches if isinstance(branch, list) or function_of(branch)[0]]
            names |= names_in(template.conditions.get(condition)) & names_in(values)
    return names & template.parameters.keys()
