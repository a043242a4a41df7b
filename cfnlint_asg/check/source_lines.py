"""The line of a file that a finding points at, as far as it can be shown without a script or a secret."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from cfnlint_asg.check.diagnostic import Diagnostic, SourceLine
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import as_dict, nodes_in, objects_in
from cfnlint_asg.cloudformation.values.template import NEVER_SHOWN
from cfnlint_asg.inputs.spans import LINE_BREAK, Span, span_of
from cfnlint_asg.inputs.template_file import TemplateFile

_LONGEST_LINE = 160
_RISKY_WORD = re.compile("|".join((*NEVER_SHOWN, "NoEcho")))
_SHORT_VALUE = re.compile(r"""\s*:\s*("[^"\\]{0,80}"|'[^']{0,80}'|[\w.-]{1,80}(?=\s*[,}]))""")


class SourceLines:
    def __init__(self, file: TemplateFile, session: Session) -> None:
        self._file, self._session = file, session

    def of(self, found: Diagnostic) -> SourceLine | None:
        """None within a script. Of a line that is long or holds a secret, only the key and a short value."""
        line, start, end_line, end = found.span
        secrets = self._secrets_by_line.get(line, [])
        if NEVER_SHOWN & set(found.path[:-1]) or found.text_line is not None:
            return None
        if any(span[:2] <= (line, start) < span[2:] for span in secrets):
            return None
        text = self._lines[line]
        end = end if end_line == line else len(text)
        if not secrets and len(text) <= _LONGEST_LINE and not _RISKY_WORD.search(text):
            return SourceLine(text, start, end)
        if not isinstance(found.path[-1], str):
            return None  # a list item, which can hold anything
        value = None if found.path[-1] in NEVER_SHOWN else _SHORT_VALUE.match(text, end)
        before = text[:start] if text[:start].isspace() and start < _LONGEST_LINE else "… "
        key = text[start:end][:_LONGEST_LINE]
        return SourceLine(f"{before}{key}{value[0] if value else ''} …", len(before), len(before + key))

    @cached_property
    def _lines(self) -> list[str]:
        return LINE_BREAK.split(self._file.text)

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
            if self._session.inputs.is_secret(name):
                yield declaration
