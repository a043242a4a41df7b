"""Converts the value that a parent passes into the value that the nested stack's parameter has."""

from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import (
    PARAMETER_COMMA,
    InlinedCrossStackExpression,
    RepeatedKeyValues,
    as_dict,
    function_of,
    if_arguments,
    is_list_of,
    is_no_value,
    text_of,
)
from cfnlint_asg.cloudformation.values.deployment_inputs import ParameterOrPseudoParameter, is_no_echo
from cfnlint_asg.deployment.stack import Stack


def with_default(node: Any, default: str | None) -> Any:
    """Replace `AWS::NoValue` in a passed expression with the parameter's default."""
    if branches := if_arguments(node):
        return {"Fn::If": [branches[0], *(with_default(branch, default) for branch in branches[1:])]}
    return default if is_no_value(node) and default is not None else node


def declaration_for(declaration: Any, keeps_limits: bool = False) -> Any:
    """Return the declaration to use in the linked template for a nested stack's parameter.

    It has no default. The parameter's constraints are kept only with `keeps_limits`.
    """
    if not isinstance(declaration, dict) or isinstance(declaration, RepeatedKeyValues):
        return declaration
    if keeps_limits:
        return {key: node for key, node in declaration.items() if key != "Default"}
    declared = ParameterOrPseudoParameter("", declaration)
    kind = declared.type if declared.from_ssm else "CommaDelimitedList" if declared.is_list else "String"
    return {"Type": kind, "NoEcho": declared.secret}


def is_limited_by_assertion(declaration: Any) -> bool:
    """Return whether linking turns the `AllowedValues` of a nested stack's parameter into an assertion."""
    fields = as_dict(declaration)
    is_plain = fields.get("Type") in ("String", "Number") and not is_no_echo(fields)
    return is_plain and isinstance(fields.get("AllowedValues"), list)


def allowed_values_rule(stack: Stack, name: str, passed: Any) -> dict[str, Any] | None:
    """Return a rule that asserts the `AllowedValues` of a nested stack's parameter.

    Return None if no assertion applies, or if the passed value is certainly allowed.
    """
    declaration = as_dict(stack.template.parameters[name])
    listed = declaration.get("AllowedValues")
    if not (stack.nest and is_limited_by_assertion(declaration) and isinstance(listed, list)):
        return None
    source = as_dict(stack.nest.parent.template.parameters.get(text_of(as_dict(passed).get("Ref"))))
    possible, allowed = source.get("AllowedValues", [passed]), [*map(text_of, listed)]
    if isinstance(possible, list) and all(text_of(value) in allowed for value in possible):
        return None
    return {"Assertions": [{"Assert": {"Fn::Contains": [allowed, {"Ref": name}]}}]}


def as_parameter(text: Any, declaration: Any, conceal: bool) -> Any:
    """Convert a passed string to the type of the parameter. With `conceal`, mark it as secret."""
    declared = ParameterOrPseudoParameter("", as_dict(declaration))
    if conceal:
        text = {InlinedCrossStackExpression.CONCEALED: text}
    if declared.from_ssm:
        text = {"Fn::Sub": ["{{resolve:ssm:${name}}}", {"name": text}]}
    return _as_list(text) if declared.is_list else text


def _as_list(text: Any) -> Any:
    """Split a passed string into a list.

    A list that is joined only to be passed is kept as that list, so that both stacks test the same value.
    """
    if not isinstance(text, InlinedCrossStackExpression) and (branches := if_arguments(text)):
        return {"Fn::If": [branches[0], *map(_as_list, branches[1:])]}
    function, argument = function_of(text)
    is_joined = function == "Fn::Join" and is_list_of(argument, 2) and argument[0] == ","
    if (
        is_joined
        and _survives_join_and_split(argument[1])
        and not isinstance(text, InlinedCrossStackExpression)
    ):
        return argument[1]
    return {"Fn::Split": [PARAMETER_COMMA, text]}


def _survives_join_and_split(node: Any) -> bool:
    """Return whether joining a list and splitting the result certainly gives the same list."""
    function, argument = function_of(node)
    if function == "Fn::Split":
        return is_list_of(argument, 2) and argument[0] is PARAMETER_COMMA
    return function == "Ref"
