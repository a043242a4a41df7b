"""The line of a file that a finding points at, as far as it can be shown without a script or a secret."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Any

from cfnlint_asg.check.diagnostic import Diagnostic, SourceLine
from cfnlint_asg.check.runner import Runner
from cfnlint_asg.cloudformation.syntax import as_dict, function_of, nodes_in, objects_in, text_of, value_at
from cfnlint_asg.cloudformation.values.ingredients import ingredients
from cfnlint_asg.cloudformation.values.inputs import is_no_echo
from cfnlint_asg.cloudformation.values.secrets import (
    NEVER_SHOWN,
    parameters_and_entries,
    scripts_in,
)
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.inputs.recognition import NESTING_TYPES
from cfnlint_asg.inputs.spans import LINE_BREAK, Span, span_of

_LONGEST_LINE = 160
_RISKY_WORD = re.compile("|".join((*NEVER_SHOWN, "NoEcho")))
_SHORT_VALUE = re.compile(r"""\s*:\s*("[^"\\]{0,80}"|'[^']{0,80}'|[\w.-]{1,80}(?=\s*[,}]))""")


class SourceLines:
    def __init__(self, stack: Stack, runner: Runner) -> None:
        """`runner` is that of the stack that has the finding, which need not be the one with the line."""
        self._stack, self._file, self._judged = stack, stack.file, runner.stack
        names = filter(runner.session.inputs.is_secret, runner.stack.template.parameters)
        self._secret_parameters = [runner.stack.site(("Parameters", name)) for name in names]
        self._secret_texts = runner.stack.template.secret_texts

    def of(self, found: Diagnostic) -> SourceLine | None:
        """None within a script. Of a line that is long or holds a secret, only the key and a short value."""
        line, start, end_line, end = found.span
        secrets, path = self._secrets_by_line.get(line, []), found.site.path
        is_passed = found.site == found.passed_at
        if NEVER_SHOWN & set(found.path[:-1]) or found.text_line is not None:
            return None
        if is_passed and self._passes_secret(found):
            return None
        if any(span[:2] <= (line, start) < span[2:] for span in secrets):
            return None
        text = self._lines[line]
        end = end if end_line == line else len(text)
        is_crowded = self._passed_by_line[line] > is_passed or line in self._lines_with_script_parts
        if not (secrets or is_crowded) and len(text) <= _LONGEST_LINE and not _RISKY_WORD.search(text):
            return SourceLine(text, start, end)
        if not isinstance(path[-1], str):
            return None  # a list item, which can hold anything
        is_secret = path[-1] in NEVER_SHOWN or text_of(self._node_at(found)) in self._secret_texts
        value = None if is_secret else _SHORT_VALUE.match(text, end)
        before = text[:start] if text[:start].isspace() and start < _LONGEST_LINE else "… "
        key = text[start:end][:_LONGEST_LINE]
        return SourceLine(f"{before}{key}{value[0] if value else ''} …", len(before), len(before + key))

    def _node_at(self, found: Diagnostic) -> Any:
        return value_at(self._stack.template.body, found.site.path)

    def _passes_secret(self, found: Diagnostic) -> bool:
        """Whether the parent's line gives the nested stack a NoEcho value, or words of its script."""
        name = found.site.path[-1]
        if found.path[-1] in NEVER_SHOWN or any(path[-1] == name for _, path in self._secret_parameters):
            return True
        texts = filter(None, map(text_of, ingredients(self._node_at(found))))
        return any(text.split()[1:] and text in self._script_parts for text in texts)

    @cached_property
    def _lines(self) -> list[str]:
        return LINE_BREAK.split(self._file.text)

    @cached_property
    def _passed(self) -> list[Any]:
        template = self._stack.marked_template
        names = (name for kind in NESTING_TYPES for name in template.of_type(kind))
        return [template.properties_of(name).get("Parameters") for name in names]

    @cached_property
    def _passed_by_line(self) -> Counter[int]:
        """Any value for a nested stack may be one for a NoEcho parameter."""
        keys = (key for node in objects_in(self._passed) for key in node if not function_of({key: None})[0])
        return Counter(span.line for span in map(span_of, keys) if span)

    @cached_property
    def _script_parts(self) -> set[str | None]:
        """The texts that the scripts are put together from, once nested stacks are linked."""
        body = self._judged.template.body
        scripts = scripts_in(body)
        values = parameters_and_entries(scripts, body, self._judged.supplied)
        return {*values, *map(text_of, ingredients(scripts))}

    @cached_property
    def _lines_with_script_parts(self) -> set[int]:
        """Those where a parameter or a mapping has a value for a script."""
        body = self._file.marked_body()
        spans = _spans_of(self._script_parts, [body.get("Parameters"), body.get("Mappings")])
        return {line for span in spans for line in _lines_of(span)}

    @cached_property
    def _secrets_by_line(self) -> dict[int, list[Span]]:
        """Through an alias, a part of a secret can stand anywhere in the file."""
        parts = (part for secret in self._secret_nodes() for part in nodes_in(secret))
        spans = [*filter(None, map(span_of, parts)), *_spans_of(self._secret_texts, self._file.marked_body())]
        by_line: dict[int, list[Span]] = {}
        covered = (0, 0)
        for span in sorted(spans):
            if span[2:] > covered:  # or else it lies within an earlier one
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


def _spans_of(texts: Collection[str | None], root: Any) -> Iterator[Span]:
    """Where these texts are written. For a number, which has no position, that is its key or its list."""
    pending: list[tuple[Any, Span | None]] = [(root, None)] if texts else []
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


def _lines_of(span: Span) -> range:
    return range(span.line, span.end_line + (span.end_column > 0))
