"""Finds parameters and outputs on which a parent and its nested stack disagree.

CloudFormation rejects a stack with such a mismatch.
"""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict, copies_of
from cfnlint_asg.cloudformation.safe_quoting import quoted
from cfnlint_asg.deployment.parameter_value_validation import rejected_values
from cfnlint_asg.deployment.stack import Stack


class NestedInterfaceMismatchKind(Enum):
    NOT_DECLARED = "its parent passes {}, which is not one of its parameters"
    NOT_PASSED = "its parameter {} has no value"
    VIOLATES_CONSTRAINT = "its parameter {} does not allow the value"
    NOT_ALLOWED = "the value passed for {} is not among its AllowedValues"
    NO_OUTPUT = "its parent reads {}, which is not one of its outputs"


class NestedStackInterfaceMismatch(NamedTuple):
    kind: NestedInterfaceMismatchKind
    name: str

    def __str__(self) -> str:
        return self.kind.value.format(quoted(str(self.name)))


def mismatches_of(child: Stack) -> Iterator[NestedStackInterfaceMismatch]:
    """Yield the mismatches of a nested stack.

    Conditions are ignored, whether they are on the nested stack, on its values or on the uses of its outputs.
    """
    if child.nest is None:
        return
    parent, logical_id, passed, *_ = child.nest
    if _lists_all_names(child):
        declared, outputs = child.template.parameters, as_dict(child.template.body.get("Outputs"))
        read = parent.template.attributes_read.get(logical_id, ())
        names = (part.removeprefix("Outputs.") for part in sorted(read) if part.startswith("Outputs."))
        yield from (
            NestedStackInterfaceMismatch(NestedInterfaceMismatchKind.NOT_DECLARED, name)
            for name in passed
            if name not in declared
        )
        yield from (
            NestedStackInterfaceMismatch(NestedInterfaceMismatchKind.NOT_PASSED, name)
            for name in required_parameters(child)
            if name not in passed
        )
        yield from (
            NestedStackInterfaceMismatch(NestedInterfaceMismatchKind.NO_OUTPUT, name)
            for name in names
            if name not in outputs
        )
    for limits in rejected_values(child):
        yield NestedStackInterfaceMismatch(
            NestedInterfaceMismatchKind.VIOLATES_CONSTRAINT
            if limits.allowed is None
            else NestedInterfaceMismatchKind.NOT_ALLOWED,
            limits.name,
        )


def required_parameters(child: Stack) -> list[str]:
    """Return the parameters that certainly have no default."""
    declared = as_dict(child.file.body.get("Parameters")) if _lists_all_names(child) else {}
    return [
        name
        for name, declaration in declared.items()
        if not any({"Default", "Fn::Transform"} & as_dict(copy).keys() for copy in copies_of(declaration))
    ]


def _lists_all_names(child: Stack) -> bool:
    """Return whether the template lists all its parameters and outputs, so that no macro can add more."""
    template = child.template
    names = (*as_dict(child.file.body.get("Parameters")), *as_dict(template.body.get("Outputs")))
    return not (
        template.macros or template.includes_sections or any(str(name).startswith("Fn::") for name in names)
    )
