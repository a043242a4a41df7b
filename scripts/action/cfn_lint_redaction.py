"""Removes secrets from cfn-lint's error messages before the action shows them.

cfn-lint quotes template values freely. A message is shown only if it cannot contain a `NoEcho` value or the
text of a boot script.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from cfn_lint_runner import CfnLintMatch

from cfnlint_asg.cloudformation.raw_template_inspection import Path, as_dict, has_step, objects_in, text_of
from cfnlint_asg.cloudformation.values.deployment_inputs import is_no_echo
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.cloudformation.values.possible_source_expressions import contributing_expressions
from cfnlint_asg.cloudformation.values.secret_text_detection import (
    NEVER_SHOWN,
    SHORTEST_DISTINCT_TEXT,
    declared_texts,
    no_echo_texts,
    parameters_and_entries,
    scripts_in,
)
from cfnlint_asg.inputs.template_detection import NESTING_TYPES
from cfnlint_asg.inputs.template_file import TemplateFile

_NAME = r"[\w:.-]+"
_MESSAGE_WITHOUT_VALUES = re.compile(
    rf"'{_NAME}' is a required property"
    rf"|Additional properties are not allowed \('{_NAME}' was unexpected(\. Did you mean '{_NAME}'\?)?\)"
)
_LONG_LIST = re.compile(r"(?<= one of )\[.{120,}\]")
_MAX_LENGTH = 300
_PARSE_ERROR = "E0000"


class MessageRedactor:
    """Turns the cfn-lint errors of one template into messages that reveal no secret."""

    def __init__(self, versions: Sequence[TemplateFile]) -> None:
        """Collect the secrets of the template's versions, of which the new version must come first.

        A value counts as secret if it is secret in either version.
        """
        self._body = versions[0].body
        self._passed_node_ids = {id(node) for node in _passed_to_other_stacks(self._body)}
        self._secret_texts = {text for version in versions for text in _secret_texts(version)}
        self._no_echo_names = {
            name
            for version in versions
            for name, declaration in as_dict(version.body.get("Parameters")).items()
            if is_no_echo(declaration)
        }

    def safe_message(self, match: CfnLintMatch) -> str:
        """Return the error's template path and message. The rule's title replaces an unsafe message."""
        if match.rule_id == _PARSE_ERROR and match.message.startswith("Duplicate found"):
            return "A key is repeated"  # The key could be a wrongly indented line of a script.
        message = _LONG_LIST.sub("the allowed values", match.message)
        if self._may_reveal_secret(match, message):
            message = f"{match.title.rstrip('.')}. The details are left out, because they may quote a secret"
        elif len(message) > _MAX_LENGTH:
            message = f"{message[: _MAX_LENGTH // 2]} ... {message[-_MAX_LENGTH // 2 :]}"
        place = self._safe_path(match.path)
        return f"{place}: {message}" if place else message

    def _safe_path(self, path: Path) -> str:
        """Return the part of a template path that is safe to show.

        The path stops where a script begins, and before any key that could be a wrongly indented script line.
        """
        end = next((index + 1 for index, step in enumerate(path) if step in NEVER_SHOWN), len(path))
        steps = map(str, path[:end])
        return ".".join(
            takewhile(lambda step: re.fullmatch(_NAME, step) and step not in self._secret_texts, steps)
        )

    def _may_reveal_secret(self, match: CfnLintMatch, message: str) -> bool:
        path = match.path
        if match.rule_id == _PARSE_ERROR or NEVER_SHOWN.intersection(path) or self._quotes_secret(message):
            return True
        if _MESSAGE_WITHOUT_VALUES.fullmatch(message):
            return False
        if path[:1] == ("Parameters",) and self._no_echo_names.intersection(path[1:2]):
            return True
        nodes = [self._body]
        for step in takewhile(lambda step: has_step(nodes[-1], step), path):
            nodes.append(nodes[-1][step])
        # A message about one argument of a function can quote the result of the whole function.
        index = next(
            (index for index, step in enumerate(path) if step == "Ref" or str(step).startswith("Fn::")), None
        )
        subject = nodes[-1 if index is None else min(index, len(nodes) - 1)]
        parts = [*nodes, *objects_in(subject)]
        return (
            any(id(part) in self._passed_node_ids for part in parts)
            or any(NEVER_SHOWN.intersection(part) for part in objects_in(subject))
            or any(
                text_of(as_dict(part).get("Ref")) in self._no_echo_names
                for part in contributing_expressions(subject)
            )
            or not self._secret_texts.isdisjoint(parameters_and_entries(subject, self._body, {}))
            or not self._secret_texts.isdisjoint(map(text_of, contributing_expressions(subject)))
        )

    def _quotes_secret(self, message: str) -> bool:
        """Return whether the message contains a secret. A short secret counts only as a whole word."""
        forms = {form for text in self._secret_texts for form in (text, repr(text)[1:-1])}
        words = set(re.findall(r"\w+", message)) | set(message.split("'"))
        return any(form in (message if len(form) >= SHORTEST_DISTINCT_TEXT else words) for form in forms)


def _passed_to_other_stacks(body: Any) -> Iterator[Any]:
    """Yield the `Parameters` of each nested stack, which may become `NoEcho` values or scripts there."""
    for resource in map(as_dict, as_dict(body.get("Resources")).values()):
        values = as_dict(resource.get("Properties")).get("Parameters")
        if text_of(resource.get("Type")) in NESTING_TYPES and isinstance(values, dict | list):
            yield values


def _secret_texts(version: TemplateFile) -> Iterator[str]:
    """Yield the `NoEcho` values, the script text, and the values that the template passes to other stacks."""
    body = version.body
    yield from Template.of(body, aliased_texts=version.aliased_texts).secret_texts
    for declaration in filter(is_no_echo, as_dict(body.get("Parameters")).values()):
        yield from (text for whole in declared_texts(declaration) for text in no_echo_texts(whole))
    passed = [*_passed_to_other_stacks(body)]
    passed += (as_dict(output).get("Value") for output in as_dict(body.get("Outputs")).values())
    texts = [
        *map(text_of, contributing_expressions([scripts_in(body), passed])),
        *parameters_and_entries(passed, body, {}),
    ]
    yield from (text for text in texts if text and len(text.strip()) >= SHORTEST_DISTINCT_TEXT)
