"""Finds the parameters behind optional settings, as in `!If [HasRole, !Ref Role, !Ref AWS::NoValue]`."""

from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import function_of, if_arguments, names_in
from cfnlint_asg.cloudformation.values.parsed_template import Template


def optional_parameters(template: Template, node: Any) -> set[str]:
    """Return the parameters that both decide an `Fn::If` and give its value."""
    if not (arguments := if_arguments(node)):
        return set()
    condition, *branches = arguments
    values = [branch for branch in branches if isinstance(branch, list) or function_of(branch)[0]]
    return names_in(template.conditions.get(condition)) & names_in(values) & template.parameters.keys()
