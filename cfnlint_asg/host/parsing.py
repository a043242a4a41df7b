"""Templates for `cfn-asg`, read by cfn-lint's parser so that both agree on meaning and on lines."""

import logging
from typing import Any

from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.cloudformation.values.loops import MAX_LOOP_NODES, loops_are_too_large
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.expansion import Expansion
from cfnlint_asg.inputs.files import MAX_TEMPLATE_BYTES, name_of, read_text
from cfnlint_asg.inputs.shape_limits import MAX_EXPANDED_CHARACTERS, check_shape


def read_template(path: str) -> dict[Any, Any]:
    return parse_template(read_text(path, MAX_TEMPLATE_BYTES), name_of(path))


def parse_template(text: str, source: str) -> dict[Any, Any]:
    check_shape(text, source)
    from cfnlint.decode.decode import decode_str  # takes a second, which a refused file need not wait

    # The parser logs what it also returns, and with no handler Python would print that.
    logging.getLogger("cfnlint").addHandler(logging.NullHandler())
    body, problems = decode_str(text)
    if problems or body is None:
        cause = f"line {problems[0].linenumber}: {problems[0].message}" if problems else "it is malformed"
        raise InputError(source, f"is not valid YAML or JSON: {cause[:200]}")
    resources = as_dict(body).get("Resources")
    if not isinstance(resources, dict):
        raise InputError(source, "is not a CloudFormation template, or is cut short: it has no Resources")
    for name, resource in resources.items():
        if not str(name).startswith("Fn::") and not {"Type", "Fn::Transform"} & set(as_dict(resource)):
            raise InputError(source, f"is malformed or cut short: resource {str(name)[:60]} has no Type")
    if Expansion(body).length(body) > MAX_EXPANDED_CHARACTERS:
        raise InputError(source, f"expands to more than the limit of {MAX_EXPANDED_CHARACTERS:,} characters")
    if "Fn::ForEach" in text and loops_are_too_large(body):
        raise InputError(source, f"has loops that expand to more than the limit of {MAX_LOOP_NODES:,} values")
    return body
