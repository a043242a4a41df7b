"""Handles values that only AWS knows, when a parent passes them into a condition or a mapping key.

Such a value is replaced by a new parameter of the linked template, whose value is unknown.
"""

from typing import Any, NamedTuple
from zlib import crc32

from cfnlint_asg.cloudformation.raw_template_inspection import (
    InlinedCrossStackExpression,
    attribute_arguments,
    function_of,
    text_of,
)
from cfnlint_asg.cloudformation.scenarios.scenario_descriptions import LABEL
from cfnlint_asg.deployment.stack_linking.linked_template_section_builder import LinkedTemplateSectionBuilder
from cfnlint_asg.deployment.stack_linking.output_identifiers import CROSS_REFERENCES, IMPORT

_KNOWN_TO_AWS = (*CROSS_REFERENCES, "Fn::GetAZs", "Fn::Cidr", InlinedCrossStackExpression.CONCEALED)
_MAY_RETURN_EMPTY = ("Custom::", "AWS::CloudFormation::", "AWS::Serverless::Application", "AWS::SSM::")


class DeployTimePlaceholderParameter(NamedTuple):
    """A generated parameter that replaces a value which is known only at deployment."""

    name: str
    """The same expression has the same name in both versions."""
    node: Any
    is_never_empty: bool
    """Whether the value is a resource id or an export, which is never empty."""
    label: str | None = None
    """How messages refer to the input, if its name is only a checksum."""

    @property
    def declaration(self) -> dict[str, Any]:
        return {"Type": "String", "MinLength": int(self.is_never_empty), LABEL: self.label}


def deploy_time_input_for(
    node: Any, entries: LinkedTemplateSectionBuilder, parameter: str | None
) -> DeployTimePlaceholderParameter | None:
    """Return the input that replaces a linked expression, or None if a scenario can evaluate the expression.

    `parameter` is the parameter that receives the expression.
    """
    function, argument = function_of(node)
    parts = (attribute_arguments(argument) if function == "Fn::GetAtt" else [argument]) or [None]
    first = text_of(parts[0])
    resource = entries.origins.get(("Resources", first or "")) if function in ("Ref", "Fn::GetAtt") else None
    if resource:
        kind = resource.stack.template.type_of(str(resource.path[1])) or _MAY_RETURN_EMPTY[0]
        return DeployTimePlaceholderParameter(
            f"the value of {'.'.join(map(str, parts))}", node, not kind.startswith(_MAY_RETURN_EMPTY)
        )
    if function == IMPORT and first:
        return DeployTimePlaceholderParameter(f"the export {first}", node, True)
    if function in _KNOWN_TO_AWS or (function == "Fn::Sub" and "{{resolve:" in str(argument)):
        # The expression may hold a secret, so only a checksum goes into the name.
        label = f"the value passed to {parameter}" if parameter else "a value that only AWS knows"
        return DeployTimePlaceholderParameter(
            f"the passed value {crc32(ascii(node).encode()):08x}", node, function == IMPORT, label
        )
    return None
