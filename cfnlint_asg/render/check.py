"""The result of `cfn-asg check` as text or JSON."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.result import CheckResult
from cfnlint_asg.cloudformation.text import printable
from cfnlint_asg.inputs.files import name_of
from cfnlint_asg.render.output import LEVEL_STYLES, Line, write_json, write_lines

FORMAT = 1
_FIELDS = (
    *("id", "file", "line", "column", "logical_id", "message", "problem", "fix", "fingerprint"),
    *("stack", "construct_path", "construct_source"),
)
_NOUNS = {
    "E": ("error", "errors"),
    "W": ("warning", "warnings"),
    "I": ("piece of advice", "pieces of advice"),
}


def document(result: CheckResult) -> dict[str, Any]:
    notes = [{"file": file, "note": str(key)} for file, key in result.harmless_repeats]
    return {
        "format": FORMAT,
        "findings": [{field: getattr(found, field) for field in _FIELDS} for found in result.findings],
        "not_examined": [{"file": entry.file, "reason": entry.reason} for entry in result.not_examined],
        **({"notes": notes} if notes else {}),
    }


def write_report(result: CheckResult, form: str) -> None:
    if form == "json":
        write_json(document(result))
    else:
        write_lines(_text(result))


def _text(result: CheckResult) -> Iterator[Line]:
    for found in result.findings:
        yield from _finding(found)
        yield []
    sections = {
        "Not examined": [(entry.file, entry.reason) for entry in result.not_examined],
        "Notes": [(file, str(key)) for file, key in result.harmless_repeats],
    }
    for heading, entries in sections.items():
        if entries:
            yield [(heading, "bold yellow")]
            for file, text in entries:
                yield [f"  {name_of(file)}: {text}"]
            yield []
    yield [(_summary(result), "bold")]


def _finding(found: Diagnostic) -> Iterator[Line]:
    style, extent = LEVEL_STYLES[found.id[0]], str(found.extent)
    place = f"{name_of(found.file)}:{found.line}:{found.column}: "
    yield [
        (place, "bold"),
        (found.id, f"bold {style}"),
        f" {found.problem}",
        f" ({extent})" if extent else "",
    ]
    margin = f"  {found.line} | "
    if found.source_line is None:
        yield [(f"{margin}(not shown: scripts and secrets are never printed)", "dim")]
    else:
        text, start, end = found.source_line
        text = text.replace("\t", " ")
        indent, marked = (len(printable(part)) for part in (text[:start], text[start:end]))
        yield [(margin, "dim"), text]
        yield [("| ".rjust(len(margin)), "dim"), " " * indent, ("^" * max(marked, 1), style)]
    if found.construct_source:
        yield [("  from: ", "dim"), found.construct_source]
    yield [("  fix: ", "green"), found.fix]


def _summary(result: CheckResult) -> str:
    if not result.templates and not result.not_examined:
        return "No templates found."
    counts = Counter(found.id[0] for found in result.findings)
    found = ", ".join(_count(counts[level], *nouns) for level, nouns in _NOUNS.items() if counts[level])
    summary = f"{found or 'No findings'} in {_count(len(result.templates), 'template', 'templates')}"
    if files := {entry.file for entry in result.not_examined}:
        summary += f"; {_count(len(files), 'file', 'files')} not examined, or only in part"
    return f"{summary}."


def _count(number: int, singular: str, plural: str) -> str:
    return f"{number} {singular if number == 1 else plural}"
