"""Writes the result of `cfn-asg drift` as text, Markdown or JSON."""

import json
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from typing import Any

from cfnlint_asg.drift.result import DriftResult, Judgement, Verdict
from cfnlint_asg.drift.suggested_aws_cli_commands import command_lines
from cfnlint_asg.render.drift_sentences import describe_age, words
from cfnlint_asg.render.line_wrapping import LabelledLine, Line, VerbatimLine
from cfnlint_asg.render.stdout_and_escaping import escape_markdown, write, write_json, write_lines

FORMAT = 1
_STYLES = {
    Verdict.REAL: "bold red",
    Verdict.UNVERIFIED: "bold yellow",
    Verdict.EXPECTED: "green",
    Verdict.FALSE: "green",
}
_INDENT = " " * 14
_WIDTH = 80
_MAX_VALUE_LENGTH = 400
_FETCH = "Fetch the live values, and pass the output of describe-auto-scaling-groups to --groups:"


def write_report(result: DriftResult, now: datetime, output_format: str) -> None:
    if output_format == "json":
        write_json(document(result, now))
    elif output_format == "markdown":
        write("\n".join(_markdown(result, now)))
    else:
        write_lines(_text(result, now))


def document(result: DriftResult, now: datetime) -> dict[str, Any]:
    checked_at, several_stacks = result.checked_at, result.stack_count > 1

    def in_stack(stack: str, text: str) -> str:
        return f"In stack {stack}: {text}" if several_stacks else text

    return {
        "format": FORMAT,
        "checked_at": checked_at.isoformat() if checked_at else None,
        "age_seconds": int((now - checked_at).total_seconds()) if checked_at else None,
        "differences": [
            {
                "logical_id": item.logical_id,
                "path": item.path,
                "verdict": item.verdict.value,
                "expected": item.expected,
                "reported": item.reported,
                "live": item.live,
                "reason": in_stack(item.stack, _reason(item))
                + (f" Fetch the live value with: {command_lines([item.fetch])[0]}" if item.fetch else ""),
            }
            for item in result.differences
        ],
        "not_examined": [
            {
                "logical_id": entry.logical_id,
                "type": entry.type,
                "status": entry.status,
                "reason": in_stack(entry.stack, words(entry.reason)),
            }
            for entry in result.not_examined
        ],
        "incomplete": list(map(words, result.incomplete)),
        **({"notes": _notes(result)} if result.repeated_keys else {}),
    }


def _text(result: DriftResult, now: datetime) -> Iterator[Line]:
    yield [_age(result, now)]
    groups = groupby(result.differences, lambda item: (item.stack, item.logical_id, item.physical_id))
    for (_, logical_id, physical_id), items in groups:
        yield []
        yield [(logical_id, "bold"), f" ({physical_id})" if physical_id else ""]
        for item in items:
            yield ["  ", (f"{item.verdict.value:<12}", _STYLES[item.verdict]), item.path]
            for detail in _details(item):
                yield LabelledLine([_INDENT, detail])
    if result.not_examined:
        yield []
        yield [("Not examined", "bold yellow")]
        for line in _not_examined(result):
            yield ["  ", line]
    if fetches := _commands(result):
        yield []
        yield [_FETCH]
        for command in fetches:
            yield VerbatimLine(["  ", command])
    yield []
    for note in _notes(result):
        yield [note]
    for gap in map(words, result.incomplete):
        yield [(gap, "bold yellow")]
    yield [(_summary(result), "bold")]


def _details(item: Judgement) -> list[str]:
    """Return the three values (on one line if they fit), followed by a line for each reason."""
    values = list(zip(("expected", "reported", "live"), _values(item), strict=True))
    together = ", ".join(f"{label} {value}" for label, value in values)
    lines = [together] if len(together) <= _WIDTH else [f"{label:<9}{value}" for label, value in values]
    return lines + list(map(words, item.reasons))


def _markdown(result: DriftResult, now: datetime) -> Iterator[str]:
    yield from ("### Auto Scaling drift", "", f"**{_summary(result)}** {_age(result, now)}")
    for gap in map(words, result.incomplete):
        yield from ("", f"**Incomplete:** {escape_markdown(gap)}")
    for note in _notes(result):
        yield from ("", escape_markdown(note))
    if result.differences:
        yield from (
            "",
            "| Group | Property | Verdict | Expected | Reported | Live | Reason |",
            "|---" * 7 + "|",
        )
    for item in result.differences:
        verdict = f"**{item.verdict.value}**" if item.verdict.needs_attention else item.verdict.value
        place = map(escape_markdown, (item.logical_id, item.path))
        yield f"| {' | '.join([*place, verdict, *map(escape_markdown, (*_values(item), _reason(item)))])} |"
    if result.not_examined:
        yield from ("", "Not examined:", "")
        yield from (f"- {escape_markdown(line)}" for line in _not_examined(result))
    if fetches := _commands(result):
        # Each command is one printable line that starts with "aws", so it cannot close the code block.
        yield from ("", _FETCH, "", "```sh", *fetches, "```")


def _age(result: DriftResult, now: datetime) -> str:
    if not result.resource_count:
        return "The report lists no resources. A report is also empty if drift detection never ran."
    if (checked_at := result.checked_at) is None:
        return "The age of the report is unknown."
    return f"Drift was checked at {checked_at:%Y-%m-%d %H:%M} UTC, {describe_age(now - checked_at)}."


def _reason(item: Judgement) -> str:
    return " ".join(map(words, item.reasons))


def _notes(result: DriftResult) -> list[str]:
    return [f"In the template, {key}." for key in result.repeated_keys]


def _values(item: Judgement) -> tuple[str, str, str]:
    live = _show(item.live) if item.has_live_data or item.live is not None else "unknown"
    return _show(item.expected), _show(item.reported), live


def _show(value: Any) -> str:
    if value is None:
        return "nothing"
    is_word = isinstance(value, str) and value.split() == [value] and value not in ("nothing", "unknown")
    text = value if is_word else json.dumps(value, ensure_ascii=False)
    return str(text if len(text) <= _MAX_VALUE_LENGTH else f"{text[:_MAX_VALUE_LENGTH]}…")


def _not_examined(result: DriftResult) -> list[str]:
    return [
        f"{entry.logical_id} ({entry.type}, {entry.status}): {words(entry.reason)}"
        for entry in result.not_examined
    ]


def _commands(result: DriftResult) -> list[str]:
    return command_lines(item.fetch for item in result.differences if item.fetch)


def _summary(result: DriftResult) -> str:
    counts = Counter(item.verdict for item in result.differences)
    parts = [f"{counts[verdict]} {verdict.value}" for verdict in Verdict if counts[verdict]]
    if result.not_examined:
        parts.append(f"{len(result.not_examined)} not examined")
    if result.incomplete:
        parts.append("incomplete input")
    listed = ", ".join(parts) or f"{result.resource_count} in sync"
    return f"{'Nothing to act on' if result.is_clean else 'Needs attention'}: {listed}."
