"""JSON or YAML data, such as the AWS CLI prints."""

from collections import Counter
from itertools import islice
from typing import Any

from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.files import MAX_DATA_BYTES, name_of, read_text
from cfnlint_asg.inputs.limits import MAX_DATA_NODES, check_depth
from cfnlint_asg.inputs.parsing import MalformedError, load_json, parse
from cfnlint_asg.inputs.recognition import is_template
from cfnlint_asg.inputs.tree_builder import DATA
from cfnlint_asg.schemas import load_schema


def read_document(path: str) -> Any:
    text, source = read_text(path, MAX_DATA_BYTES), name_of(path)
    if text.lstrip()[:1] in ("{", "["):
        return _json_document(text, source)
    try:
        documents, repeated_keys = parse(text, source, DATA)
    except MalformedError as error:
        if is_template(text):
            raise InputError(source, "is a CloudFormation template, which does not belong here") from error
        raise
    if repeated_keys:
        raise InputError(source, f"line {repeated_keys[0].lines[0]}: it {_twice(repeated_keys[0].key)}")
    if len(documents) > 1:
        raise InputError(source, "holds more than one YAML document")
    return documents[0] if documents else None


def _json_document(text: str, source: str) -> Any:
    # Texts are counted too, since a drift report holds JSON in them.
    if sum(map(text.count, ",[{")) > MAX_DATA_NODES:
        raise InputError(
            source, f"has more than the limit of {MAX_DATA_NODES:,} values, by its commas and brackets"
        )

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        entries = dict(pairs)
        if len(entries) < len(pairs):
            raise InputError(source, _twice(Counter(key for key, _ in pairs).most_common(1)[0][0]))
        return entries

    data = load_json(text, source, object_pairs_hook=without_repeats)
    check_depth(data, source)
    return data


def _twice(key: str) -> str:
    """Unlike in a template, that is refused: it is how two pages in one file look."""
    return f"has the key {quoted(key)} twice in one object"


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
