"""A parent can pass what only AWS knows into a condition. That then reads an open input, a *decider*."""

from typing import Any, NamedTuple
from zlib import crc32

from cfnlint_asg.cloudformation.scenarios.circumstances import LABEL
from cfnlint_asg.cloudformation.syntax import Passed, attribute_arguments, function_of, text_of
from cfnlint_asg.deployment.linking.entries import Entries
from cfnlint_asg.deployment.linking.wanted import CROSS_REFERENCES, IMPORT

_KNOWN_TO_AWS = (*CROSS_REFERENCES, "Fn::GetAZs", "Fn::Cidr", Passed.CONCEALED)
_MAY_GIVE_ANYTHING = ("Custom::", "AWS::CloudFormation::", "AWS::Serverless::Application", "AWS::SSM::")


class Decider(NamedTuple):
    name: str
    """The same for the same expression, in each version."""
    node: Any
    is_filled: bool
    """It is an id or an export, and so never empty."""
    label: str | None = None
    """What messages call it, if its name is no more than a digest."""

    @property
    def declaration(self) -> dict[str, Any]:
        return {"Type": "String", "MinLength": int(self.is_filled), LABEL: self.label}


def decider_for(node: Any, entries: Entries, parameter: str | None) -> Decider | None:
    """None for a linked expression that a scenario can work out. `parameter` is the one that receives it."""
    function, argument = function_of(node)
    parts = (attribute_arguments(argument) if function == "Fn::GetAtt" else [argument]) or [None]
    first = text_of(parts[0])
    resource = entries.origins.get(("Resources", first or "")) if function in ("Ref", "Fn::GetAtt") else None
    if resource:
        kind = resource.stack.template.type_of(str(resource.path[1])) or _MAY_GIVE_ANYTHING[0]
        return Decider(
            f"the value of {'.'.join(map(str, parts))}", node, not kind.startswith(_MAY_GIVE_ANYTHING)
        )
    if function == IMPORT and first:
        return Decider(f"the export {first}", node, True)
    if function in _KNOWN_TO_AWS or (function == "Fn::Sub" and "{{resolve:" in str(argument)):
        # Its text may hold a secret.
        label = f"the value passed to {parameter}" if parameter else "a value that only AWS knows"
        return Decider(f"the passed value {crc32(ascii(node).encode()):08x}", node, function == IMPORT, label)
    return None
