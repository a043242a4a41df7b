"""JSON or YAML data, such as the AWS CLI prints."""

from itertools import islice
from typing import Any

import yaml

from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.files import MAX_DATA_BYTES, name_of, read_text
from cfnlint_asg.inputs.recognition import is_template
from cfnlint_asg.inputs.shape_limits import (
    MAX_DATA_NODES,
    SAFE_LOADER,
    check_shape,
    parse_json,
    repeated_key,
    yaml_problem,
)
from cfnlint_asg.schemas import load_schema


class _Loader(SAFE_LOADER):  # type: ignore[misc]
    """Leaves timestamps as text, as they are in JSON, and refuses a repeated key."""

    def flatten_mapping(self, node: Any) -> None:
        if not hasattr(node, "is_checked"):  # merging adds the keys that an object overrides
            node.is_checked = True
            keys = [
                key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode) and key.value != "<<"
            ]
            if len(set(keys)) < len(keys):
                raise yaml.MarkedYAMLError(problem=f"it {repeated_key(keys)}", problem_mark=node.start_mark)
        super().flatten_mapping(node)


_Loader.add_constructor("tag:yaml.org,2002:timestamp", yaml.SafeLoader.construct_yaml_str)


def read_document(path: str) -> Any:
    text, source = read_text(path, MAX_DATA_BYTES), name_of(path)
    if text.lstrip()[:1] in ("{", "["):
        return parse_json(text, source, MAX_DATA_NODES)
    check_shape(text, source, MAX_DATA_NODES)
    try:
        return yaml.load(text, Loader=_Loader)
    except (yaml.YAMLError, ValueError, LookupError) as error:  # `!!bool maybe` is a KeyError
        if is_template(text):
            raise InputError(source, "is a CloudFormation template, which does not belong here") from error
        raise InputError(source, f"is not valid JSON or YAML: {yaml_problem(error)}") from error


def validate(data: Any, schema_name: str, source: str, expected: str) -> None:
    """`expected` says what the file should be: "the output of aws ...". Values are not echoed."""
    from jsonschema import Draft202012Validator  # slow to import, and `plan` mostly does without
    from jsonschema.exceptions import best_match

    errors = Draft202012Validator(load_schema(schema_name)).iter_errors(data)
    error = best_match(islice(errors, 1))  # a wrong file can have one for every value
    if error is not None:
        place = quoted("/".join(map(str, error.absolute_path))) if error.absolute_path else "the top level"
        problem = (
            error.message
            if error.validator == "required"
            else f"{error.validator} must be {error.validator_value}"
        )
        raise InputError(source, f"is not {expected}: at {place}, {problem[:120]}")
