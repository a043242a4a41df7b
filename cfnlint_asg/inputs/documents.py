"""JSON or YAML data, such as the AWS CLI prints."""

import json
from typing import Any

import yaml

from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.files import MAX_DATA_BYTES, name_of, read_text
from cfnlint_asg.inputs.recognition import is_template
from cfnlint_asg.inputs.shape_limits import SAFE_LOADER, TOO_DEEP, check_depth, check_shape
from cfnlint_asg.resolve.syntax import quoted
from cfnlint_asg.schemas import load_schema


class _Loader(SAFE_LOADER):  # type: ignore[misc]
    """Leaves timestamps as text, as they are in JSON."""


_Loader.add_constructor("tag:yaml.org,2002:timestamp", yaml.SafeLoader.construct_yaml_str)


def read_document(path: str) -> Any:
    text, source = read_text(path, MAX_DATA_BYTES), name_of(path)
    if text.lstrip()[:1] in ("{", "["):
        return _parse_json(text, source)
    check_shape(text, source)
    try:
        return yaml.load(text, Loader=_Loader)
    except (yaml.YAMLError, ValueError) as error:
        if is_template(text):
            raise InputError(source, "is a CloudFormation template, which does not belong here") from error
        raise InputError(source, f"is not valid JSON or YAML: {yaml_problem(error)}") from error


def _parse_json(text: str, source: str) -> Any:
    try:
        data = json.loads(text)
    except RecursionError as error:
        raise InputError(source, TOO_DEEP) from error
    except ValueError as error:
        raise InputError(source, f"is not valid JSON, or is cut short: {error}") from error
    check_depth(data, source)
    return data


def yaml_problem(error: Exception) -> str:
    """The cause and its line, without the excerpt of the file that PyYAML adds."""
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return f"line {error.problem_mark.line + 1}: {error.problem}"
    return str(error).partition("\n")[0]


def validate(data: Any, schema_name: str, source: str, expected: str) -> None:
    """`expected` says what the file should be: "the output of aws ...". Values are not echoed."""
    from jsonschema import Draft202012Validator  # slow to import, and `plan` mostly does without
    from jsonschema.exceptions import best_match

    error = best_match(Draft202012Validator(load_schema(schema_name)).iter_errors(data))
    if error is not None:
        place = quoted("/".join(map(str, error.absolute_path))) if error.absolute_path else "the top level"
        problem = (
            error.message
            if error.validator == "required"
            else f"{error.validator} must be {error.validator_value}"
        )
        raise InputError(source, f"is not {expected}: at {place}, {problem[:120]}")
