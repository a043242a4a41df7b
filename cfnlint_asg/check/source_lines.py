"""The line of a file that a finding points at, as far as it can be shown without a script or a secret."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from cfnlint_asg.check.diagnostic import Diagnostic, SourceLine
from cfnlint_asg.check.runner import Runner
from cfnlint_asg.cloudformation.syntax import as_dict, function_of, nodes_in, objects_in
from cfnlint_asg.cloudformation.values.inputs import is_no_echo
from cfnlint_asg.cloudformation.values.template import NEVER_SHOWN
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.inputs.recognition import NESTING_TYPES
from cfnlint_asg.inputs.spans import LINE_BREAK, Span, span_of

_LONGEST_LINE = 160
_RISKY_WORD = re.compile("|".join((*NEVER_SHOWN, "NoEcho")))
_SHORT_VALUE = re.compile(r"""\s*:\s*("[^"\\]{0,80}"|'[^']{0,80}'|[\w.-]{1,80}(?=\s*[,}]))""")


class SourceLines:
    def __init__(self, stack: Stack, runner: Runner) -> None:
        """`runner` is that of the stack that has the finding, which need not be the one with the line."""
        self._stack, self._file = stack, stack.file
        names = filter(runner.session.inputs.is_secret, runner.stack.template.parameters)
        self._secrets = [runner.stack.site(("Parameters", name)) for name in names]

    def of(self, found: Diagnostic) -> SourceLine | None:
        """None within a script. Of a line that is long or holds a secret, only the key and a short value."""
        line, start, end_line, end = found.span
        secrets, path = self._secrets_by_line.get(line, []), found.site.path
        is_passed = found.site == found.passed_at
        if NEVER_SHOWN & set(found.path[:-1]) or found.text_line is not None:
            return None
        if is_passed and any(secret[-1] == path[-1] for _, secret in self._secrets):
            return None
        if any(span[:2] <= (line, start) < span[2:] for span in secrets):
            return None
        text = self._lines[line]
        end = end if end_line == line else len(text)
        is_crowded = self._passed_by_line[line] > is_passed
        if not (secrets or is_crowded) and len(text) <= _LONGEST_LINE and not _RISKY_WORD.search(text):
            return SourceLine(text, start, end)
        if not isinstance(path[-1], str):
            return None  # a list item, which can hold anything
        value = None if path[-1] in NEVER_SHOWN else _SHORT_VALUE.match(text, end)
        before = text[:start] if text[:start].isspace() and start < _LONGEST_LINE else "… "
        key = text[start:end][:_LONGEST_LINE]
        return SourceLine(f"{before}{key}{value[0] if value else ''} …", len(before), len(before + key))

    @cached_property
    def _lines(self) -> list[str]:
        return LINE_BREAK.split(self._file.text)

    @cached_property
    def _passed_by_line(self) -> Counter[int]:
        """Any value for a nested stack may be one for a NoEcho parameter."""
        template = self._stack.marked_template
        nodes = [
            template.properties_of(name).get("Parameters")
            for kind in NESTING_TYPES
            for name in template.of_type(kind)
        ]
        keys = (key for node in objects_in(nodes) for key in node if not function_of({key: None})[0])
        return Counter(span.line for span in map(span_of, keys) if span)

    @cached_property
    def _secrets_by_line(self) -> dict[int, list[Span]]:
        """Through an alias, a part of a secret can stand anywhere in the file."""
        parts = (part for secret in self._secret_nodes() for part in nodes_in(secret))
        by_line: dict[int, list[Span]] = {}
        covered = (0, 0)
        for span in sorted(filter(None, map(span_of, parts))):
            if span[2:] > covered:  # or else it lies within an earlier one
                covered = span[2:]
                for line in range(span.line, span.end_line + (span.end_column > 0)):
                    by_line.setdefault(line, []).append(span)
        return by_line

    def _secret_nodes(self) -> Iterator[Any]:
        body = self._file.marked_body()
        for node in objects_in(body):
            yield from (node[key] for key in NEVER_SHOWN if key in node)
        for name, declaration in as_dict(body.get("Parameters")).items():
            if is_no_echo(declaration) or (self._stack, ("Parameters", name)) in self._secrets:
                yield declaration
