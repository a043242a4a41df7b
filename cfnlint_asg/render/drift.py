"""The verdicts of `cfn-asg drift` as text, Markdown or JSON."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from typing import Any

from cfnlint_asg.drift.assessment import Assessment, count_stacks
from cfnlint_asg.drift.fetching import commands
from cfnlint_asg.drift.report import Entry
from cfnlint_asg.drift.timestamps import describe_age
from cfnlint_asg.drift.verdicts import Judgement, Verdict
from cfnlint_asg.render.output import Line, markdown, write, write_json, write_lines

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
_FETCH = "To fetch the live values (--groups takes the output of describe-auto-scaling-groups):"


def write_report(assessment: Assessment, now: datetime, output_format: str) -> None:
    if output_format == "json":
        write_json(_document(assessment, now))
    elif output_format == "markdown":
        write("\n".join(_markdown(assessment, now)))
    else:
        write_lines(_text(assessment, now))


def _document(assessment: Assessment, now: datetime) -> dict[str, Any]:
    checked_at, several_stacks = assessment.checked_at, count_stacks(assessment.entries) > 1

    def reason(entry: Entry, text: str) -> str:
        return f"In stack {entry.stack_name}: {text}" if several_stacks else text

    return {
        "format": FORMAT,
        "checked_at": checked_at.isoformat() if checked_at else None,
        "age_seconds": int((now - checked_at).total_seconds()) if checked_at else None,
        "differences": [
            {
                "logical_id": item.group.logical_id,
                "path": item.difference.written_path,
                "verdict": item.verdict.value,
                "expected": item.difference.expected,
                "reported": item.difference.reported,
                "live": item.live,
                "reason": reason(item.group, item.reason)
                + (f" Fetch the live value with: {commands([item.fetch])[0]}" if item.fetch else ""),
            }
            for item in assessment.judgements
        ],
        "not_examined": [
            {
                "logical_id": entry.logical_id,
                "type": entry.type,
                "status": entry.status,
                "reason": reason(entry, text),
            }
            for entry, text in assessment.not_examined
        ],
        "incomplete": assessment.gaps,
    }


def _text(assessment: Assessment, now: datetime) -> Iterator[Line]:
    yield [_age(assessment, now)]
    for group, items in groupby(assessment.judgements, lambda item: item.group):
        yield []
        yield [(group.logical_id, "bold"), f" ({group.physical_id})" if group.physical_id else ""]
        for item in items:
            yield ["  ", (f"{item.verdict.value:<12}", _STYLES[item.verdict]), item.difference.written_path]
            for detail in _details(item):
                yield [_INDENT, detail]
    if assessment.not_examined:
        yield []
        yield [("Not examined", "bold yellow")]
        for line in _not_examined(assessment):
            yield ["  ", line]
    if fetches := _commands(assessment):
        yield []
        yield [_FETCH]
        for command in fetches:
            yield ["  ", command]
    yield []
    for gap in assessment.gaps:
        yield [(gap, "bold yellow")]
    yield [(_summary(assessment), "bold")]


def _details(item: Judgement) -> list[str]:
    """The three values, on one line if they fit, and then the reason a sentence at a time."""
    values = list(zip(("expected", "reported", "live"), _values(item), strict=True))
    together = ", ".join(f"{label} {value}" for label, value in values)
    lines = [together] if len(together) <= _WIDTH else [f"{label:<9}{value}" for label, value in values]
    return lines + re.split(r"(?<=\.) (?=[A-Z])", item.reason)


def _markdown(assessment: Assessment, now: datetime) -> Iterator[str]:
    yield from ("### Auto Scaling drift", "", f"**{_summary(assessment)}** {_age(assessment, now)}")
    for gap in assessment.gaps:
        yield from ("", f"**Incomplete:** {markdown(gap)}")
    if assessment.judgements:
        yield from (
            "",
            "| Group | Property | Verdict | Expected | Reported | Live | Reason |",
            "|---" * 7 + "|",
        )
    for item in assessment.judgements:
        verdict = f"**{item.verdict.value}**" if item.verdict.needs_attention else item.verdict.value
        place = map(markdown, (item.group.logical_id, item.difference.written_path))
        yield f"| {' | '.join([*place, verdict, *map(markdown, (*_values(item), item.reason))])} |"
    if assessment.not_examined:
        yield from ("", "Not examined:", "")
        yield from (f"- {markdown(line)}" for line in _not_examined(assessment))
    if fetches := _commands(assessment):
        # Each is one printable line that starts with "aws", so none can close the fence.
        yield from ("", _FETCH, "", "```sh", *fetches, "```")


def _age(assessment: Assessment, now: datetime) -> str:
    if not assessment.entries:
        return "The report lists no resources. That is also so for a stack on which detection never ran."
    if (checked_at := assessment.checked_at) is None:
        return "The age of the report is unknown."
    return f"Report of {checked_at:%Y-%m-%d %H:%M} UTC, {describe_age(now - checked_at)}."


def _values(item: Judgement) -> tuple[str, str, str]:
    live = _show(item.live) if item.has_live_data or item.live is not None else "unknown"
    return _show(item.difference.expected), _show(item.difference.reported), live


def _show(value: Any) -> str:
    if value is None:
        return "nothing"
    is_word = isinstance(value, str) and value.split() == [value] and value not in ("nothing", "unknown")
    text = value if is_word else json.dumps(value, ensure_ascii=False)
    return str(text if len(text) <= _MAX_VALUE_LENGTH else f"{text[:_MAX_VALUE_LENGTH]}…")


def _not_examined(assessment: Assessment) -> list[str]:
    return [
        f"{entry.logical_id} ({entry.type}, {entry.status}): {reason}"
        for entry, reason in assessment.not_examined
    ]


def _commands(assessment: Assessment) -> list[str]:
    return commands(item.fetch for item in assessment.judgements if item.fetch)


def _summary(assessment: Assessment) -> str:
    counts = Counter(item.verdict for item in assessment.judgements)
    parts = [f"{counts[verdict]} {verdict.value}" for verdict in Verdict if counts[verdict]]
    if assessment.not_examined:
        parts.append(f"{len(assessment.not_examined)} not examined")
    if assessment.gaps:
        parts.append("incomplete input")
    listed = ", ".join(parts) or f"{len(assessment.entries)} in sync"
    return f"{'Nothing to act on' if assessment.is_clean else 'Needs attention'}: {listed}."
