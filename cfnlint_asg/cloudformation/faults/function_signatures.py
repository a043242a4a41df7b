"""What each intrinsic function takes, and what it gives."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.syntax import attribute_arguments, function_of, is_list_of, text_of

TEXT, LIST, MAP = "a single value", "a list", "a map"
# What a text preprocessor, such as cfoo, Jinja or ERB, replaces with a value of any form.
_PLACEHOLDER = re.compile(r"\$\(.+\)|\$\{.+\}|\{\{(?!resolve:).+\}\}|<%.+%>")


def form_of(node: Any) -> str | None:
    """`TEXT`, `LIST` or `MAP`. None for null, and for whatever can stand for several forms."""
    if isinstance(node, str):
        return None if _PLACEHOLDER.fullmatch(node) else TEXT
    if not isinstance(node, dict):
        return LIST if isinstance(node, list) else None if node is None else TEXT
    function = function_of(node)[0]
    if function is None:
        return None if any("::" in str(key) for key in node) else MAP
    return SIGNATURES[function].result if function in SIGNATURES else None


def _may_be(form: str, node: Any) -> bool:
    return node is not None and form_of(node) in (form, None)


def _takes(*forms: str) -> Callable[[Any], bool]:
    return lambda argument: is_list_of(argument, len(forms)) and all(map(_may_be, forms, argument))


def _is_text(argument: Any) -> bool:
    return _may_be(TEXT, argument)


def is_condition(node: Any) -> bool:
    """False for what is certainly neither true nor false."""
    form = form_of(node)
    if form == MAP:
        return "Condition" in node
    return form is None or (text_of(node) or "").lower() in ("true", "false")


def _takes_conditions(*lengths: int) -> Callable[[Any], bool]:
    return lambda argument: is_list_of(argument, *lengths) and all(map(is_condition, argument))


def _fits_sub(argument: Any) -> bool:
    if isinstance(argument, list):
        return (
            len(argument) in (1, 2)
            and _is_text(argument[0])
            and all(isinstance(one, dict) for one in argument[1:])
        )
    return _is_text(argument)


def _fits_attribute(argument: Any) -> bool:
    if isinstance(argument, list) and len(argument) == 1:
        argument = argument[0]
    return attribute_arguments(argument) is not None or (isinstance(argument, dict) and _is_text(argument))


def _fits_anything(argument: Any) -> bool:
    return True


class Signature(NamedTuple):
    fits: Callable[[Any], bool]
    """False only for an argument that is certainly refused."""
    arguments: str = ""
    """Completes "It takes ..."."""
    result: str | None = None
    needs_extensions: bool = False


_JUNCTION = Signature(_takes_conditions(*range(1, 11)), "a list of up to 10 conditions")
SIGNATURES = {
    "Ref": Signature(_is_text, "one name"),
    "Fn::And": _JUNCTION,
    "Fn::Base64": Signature(_is_text, "one string", TEXT),
    "Fn::Cidr": Signature(lambda one: is_list_of(one, 2, 3), "an address block, a count and a size", LIST),
    "Fn::Equals": Signature(lambda one: is_list_of(one, 2), "a list of two values"),
    "Fn::FindInMap": Signature(lambda one: is_list_of(one, 3, 4), "the name of a mapping and two keys"),
    "Fn::GetAZs": Signature(lambda one: not isinstance(one, list), "one region", LIST),
    "Fn::GetAtt": Signature(_fits_attribute, "a resource and an attribute"),
    "Fn::GetStackOutput": Signature(_fits_anything),
    "Fn::If": Signature(
        lambda one: is_list_of(one, 3) and _is_text(one[0]), "the name of a condition and two values"
    ),
    "Fn::ImportValue": Signature(_is_text, "one name", TEXT),
    "Fn::Join": Signature(_takes(TEXT, LIST), "a delimiter and a list", TEXT),
    "Fn::Length": Signature(_fits_anything, result=TEXT, needs_extensions=True),
    "Fn::Not": Signature(_takes_conditions(1), "a list of one condition"),
    "Fn::Or": _JUNCTION,
    "Fn::Select": Signature(_takes(TEXT, LIST), "an index and a list"),
    "Fn::Split": Signature(_takes(TEXT, TEXT), "a delimiter and a string", LIST),
    "Fn::Sub": Signature(_fits_sub, "a string, or a string and a map of variables", TEXT),
    "Fn::ToJsonString": Signature(_fits_anything, result=TEXT, needs_extensions=True),
}
