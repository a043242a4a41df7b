"""Parameter values from the command line and from files. They may be secret, so errors never show them."""

import re

from cfnlint_asg.cloudformation.syntax import text_of
from cfnlint_asg.deployment.stack import Parameters
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.documents import read_document, validate
from cfnlint_asg.inputs.files import name_of

_EXPECTED = "a parameter file in the AWS CLI's or CodePipeline's form"


def parse_parameters(arguments: list[str], source: str) -> Parameters:
    parameters: dict[str, str | None] = {}
    for number, argument in enumerate(arguments, 1):
        shorthand = re.fullmatch(r"ParameterKey=(\w+),ParameterValue=(.*)", argument, re.DOTALL)
        key, equals, value = (shorthand[1], "=", shorthand[2]) if shorthand else argument.partition("=")
        if not equals or not re.fullmatch(r"[\w:.-]+", key):
            raise InputError(source, f"value {number} is not KEY=VALUE")
        parameters[key] = value
    return parameters


def read_parameter_file(path: str) -> Parameters:
    document, source = read_document(path), name_of(path)
    validate(document, "parameter_file_input", source, _EXPECTED)
    entries = document["Parameters"] if isinstance(document, dict) else document
    if isinstance(entries, dict):
        return {str(key): text_of(value) for key, value in entries.items()}
    parameters: dict[str, str | None] = {}
    for entry in entries:
        if isinstance(entry, str):
            parameters |= parse_parameters([entry], source)
        else:
            keeps = text_of(entry.get("UsePreviousValue")) == "true"
            parameters[entry["ParameterKey"]] = None if keeps else text_of(entry.get("ParameterValue"))
    return parameters
