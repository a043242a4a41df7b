"""Where a parent and its nested stack do not fit, which makes CloudFormation refuse them."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.cloudformation.values.inputs import Inputs
from cfnlint_asg.deployment.stack import Stack


class Mismatch(Enum):
    NOT_DECLARED = "its parent passes {}, which is no parameter of it"
    NOT_PASSED = "its parameter {} has no value"
    NOT_ADMITTED = "its parameter {} does not admit the value"
    NO_OUTPUT = "its parent reads {}, which is no output of it"


class Misfit(NamedTuple):
    mismatch: Mismatch
    name: str

    def __str__(self) -> str:
        return self.mismatch.value.format(quoted(str(self.name)))


def misfits_of(child: Stack) -> Iterator[Misfit]:
    """Linking tells in which scenarios `AllowedValues` are not met, so those are left out."""
    template, declared = child.template, as_dict(child.file.body.get("Parameters"))
    outputs = as_dict(template.body.get("Outputs"))
    is_hidden = any(str(name).startswith("Fn::") for name in (*declared, *outputs))
    if child.nest is None or template.macros or template.includes_sections or is_hidden:
        return
    parent, logical_id, passed, _ = child.nest
    yield from (Misfit(Mismatch.NOT_DECLARED, name) for name in passed if name not in declared)
    inputs = Inputs(declared, {}, ())
    for name, declaration in declared.items():
        limits, value = inputs.get(name), child.parameters.get(name)
        if name not in passed and "Default" not in as_dict(declaration):
            yield Misfit(Mismatch.NOT_PASSED, name)
        elif (
            limits and limits.allowed is None and value and "{{" not in value and not limits.may_admit(value)
        ):
            yield Misfit(Mismatch.NOT_ADMITTED, name)
    read = parent.template.attributes_read.get(logical_id, ())
    names = (part.removeprefix("Outputs.") for part in sorted(read) if part.startswith("Outputs."))
    yield from (Misfit(Mismatch.NO_OUTPUT, name) for name in names if name not in outputs)
