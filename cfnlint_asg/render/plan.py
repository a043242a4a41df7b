"""A plan as text, Markdown or JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.result import NotExamined
from cfnlint_asg.cloudformation.diff.difference import Difference, Edit, Step
from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.inputs.files import name_of
from cfnlint_asg.model.action import Action
from cfnlint_asg.plan.outcome import Forecast, GroupPlan, Outcome, PlanResult
from cfnlint_asg.render.output import LEVEL_STYLES, markdown, write, write_json, write_lines
from cfnlint_asg.render.picture import LEGEND, picture
from cfnlint_asg.render.plan_words import words
from cfnlint_asg.render.wrapping import Line

FORMAT = 1
_NOTHING = "No Auto Scaling group is affected."
_HEADING_WIDTH = 55
_MAX_CAUSES = 8
_STYLES = {
    Action.UNCHANGED: "dim",
    Action.IN_PLACE: "bold green",
    Action.CREATE: "bold green",
    Action.ROLLING_UPDATE: "bold cyan",
    Action.INSTANCE_REFRESH: "bold cyan",
    Action.NOT_ROLLED_OUT: "bold yellow",
    Action.UNKNOWN: "bold magenta",
    Action.REPLACE_GROUP: "bold red",
    Action.DELETE: "bold red",
}


def document(result: PlanResult) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "groups": [_group_data(group) for group in result.groups],
        "not_examined": [{"file": entry.file, "reason": entry.reason} for entry in result.not_examined],
    }


def write_report(result: PlanResult, form: str, with_settings: bool) -> None:
    if form == "json":
        write_json(document(result))
    elif not result.groups and not result.not_examined:
        write(_NOTHING)
    elif form == "markdown":
        lines = [*_markdown(result.groups, with_settings), *_markdown_not_examined(result.not_examined)]
        write("\n".join(lines).strip())
    else:
        write_lines([*_text(result.groups, with_settings), *_text_not_examined(result.not_examined)][1:])


def _text_not_examined(entries: Sequence[NotExamined]) -> Iterator[Line]:
    if entries:
        yield []
        yield [("Not examined", "bold yellow")]
    for entry in entries:
        yield [f"  {name_of(entry.file)}: {entry.reason}"]


def _markdown_not_examined(entries: Sequence[NotExamined]) -> Iterator[str]:
    if entries:
        yield from ("", "### Not examined", "")
        yield from (f"- {markdown(f'{name_of(entry.file)}: {entry.reason}')}" for entry in entries)


def _title(action: Action) -> str:
    return action.value.replace("-", " ")


def _whole_mapping(step: Remark) -> Remark:
    if step.kind is Step.IN_FILE:
        return Step.IN_FILE(step.about[0], _whole_mapping(step.about[1]))
    return Step.MAPPING_ENTRY(step.about[0]) if step.kind is Step.MAPPING_ENTRY else step


def _name(group: GroupPlan) -> str:
    return group.construct_path or group.logical_id


def _place(finding: Diagnostic, group: GroupPlan) -> str:
    return f"line {finding.line}" if finding.file == group.file else f"{finding.file}:{finding.line}"


def _causes(causes: tuple[Difference, ...]) -> list[str]:
    """One line for each property, however many mapping entries or branches lead to it."""
    by_property: dict[tuple[Remark, ...], list[Difference]] = {}
    for cause in causes:
        by_property.setdefault((_whole_mapping(cause.chain[0]), *cause.chain[1:]), []).append(cause)
    lines = []
    for chain, alike in by_property.items():
        entries, edits = {cause.chain[0] for cause in alike}, {cause.edit for cause in alike}
        start = words(entries.pop()) if len(entries) == 1 else f"{words(chain[0])} ({len(entries)} entries)"
        line = " → ".join((start, *map(words, chain[1:])))
        if edit := edits.pop() if len(edits) == 1 else Edit.CHANGED():
            has_moved_on = alike[0].edited not in ("", *chain[-1].about)
            line += f" ({alike[0].edited} {words(edit)})" if has_moved_on else f" ({words(edit)})"
        lines.append(line)
    return lines


def _details(forecast: Forecast) -> dict[str, str]:
    details = {
        "batches": ", ".join(map(words, forecast.batches)),
        "capacity": "".join(map(words, forecast.capacity_course)),
        "waits for": "".join(map(words, forecast.waits)),
        "pauses": "".join(map(words, forecast.pauses)),
        "rollback": "".join(map(words, forecast.rollback)),
    }
    return {label: text for label, text in details.items() if text}


def _settings(outcome: Outcome) -> list[dict[str, str]]:
    return [
        {"name": name, "value": value + unit, "source": words(source)}
        for name, value, unit, source in outcome.settings
    ]


def _rows(group: GroupPlan, outcome: Outcome, with_settings: bool) -> Iterator[tuple[str, str]]:
    causes = _causes(outcome.causes)
    if len(causes) > _MAX_CAUSES:
        causes[_MAX_CAUSES - 1 :] = [f"and {len(causes) - _MAX_CAUSES + 1} more"]
    settings = ["{name} {value}, from {source}".format(**setting) for setting in _settings(outcome)]
    sections = [
        ("stack", [group.stack] if group.stack and not group.construct_path else []),
        ("from", [group.construct_source] if group.construct_source else []),
        ("old file", [group.former_file] if group.former_file else []),
        ("when", [outcome.when] if outcome.when else []),
        ("because", causes),
        ("reason", list(map(words, outcome.reasons))),
        *((label, [text]) for label, text in _details(outcome.forecast).items()),
        ("settings", settings if with_settings else []),
    ]
    for label, texts in sections:
        yield from ((label if index == 0 else "", text) for index, text in enumerate(texts))
    yield from (("note", words(note)) for note in outcome.notes)


def _text(groups: Sequence[GroupPlan], with_settings: bool) -> Iterator[Line]:
    for group in groups:
        heading = f"{group.file}:{group.line}  {_name(group)}  ".ljust(_HEADING_WIDTH)
        for outcome in group.outcomes:
            yield []
            yield [(heading, "bold"), (_title(outcome.action).upper(), _STYLES[outcome.action])]
            for label, text in _rows(group, outcome, with_settings):
                yield [(f"  {label:<10} ", "dim"), text]
            if outcome.forecast.frames:
                yield ["  ", *picture(outcome.forecast.frames), (f"   {LEGEND}", "dim")]
            for finding in outcome.findings:
                level = LEVEL_STYLES[finding.id[0]]
                yield [
                    (f"  {finding.id:<10} ", level),
                    finding.message,
                    (f" ({_place(finding, group)})", "dim"),
                ]


def _markdown(groups: Sequence[GroupPlan], with_settings: bool) -> Iterator[str]:
    yield from ("| Group | File | Action | When |", "|---|---|---|---|") if groups else ()
    has_several_files = len({group.file for group in groups}) > 1
    outcomes = [(group, outcome) for group in groups for outcome in group.outcomes]
    for group, outcome in outcomes:
        cells = (
            f"{_name(group)} in {group.stack}" if group.stack and not group.construct_path else _name(group),
            f"{group.file}:{group.line}",
            _title(outcome.action),
            outcome.when or "always",
        )
        yield f"| {' | '.join(map(markdown, cells))} |"
    for group, outcome in outcomes:
        rows = list(_rows(group, outcome, with_settings))
        if all(label in ("when", "stack", "from") for label, _ in rows) and not outcome.findings:
            continue
        home = group.stack or (group.file if has_several_files else None)
        name = f"{_name(group)} in {home}" if home and not group.construct_path else _name(group)
        yield from ("", f"### {markdown(name)}: {_title(outcome.action)}", "")
        yield from (
            f"- **{label}** {markdown(text)}" if label else f"  - {markdown(text)}" for label, text in rows
        )
        yield from (
            f"- **{found.id}** {markdown(found.message)} ({markdown(_place(found, group))})"
            for found in outcome.findings
        )
        if outcome.forecast.frames:
            drawn = "".join(text for text, _ in picture(outcome.forecast.frames))
            yield from ("", "```", f"{drawn}   {LEGEND}", "```")


def _group_data(group: GroupPlan) -> dict[str, Any]:
    return {
        "file": group.file,
        "logical_id": group.logical_id,
        "former_logical_id": group.former_logical_id,
        "former_file": group.former_file,
        "line": group.line,
        "stack": group.stack,
        "construct_path": group.construct_path,
        "construct_source": group.construct_source,
        "outcomes": [_outcome_data(outcome) for outcome in group.outcomes],
    }


def _outcome_data(outcome: Outcome) -> dict[str, Any]:
    forecast = outcome.forecast
    return {
        "when": outcome.when,
        "at_defaults": outcome.at_defaults,
        "action": outcome.action.value,
        "capacity": forecast.capacity,
        "batch_size": forecast.batch_size,
        "lowest_in_service": forecast.lowest_in_service,
        "peak_instances": forecast.peak_instances,
        "because": _causes(outcome.causes),
        "reasons": list(map(words, outcome.reasons)),
        "details": _details(forecast),
        "settings": _settings(outcome),
        "notes": list(map(words, outcome.notes)),
        "findings": [
            {"id": found.id, "message": found.message, "file": found.file, "line": found.line}
            for found in outcome.findings
        ],
    }
