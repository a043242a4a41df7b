"""Extracts the source line to print under a finding, leaving out user data scripts and secrets."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Any

from cfnlint_asg.check.diagnostic import Diagnostic, PrintableSourceLine
from cfnlint_asg.check.rule_runner import RuleRunner
from cfnlint_asg.cloudformation.raw_template_inspection import (
    as_dict,
    function_of,
    nodes_in,
    objects_in,
    text_of,
    value_at,
)
from cfnlint_asg.cloudformation.values.deployment_inputs import is_no_echo
from cfnlint_asg.cloudformation.values.possible_source_expressions import contributing_expressions
from cfnlint_asg.cloudformation.values.secret_text_detection import (
    NEVER_SHOWN,
    parameters_and_entries,
    scripts_in,
)
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.inputs.source_spans import LINE_BREAK, SourceSpan, span_of
from cfnlint_asg.inputs.template_detection import NESTING_TYPES

_MAX_LINE_LENGTH = 160
_SENSITIVE_KEY = re.compile("|".join((*NEVER_SHOWN, "NoEcho")))
_SHORT_VALUE = re.compile(r"""\s*:\s*("[^"\\]{0,80}"|'[^']{0,80}'|[\w.-]{1,80}(?=\s*[,}]))""")


class PrintableLineExtractor:
    """Extracts the printable part of a finding's line from the template of one stack."""

    def __init__(self, stack: Stack, runner: RuleRunner) -> None:
        """Read lines from `stack`. `runner` checked the stack with the finding, which can differ."""
        self._stack, self._file, self._checked_stack = stack, stack.file, runner.stack
        names = filter(runner.session.inputs.is_secret, runner.stack.template.parameters)
        self._secret_parameters = [runner.stack.site(("Parameters", name)) for name in names]
        self._secret_texts = runner.stack.template.secret_texts

    def of(self, finding: Diagnostic) -> PrintableSourceLine | None:
        """Return the finding's line, or None if the finding is inside a script or a secret.

        If the line is long or also holds a secret, return only the key and, if it is short, the key's value.
        """
        line, start, end_line, end = finding.span
        secrets, path = self._secrets_by_line.get(line, []), finding.site.path
        is_passed = finding.site == finding.passed_at
        if NEVER_SHOWN & set(finding.path[:-1]) or finding.text_line is not None:
            return None
        if is_passed and self._passes_secret(finding):
            return None
        if any(span[:2] <= (line, start) < span[2:] for span in secrets):
            return None
        text = self._lines[line]
        end = end if end_line == line else len(text)
        may_hold_other_secret = (
            self._passed_by_line[line] > is_passed or line in self._lines_with_script_parts
        )
        if (
            not (secrets or may_hold_other_secret)
            and len(text) <= _MAX_LINE_LENGTH
            and not _SENSITIVE_KEY.search(text)
        ):
            return PrintableSourceLine(text, start, end)
        if not isinstance(path[-1], str):
            return None  # a list item, which can hold anything
        is_secret = path[-1] in NEVER_SHOWN or text_of(self._node_at(finding)) in self._secret_texts
        value = None if is_secret else _SHORT_VALUE.match(text, end)
        before = text[:start] if text[:start].isspace() and start < _MAX_LINE_LENGTH else "… "
        key = text[start:end][:_MAX_LINE_LENGTH]
        return PrintableSourceLine(
            f"{before}{key}{value[0] if value else ''} …", len(before), len(before + key)
        )

    def _node_at(self, finding: Diagnostic) -> Any:
        return value_at(self._stack.template.body, finding.site.path)

    def _passes_secret(self, finding: Diagnostic) -> bool:
        """Return whether the parent's line passes a NoEcho value or part of a script to a nested stack."""
        name = finding.site.path[-1]
        if finding.path[-1] in NEVER_SHOWN or any(path[-1] == name for _, path in self._secret_parameters):
            return True
        texts = filter(None, map(text_of, contributing_expressions(self._node_at(finding))))
        return any(text.split()[1:] and text in self._script_parts for text in texts)

    @cached_property
    def _lines(self) -> list[str]:
        return LINE_BREAK.split(self._file.text)

    @cached_property
    def _passed_parameters(self) -> list[Any]:
        template = self._stack.marked_template
        names = (name for kind in NESTING_TYPES for name in template.of_type(kind))
        return [template.properties_of(name).get("Parameters") for name in names]

    @cached_property
    def _passed_by_line(self) -> Counter[int]:
        """The number of values passed to nested stacks on each line. Any may be a secret."""
        keys = (
            key
            for node in objects_in(self._passed_parameters)
            for key in node
            if not function_of({key: None})[0]
        )
        return Counter(span.line for span in map(span_of, keys) if span)

    @cached_property
    def _script_parts(self) -> set[str | None]:
        """The strings from which the scripts are assembled, including those passed by other stacks."""
        body = self._checked_stack.template.body
        scripts = scripts_in(body)
        values = parameters_and_entries(scripts, body, self._checked_stack.supplied)
        return {*values, *map(text_of, contributing_expressions(scripts))}

    @cached_property
    def _lines_with_script_parts(self) -> set[int]:
        """The lines on which a parameter or a mapping has a value that is used in a script."""
        body = self._file.marked_body()
        spans = _spans_of(self._script_parts, [body.get("Parameters"), body.get("Mappings")])
        return {line for span in spans for line in _lines_of(span)}

    @cached_property
    def _secrets_by_line(self) -> dict[int, list[SourceSpan]]:
        """The spans of secrets on each line. A YAML alias can put part of a secret anywhere in the file."""
        parts = (part for secret in self._secret_nodes() for part in nodes_in(secret))
        spans = [*filter(None, map(span_of, parts)), *_spans_of(self._secret_texts, self._file.marked_body())]
        by_line: dict[int, list[SourceSpan]] = {}
        covered = (0, 0)
        for span in sorted(spans):
            if span[2:] > covered:  # otherwise the span lies within an earlier span
                covered = span[2:]
                for line in _lines_of(span):
                    by_line.setdefault(line, []).append(span)
        return by_line

    def _secret_nodes(self) -> Iterator[Any]:
        body = self._file.marked_body()
        for node in objects_in(body):
            yield from (node[key] for key in NEVER_SHOWN if key in node)
        for name, declaration in as_dict(body.get("Parameters")).items():
            if is_no_echo(declaration) or (self._stack, ("Parameters", name)) in self._secret_parameters:
                yield declaration


def _spans_of(texts: Collection[str | None], root: Any) -> Iterator[SourceSpan]:
    """Yield the spans at which these texts are written. A number has no span, so its key or list is used."""
    pending: list[tuple[Any, SourceSpan | None]] = [(root, None)] if texts else []
    seen = set()
    while pending:
        node, around = pending.pop()
        span = span_of(node) or around
        if not isinstance(node, dict | list):
            yield from [span] if span and (text := text_of(node)) and text in texts else []
        elif id(node) not in seen:
            seen.add(id(node))
            children = node.items() if isinstance(node, dict) else ((None, item) for item in node)
            pending += ((child, span_of(key) or span) for key, child in children)


def _lines_of(span: SourceSpan) -> range:
    return range(span.line, span.end_line + (span.end_column > 0))
