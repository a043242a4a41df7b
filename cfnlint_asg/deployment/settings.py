"""What the user has said about every stack of a run: parameter values and the region."""

import os
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.text import closest
from cfnlint_asg.cloudformation.values.inputs import PSEUDO_PARAMETERS, REGION, Inputs, parameter_text
from cfnlint_asg.deployment.parameter_words import may_hold_values
from cfnlint_asg.deployment.parameters import read_parameter_file
from cfnlint_asg.deployment.stack import Deployment, Parameters, Stack
from cfnlint_asg.inputs import ArgumentError, InputError
from cfnlint_asg.inputs.files import name_of
from cfnlint_asg.inputs.template_file import TemplateFile


class StackSettings(NamedTuple):
    parameters: Parameters
    named_parameters: tuple[str, ...]
    """Those that were given one by one. A file may hold parameters of other templates too."""
    regions: tuple[str, ...]

    def deployment_of(self, file: TemplateFile) -> Deployment:
        return Deployment((Stack(file, self.parameters, self.regions),))

    def check_names(self, declared: Iterable[str]) -> None:
        """A parameter that no template declares is a misspelling."""
        known = set(declared)
        for previous, name in zip((None, *self.named_parameters), self.named_parameters, strict=False):
            if name in known:
                continue
            if previous is None:
                raise ArgumentError("parameters", f"no template has a parameter {name}")
            # The name is not shown: it may be the rest of the value before it, cut off at a space.
            close = closest(name, sorted(known))
            advice = f"did you mean {close}?" if close else "check its name, or quote a value with a space"
            raise ArgumentError("parameters", f"no template has the parameter after {previous}; {advice}")


def read_settings(
    parameters: Mapping[str, Any], parameter_file: str | None, region: str | None
) -> StackSettings:
    if region is not None and not is_region(region):
        raise ArgumentError("region", f"'{region}' is not a region such as eu-west-1")
    named = {name: parameter_text(value) for name, value in parameters.items()}
    for name, text in named.items():
        if text is None and parameters[name] is not None:
            raise ArgumentError(
                "parameters", f"the value of {name} is not a text, a number or a list of them"
            )
    if parameter_file and may_hold_values(parameter_file) and not os.path.lexists(parameter_file):
        raise ArgumentError("parameter_file", "names no file; it takes a path, not the values themselves")
    from_file = {} if parameter_file is None else read_parameter_file(parameter_file)
    return StackSettings({**from_file, **named}, tuple(named), () if region is None else (region,))


def is_region(name: str) -> bool:
    return re.fullmatch(PSEUDO_PARAMETERS[REGION], name) is not None


def check_values(stack: Stack) -> None:
    inputs = Inputs(stack.template.parameters, {}, ())
    for name, value in stack.parameters.items():
        declared = inputs.get(name)
        if value is not None and declared and declared.allowed is not None and not declared.admits(value):
            cause = f"the value given for parameter {name} is not among its AllowedValues"
            raise InputError(name_of(stack.file.path), cause)
