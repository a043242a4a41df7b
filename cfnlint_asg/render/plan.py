"""A plan as text, Markdown or JSON."""

import re
from collections.abc import Iterator
from typing import Any

from cfnlint_asg.model.action import Action
from cfnlint_asg.model.change import Difference
from cfnlint_asg.plan.outcome import GroupPlan, Outcome
from cfnlint_asg.render.output import Line, markdown, write, write_json, write_lines
from cfnlint_asg.render.picture import LEGEND, picture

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
_LEVEL_STYLES = {"E": "red", "W": "yellow", "I": "blue"}


def write_report(groups: list[GroupPlan], form: str, with_settings: bool) -> None:
    if form == "json":
        write_json({"format": FORMAT, "groups": [_group_data(group) for group in groups]})
    elif not groups:
        write(_NOTHING)
    elif form == "markdown":
        write("\n".join(_markdown(groups, with_settings)).rstrip())
    else:
        write_lines(list(_text(groups, with_settings))[1:])


def _title(action: Action) -> str:
    return action.value.replace("-", " ")


def _causes(causes: list[Difference]) -> list[str]:
    """One line for each property, however many mapping entries or branches lead to it."""
    by_property: dict[tuple[str, ...], list[Difference]] = {}
    for cause in causes:
        is_mapped = cause.chain[0].startswith("Mappings.")
        key = (".".join(cause.chain[0].split(".")[:2]), *cause.chain[1:]) if is_mapped else cause.chain
        by_property.setdefault(key, []).append(cause)
    lines = []
    for key, alike in by_property.items():
        entries, values = {cause.chain[0] for cause in alike}, {cause.values for cause in alike}
        start = entries.pop() if len(entries) == 1 else f"{key[0]} ({len(entries)} entries)"
        shown = values.pop() if len(values) == 1 else "changed"
        if shown and alike[0].edited not in ("", *re.split(r"[. ]", key[-1])):
            shown = f"{alike[0].edited} {shown}"  # the chain has moved on from what was edited
        lines.append(" → ".join((start, *key[1:])) + (f" ({shown})" if shown else ""))
    return lines


def _rows(outcome: Outcome, with_settings: bool) -> Iterator[tuple[str, str]]:
    causes = _causes(outcome.causes)
    if len(causes) > _MAX_CAUSES:
        causes[_MAX_CAUSES - 1 :] = [f"and {len(causes) - _MAX_CAUSES + 1} more"]
    settings = [f"{name} {value}, from {source}" for name, value, source in outcome.forecast.settings]
    sections = [
        ("when", [outcome.when] if outcome.when else []),
        ("because", causes),
        ("reason", outcome.reasons),
        *((label, [text]) for label, text in outcome.forecast.details.items()),
        ("settings", settings if with_settings else []),
    ]
    for label, texts in sections:
        yield from ((label if index == 0 else "", text) for index, text in enumerate(texts))
    yield from (("note", note) for note in outcome.notes)


def _text(groups: list[GroupPlan], with_settings: bool) -> Iterator[Line]:
    for group in groups:
        heading = f"{group.file}:{group.line}  {group.logical_id}  ".ljust(_HEADING_WIDTH)
        for outcome in group.outcomes:
            yield []
            yield [(heading, "bold"), (_title(outcome.action).upper(), _STYLES[outcome.action])]
            for label, text in _rows(outcome, with_settings):
                yield [(f"  {label:<10} ", "dim"), text]
            if outcome.forecast.frames:
                yield ["  ", *picture(outcome.forecast.frames), (f"   {LEGEND}", "dim")]
            for finding in outcome.findings:
                level = _LEVEL_STYLES[finding.id[0]]
                yield [(f"  {finding.id:<10} ", level), finding.message, (f" (line {finding.line})", "dim")]


def _markdown(groups: list[GroupPlan], with_settings: bool) -> Iterator[str]:
    yield from ("| Group | File | Action | When |", "|---|---|---|---|")
    has_several_files = len({group.file for group in groups}) > 1
    outcomes = [(group, outcome) for group in groups for outcome in group.outcomes]
    for group, outcome in outcomes:
        cells = (
            group.logical_id,
            f"{group.file}:{group.line}",
            _title(outcome.action),
            outcome.when or "always",
        )
        yield f"| {' | '.join(map(markdown, cells))} |"
    for group, outcome in outcomes:
        rows = list(_rows(outcome, with_settings))
        if all(label == "when" for label, _ in rows) and not outcome.findings:
            continue
        name = f"{group.logical_id} in {group.file}" if has_several_files else group.logical_id
        yield from ("", f"### {markdown(name)}: {_title(outcome.action)}", "")
        yield from (
            f"- **{label}** {markdown(text)}" if label else f"  - {markdown(text)}" for label, text in rows
        )
        yield from (
            f"- **{found.id}** {markdown(found.message)} (line {found.line})" for found in outcome.findings
        )
        if outcome.forecast.frames:
            drawn = "".join(text for text, _ in picture(outcome.forecast.frames))
            yield from ("", "```", f"{drawn}   {LEGEND}", "```")


def _group_data(group: GroupPlan) -> dict[str, Any]:
    return {
        "file": group.file,
        "logical_id": group.logical_id,
        "former_logical_id": group.former_logical_id,
        "line": group.line,
        "outcomes": [_outcome_data(outcome) for outcome in group.outcomes],
    }


def _outcome_data(outcome: Outcome) -> dict[str, Any]:
    forecast = outcome.forecast
    return {
        "when": outcome.when,
        "action": outcome.action.value,
        "capacity": forecast.capacity,
        "batch_size": forecast.batch_size,
        "lowest_in_service": forecast.lowest_in_service,
        "peak_instances": forecast.peak_instances,
        "because": _causes(outcome.causes),
        "reasons": outcome.reasons,
        "details": forecast.details,
        "settings": [setting._asdict() for setting in forecast.settings],
        "notes": outcome.notes,
        "findings": [finding._asdict() for finding in outcome.findings],
    }
