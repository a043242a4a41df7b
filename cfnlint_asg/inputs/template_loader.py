"""Reads a CloudFormation template, and rejects a template that is malformed or too large."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.cloudformation.safe_quoting import quoted
from cfnlint_asg.cloudformation.values.for_each_loops import MAX_LOOP_NODES, loops_are_too_large
from cfnlint_asg.cloudformation.values.secret_text_detection import texts_in
from cfnlint_asg.inputs import InputError, file_size_limits
from cfnlint_asg.inputs.get_template_output import reject_json_as_yaml, unwrap_template_body
from cfnlint_asg.inputs.repeated_keys import split_ambiguous_sections
from cfnlint_asg.inputs.source_spans import locate
from cfnlint_asg.inputs.string_expansion_estimate import EvaluatedTextLengthEstimator
from cfnlint_asg.inputs.template_file import TemplateFile
from cfnlint_asg.inputs.text_file_reader import MAX_TEMPLATE_BYTES, decode, name_of, read_text
from cfnlint_asg.inputs.yaml_and_json_parsing import ParsedYamlOrJsonFile, parse
from cfnlint_asg.inputs.yaml_event_tree_builder import TEMPLATE

_SECTIONS = ("AWSTemplateFormatVersion", "Conditions", "Description", "Mappings", "Resources", "Transform")


class NotATemplateError(InputError):
    """The file is valid YAML or JSON, but is not a CloudFormation template."""


def read_template(path: str) -> TemplateFile:
    return parse_template(read_text(path, MAX_TEMPLATE_BYTES), path)


def parse_template(text: str, path: str, is_downloaded: bool = False) -> TemplateFile:
    source = name_of(path)
    if text.count("${") > file_size_limits.MAX_NODES:
        raise InputError(source, f"has more than the limit of {file_size_limits.MAX_NODES:,} ${{}} variables")
    parsed = parse(text, source, TEMPLATE)
    first = parsed.documents[0] if len(parsed.documents) == 1 else None
    # `--query TemplateBody` prints the template as a JSON string.
    is_wrapped = unwrap_template_body(first) is not first or text.lstrip().startswith('"')
    if is_wrapped and isinstance(inner := unwrap_template_body(first), str) and not is_downloaded:
        return parse_template(decode(inner.encode(errors="replace"), source, MAX_TEMPLATE_BYTES), path, True)
    reject_json_as_yaml(first, text, source)
    body = _body(parsed, source)
    _check_resources(body, text, source)
    if EvaluatedTextLengthEstimator(body).length(body) > file_size_limits.MAX_EXPANDED_CHARACTERS:
        raise InputError(source, file_size_limits.TOO_LONG)
    if "Fn::ForEach" in text and loops_are_too_large(body):
        raise InputError(source, f"has loops that expand to more than the limit of {MAX_LOOP_NODES:,} values")
    marked = cache(partial(_marked_body, text, source))
    repeated, aliased = tuple(parsed.repeated_keys), frozenset(texts_in(parsed.aliased))
    return TemplateFile(path, body, marked, text, repeated, is_downloaded or is_wrapped, aliased)


def _marked_body(text: str, source: str) -> dict[Any, Any]:
    return _body(parse(text, source, TEMPLATE, marked=True), source)


def _body(parsed: ParsedYamlOrJsonFile, source: str) -> dict[Any, Any]:
    documents = [unwrap_template_body(document) for document in parsed.documents if document is not None]
    if not any(section in as_dict(document) for document in documents for section in _SECTIONS):
        raise NotATemplateError(source, "is not a CloudFormation template: it has no Resources")
    if len(documents) > 1:
        raise InputError(source, "holds more than one YAML document")
    return split_ambiguous_sections(documents[0]) if parsed.repeated_keys else as_dict(documents[0])


def _check_resources(body: dict[Any, Any], text: str, source: str) -> None:
    resources = body.get("Resources")
    if not isinstance(resources, dict):
        raise InputError(source, "is not a CloudFormation template, or is cut short: it has no Resources")
    for at, (name, resource) in enumerate(resources.items()):
        if not str(name).startswith("Fn::") and not {"Type", "Fn::Transform"} & set(as_dict(resource)):
            line = locate(_marked_body(text, source), ("Resources", name)).line + 1
            # Only the first name is safe to print. A later name may be a line of user data that has lost its
            # indentation.
            subject = "a resource" if at else f"resource {quoted(str(name))}"
            raise InputError(source, f"is malformed or cut short: line {line}: {subject} has no Type")


@contextmanager
def rejecting_deep_recursion(path: str) -> Iterator[None]:
    """Turn a `RecursionError` into an `InputError`.

    Even within the size limits, functions and conditions can nest deeper than Python's call stack allows.
    """
    try:
        yield
    except RecursionError:
        raise InputError(name_of(path), "is nested too deeply for Python's recursion limit") from None
