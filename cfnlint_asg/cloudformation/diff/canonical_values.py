"""What an unknown stands for, in a form that is the same in two versions however each spells it."""

import re
from dataclasses import dataclass

from cfnlint_asg.cloudformation.values.inputs import Input
from cfnlint_asg.cloudformation.values.unknowns import (
    Collection,
    Computed,
    DynamicReference,
    Identity,
    PartialText,
    Reference,
    Unknown,
    Unreadable,
)
from cfnlint_asg.cloudformation.values.value import Context, Value

_SSM_REFERENCE = re.compile(r"\{\{resolve:ssm:([^{}]+)\}\}")
_EMPTY_SEGMENTS = re.compile(r"(\{\{resolve:[^{}]*?):+\}\}")


@dataclass(eq=False, repr=False)
class StoredValue(Unknown):
    """What a Systems Manager parameter holds."""

    path: str


@dataclass(eq=False, repr=False)
class _InputValue(Unknown):
    name: str
    is_looked_up: bool


def meaning_of(value: Value) -> str | Identity:
    return _meaning(value.identity, value.scenario)


def is_readable(meaning: str | Identity) -> bool:
    return isinstance(meaning, str) or (
        not isinstance(meaning, Unreadable) and all(map(is_readable, meaning.parts))
    )


def _meaning(identity: str | Identity, scenario: Context) -> str | Identity:
    if isinstance(identity, str):
        return identity
    if isinstance(identity, Reference):
        declared = (
            None if identity.name in scenario.template.resources else scenario.inputs.get(identity.name)
        )
        return _of_input(declared, identity.name in scenario.hidden) if declared else identity
    if isinstance(identity, DynamicReference):
        stored = _SSM_REFERENCE.fullmatch(identity.text)
        return (
            StoredValue(stored[1])
            if stored
            else DynamicReference(_EMPTY_SEGMENTS.sub(r"\1}}", identity.text))
        )
    parts = tuple(_meaning(part, scenario) for part in identity.parts)
    if isinstance(identity, Computed):
        return _undone_split(parts) if identity.function == "Fn::Join" else Computed(identity.function, parts)
    if isinstance(identity, PartialText):
        return Computed("text", parts)
    return Collection(parts, identity.keys) if isinstance(identity, Collection) else identity


def _of_input(declared: Input, is_overridden: bool) -> Identity:
    """A list parameter is its text, split at the commas."""
    path = None if is_overridden else declared.ssm_name
    text = StoredValue(path) if path else _InputValue(declared.name, declared.from_ssm)
    return Computed("Fn::Split", (",", text)) if declared.is_list else text


def _undone_split(arguments: tuple[str | Identity, ...]) -> str | Identity:
    delimiter, whole = arguments
    if isinstance(whole, Computed) and (whole.function, whole.arguments[0]) == ("Fn::Split", delimiter):
        return whole.arguments[1]
    return Computed("Fn::Join", arguments)
