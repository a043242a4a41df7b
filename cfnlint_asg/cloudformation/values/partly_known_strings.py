"""Facts that are certain about a value even though the template does not give all of its text."""

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind
from cfnlint_asg.cloudformation.values.unknown_values import PartlyKnownText, UnknownFunctionResult

UNKNOWN_PART = "${...}"


def text_with_placeholders(value: Value) -> str | None:
    """Return the text with a placeholder for each unknown part, or None if no part is known."""
    if not isinstance(value.data, PartlyKnownText):
        return value.text
    text = "".join(piece if isinstance(piece, str) else UNKNOWN_PART for piece in value.data.pieces)
    return None if "{{" in text else text  # a dynamic reference is replaced whole


def ssm_name(value: Value) -> str | None:
    """Return the name that an SSM-typed parameter looks up, which may be the parameter's default."""
    declared = value.scenario.inputs.get(value.reference or "")
    return declared.ssm_name if declared and declared.name not in value.scenario.hidden else None


def holds_items(value: Value) -> bool | None:
    """Like `Value.has_items`, but also recognise the unknown lists that cannot be empty."""
    if value.kind is not ValueKind.UNKNOWN:
        return value.has_items
    if _is_result_of("Fn::Split", value.data):
        return _is_result_of("Fn::ImportValue", value.data.arguments[1]) or None  # an export is never empty
    declared = as_dict(value.scenario.template.parameters.get(value.reference))
    # CloudFormation checks that each item of such a parameter exists.
    return (
        _is_result_of("Fn::GetAZs", value.data) or str(declared.get("Type")).startswith("List<AWS::") or None
    )


def _is_result_of(function: str, unknown: object) -> bool:
    return isinstance(unknown, UnknownFunctionResult) and unknown.function == function


def end_differently(one: Value, other: Value) -> bool:
    """Return whether two texts are the same up to their last unknown part, and differ after that part."""
    if not (
        text_with_placeholders(one)
        and text_with_placeholders(other)
        and one.kind is other.kind is ValueKind.UNKNOWN
    ):
        return False
    (*mine, my_end), (*theirs, their_end) = one.data.pieces, other.data.pieces
    return mine == theirs and isinstance(my_end, str) and isinstance(their_end, str) and my_end != their_end
