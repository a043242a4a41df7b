"""Writes the result of `suggest` as text or JSON."""

from collections.abc import Iterator
from typing import Any

from cfnlint_asg.inputs.text_file_reader import name_of
from cfnlint_asg.plan.message_kinds import RequirementNote
from cfnlint_asg.plan.result_types import Outcome, PlanResult
from cfnlint_asg.render.line_wrapping import LabelledLine, Line, VerbatimLine
from cfnlint_asg.render.plan.json_document import outcome_data
from cfnlint_asg.render.plan.outcome_detail_rows import describe_check
from cfnlint_asg.render.plan.reviewer_summary import PlanOverview, stack_label, title_of
from cfnlint_asg.render.plan.terminal_text import block_details
from cfnlint_asg.render.stdout_and_escaping import write_json, write_lines
from cfnlint_asg.render.suggest.cdk_snippets import CdkWriter
from cfnlint_asg.render.suggest.message_texts import format_message
from cfnlint_asg.render.suggest.template_snippets import Snippet, template_snippet
from cfnlint_asg.suggest.result_types import Edit, EditKind, GroupSuggestion, Step, SuggestResult, Syntax

FORMAT = 1


def write_report(result: SuggestResult, form: str) -> None:
    if form == "json":
        write_json(document(result))
    else:
        write_lines(list(_report(result))[1:])


def document(result: SuggestResult) -> dict[str, Any]:
    """Return the JSON document that `schemas/suggest_output.json` describes."""
    return {
        "format": FORMAT,
        "groups": [_group_data(group) for group in result.groups],
        "not_examined": [{"file": entry.file, "reason": entry.reason} for entry in result.not_examined],
    }


def _group_data(group: GroupSuggestion) -> dict[str, Any]:
    return {
        "logical_id": group.logical_id,
        "file": group.file,
        "line": group.line,
        "construct_path": group.construct_path,
        "update_policy": group.update_policy,
        "syntax": group.syntax.value,
        "snippet": "\n".join(_policy_snippet(group).lines) if group.update_policy else None,
        "steps": [_step_text(step, group) for step in group.steps],
        "forecast": [
            {"stack": plan.stack, **outcome_data(outcome)}
            for plan in group.forecasts
            for outcome in plan.outcomes
        ],
        "notes": list(map(format_message, group.notes)),
        "advice": list(map(format_message, group.advice)),
    }


def _step_text(step: Step, group: GroupSuggestion) -> str:
    snippets = (_snippet(edit, group) for edit in step.edits)
    parts = ("\n".join([snippet.instruction, *snippet.lines]) for snippet in snippets)
    return "\n\n".join([format_message(step.purpose), *parts, *_cautions(step)])


def _cautions(step: Step) -> Iterator[str]:
    for found in step.findings:
        yield f"These additions cause {found.id}, so fix that too: {found.message}"
    failing = [(plan, one) for plan in step.forecasts for one in plan.outcomes if one.unmet_checks]
    for plan, outcome in failing:
        yield _requirements_caution(outcome, stack_label(plan) if len(step.forecasts) > 1 else None)
    if any(_waits_too_long_with_signals(outcome) for _, outcome in failing):
        yield (
            "The total counts the timeouts of both the hook and the signal, because AWS does not document "
            "whether they overlap."
        )


def _requirements_caution(outcome: Outcome, stack: str | None) -> str:
    where = "" if stack is None else f" in {stack}"
    when = f" when {outcome.when}" if outcome.when else ""
    reasons = "; ".join(describe_check(check, format_message) for check in outcome.unmet_checks)
    caution = (
        f"This deployment uses the present policy, and fails the requirements{where}{when}: {reasons}. "
        "Relax the requirements for this one deployment"
    )
    if not outcome.advice:
        return f"{caution}."
    advice = " ".join(map(format_message, outcome.advice))
    return f"{caution}, or change the template in an earlier one. {advice}"


def _waits_too_long_with_signals(outcome: Outcome) -> bool:
    is_too_long = any(check.reason.kind is RequirementNote.WAITS for check in outcome.unmet_checks)
    return is_too_long and outcome.forecast.waits_for_signals


def _snippet(edit: Edit, group: GroupSuggestion) -> Snippet:
    if group.syntax in (Syntax.YAML, Syntax.JSON):
        return template_snippet(edit, group.syntax)
    return CdkWriter(group.syntax, group.construct_path).snippet(edit)


def _policy_snippet(group: GroupSuggestion) -> Snippet:
    return _snippet(Edit(EditKind.SET_POLICY, group.logical_id, group.update_policy), group)


def _report(result: SuggestResult) -> Iterator[Line]:
    """Yield the lines, each part preceded by an empty line."""
    for group in result.groups:
        yield from ([], *_group_lines(group))
    if not result.groups:
        yield from _heading("No Auto Scaling group was found.", "")
    if result.not_examined:
        yield from _heading("Not examined", "bold yellow")
        for entry in result.not_examined:
            yield [f"  {name_of(entry.file)}: {entry.reason}"]


def _group_lines(group: GroupSuggestion) -> Iterator[Line]:
    title = (title_of(group.policy).upper(), "bold cyan") if group.policy else ("NO SUGGESTION", "bold red")
    yield [
        title,
        (f"  {name_of(group.file)}:{group.line}  {group.construct_path or group.logical_id}", "bold"),
    ]
    yield from (LabelledLine(["  ", format_message(message)]) for message in group.advice)
    if group.update_policy is None:
        return
    if not group.steps:
        yield from _code(_policy_snippet(group))
    for number, step in enumerate(group.steps, 1):
        label = f"Deployment {number} of {len(group.steps)}. " if group.steps[1:] else ""
        yield from ([], LabelledLine(["", (label, "bold"), format_message(step.purpose)]))
        for snippet in (_snippet(edit, group) for edit in step.edits):
            yield from ([], LabelledLine(["  ", snippet.instruction]), *_code(snippet))
        for caution in _cautions(step):
            yield from ([], LabelledLine(["  ", (caution, "bold yellow")]))
    for block in PlanOverview(PlanResult(group.forecasts)).blocks:
        yield from _heading("Forecast for the next image", "bold")
        yield from block_details(block, with_settings=False)
    if group.notes:
        yield from _heading("Notes", "bold")
        yield from (LabelledLine(["  - ", format_message(note)]) for note in group.notes)


def _heading(text: str, style: str) -> list[Line]:
    return [[], [(text, style)]]


def _code(snippet: Snippet) -> Iterator[Line]:
    if snippet.lines:
        yield []
    yield from (VerbatimLine([f"    {line}"]) for line in snippet.lines)
