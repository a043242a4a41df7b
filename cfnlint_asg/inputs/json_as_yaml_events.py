"""Turns JSON into the events of a YAML parser, so that JSON values get positions too.

A YAML parser cannot do this itself, because it rejects some valid JSON.
"""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from cfnlint_asg.inputs.source_spans import LINE_BREAK

_TOKEN = re.compile(r""""[^"\\]*(?:\\.[^"\\]*)*"|[][{}]|[^][{}",:\s]+""")
_STARTS: dict[str, Any] = {"{": yaml.MappingStartEvent, "[": yaml.SequenceStartEvent}
_ENDS: dict[str, Any] = {"}": yaml.MappingEndEvent, "]": yaml.SequenceEndEvent}


class _TextPosition(NamedTuple):
    line: int
    column: int


def json_events(text: str) -> Iterator[Any]:
    """Yield the parser events for a text, which must be valid JSON."""
    line_starts = [0, *(found.end() for found in LINE_BREAK.finditer(text))]

    def position(offset: int) -> Any:
        line = bisect_right(line_starts, offset) - 1
        return _TextPosition(line, offset - line_starts[line])

    for found in _TOKEN.finditer(text):
        token, start, end = found[0], position(found.start()), position(found.end())
        if token in _STARTS:
            yield _STARTS[token](None, None, True, start, end)
        elif token in _ENDS:
            yield _ENDS[token](start, end)
        elif token[0] == '"':
            value = json.loads(token) if "\\" in token else token[1:-1]
            yield yaml.ScalarEvent(None, None, (False, True), value, start, end)
        else:
            yield yaml.ScalarEvent(None, None, (True, False), token, start, end)
