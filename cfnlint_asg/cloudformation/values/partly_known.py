"""What is still certain about a value that the template does not spell out."""

from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.cloudformation.values.value import Kind, Value

HOLE = "${...}"


def outline(value: Value) -> str | None:
    """The text, with `HOLE` for each unknown part. None if no part is known."""
    if value.kind is not Kind.SYMBOL or value.data[0] != "Text":
        return value.text
    text = "".join(piece if isinstance(piece, str) else HOLE for piece in value.data[1:])
    return None if "{{" in text else text  # a dynamic reference is replaced whole


def holds_items(value: Value) -> bool | None:
    """`Value.has_items`, which also knows the unknown lists that cannot be empty."""
    if value.kind is not Kind.SYMBOL:
        return value.has_items
    function, *arguments = value.data
    if function == "Fn::Split":
        return arguments[1][:1] == ("Fn::ImportValue",) or None  # an export is never empty
    declared = as_dict(value.scenario.template.parameters.get(value.reference))
    # CloudFormation checks that each item of such a parameter exists.
    return function == "Fn::GetAZs" or str(declared.get("Type")).startswith("List<AWS::") or None
