"""Converts unknown values to a canonical form, so that two spellings of the same value compare equal.

For example, an SSM-typed parameter and a `{{resolve:ssm:...}}` reference to the same path are equal.
"""

import re
from dataclasses import dataclass

from cfnlint_asg.cloudformation.values.deployment_inputs import ParameterOrPseudoParameter
from cfnlint_asg.cloudformation.values.evaluated_value import EvaluationContext, Value
from cfnlint_asg.cloudformation.values.unknown_values import (
    DynamicReference,
    HashableCollectionKey,
    HashableValueKey,
    MalformedOrMacroValue,
    PartlyKnownText,
    UnknownFunctionResult,
    UnknownValue,
    UnresolvedRef,
)

_SSM_REFERENCE = re.compile(r"\{\{resolve:ssm:([^{}]+)\}\}")
_EMPTY_SEGMENTS = re.compile(r"(\{\{resolve:[^{}]*?):+\}\}")


@dataclass(eq=False, repr=False)
class SsmParameterValue(UnknownValue):
    """The unknown value of a parameter in SSM Parameter Store."""

    path: str


@dataclass(eq=False, repr=False)
class _TemplateParameterValue(UnknownValue):
    """The unknown value of a template parameter or pseudo parameter."""

    name: str
    is_looked_up: bool


def canonical_form(value: Value) -> str | HashableValueKey:
    return _canonical(value.identity, value.scenario)


def is_analyzable(identity: str | HashableValueKey) -> bool:
    """Return whether no part of the value is malformed or produced by a macro."""
    return isinstance(identity, str) or (
        not isinstance(identity, MalformedOrMacroValue) and all(map(is_analyzable, identity.parts))
    )


def _canonical(identity: str | HashableValueKey, scenario: EvaluationContext) -> str | HashableValueKey:
    if isinstance(identity, str):
        return identity
    if isinstance(identity, UnresolvedRef):
        declared = (
            None if identity.name in scenario.template.resources else scenario.inputs.get(identity.name)
        )
        return _canonical_input(declared, identity.name in scenario.hidden) if declared else identity
    if isinstance(identity, DynamicReference):
        ssm_reference = _SSM_REFERENCE.fullmatch(identity.text)
        return (
            SsmParameterValue(ssm_reference[1])
            if ssm_reference
            else DynamicReference(_EMPTY_SEGMENTS.sub(r"\1}}", identity.text))
        )
    parts = tuple(_canonical(part, scenario) for part in identity.parts)
    if isinstance(identity, UnknownFunctionResult):
        return (
            _canonical_join(parts)
            if identity.function == "Fn::Join"
            else UnknownFunctionResult(identity.function, parts)
        )
    if isinstance(identity, PartlyKnownText):
        return UnknownFunctionResult("text", parts)
    return (
        HashableCollectionKey(parts, identity.keys)
        if isinstance(identity, HashableCollectionKey)
        else identity
    )


def _canonical_input(declared: ParameterOrPseudoParameter, is_overridden: bool) -> HashableValueKey:
    """Return the canonical form of an input. A list parameter is its string value, split at the commas."""
    path = None if is_overridden else declared.ssm_name
    text = SsmParameterValue(path) if path else _TemplateParameterValue(declared.name, declared.from_ssm)
    return UnknownFunctionResult("Fn::Split", (",", text)) if declared.is_list else text


def _canonical_join(arguments: tuple[str | HashableValueKey, ...]) -> str | HashableValueKey:
    """Return the canonical form of `Fn::Join`, which cancels an `Fn::Split` with the same delimiter."""
    delimiter, whole = arguments
    if isinstance(whole, UnknownFunctionResult) and (whole.function, whole.arguments[0]) == (
        "Fn::Split",
        delimiter,
    ):
        return whole.arguments[1]
    return UnknownFunctionResult("Fn::Join", arguments)
