"""Writes a plan as text, Markdown or JSON. `overview.py` orders the content for both text and Markdown."""

from collections.abc import Sequence

from cfnlint_asg.plan.outcome import PlanResult
from cfnlint_asg.render.output import write, write_json, write_lines
from cfnlint_asg.render.plan import json_document, pull_request_comment, text
from cfnlint_asg.render.plan.overview import PlanOverview


def write_report(result: PlanResult, form: str, is_next_image: bool, gate_matches: Sequence[str]) -> None:
    """Print the plan in the format `form`. `gate_matches` are the `--fail-on` criteria that it meets."""
    if form == "json":
        write_json(json_document.of(result))
    elif form == "markdown":
        write(
            pull_request_comment.of(
                PlanOverview(result, is_next_image),
                pull_request_comment.reasons_to_fail(result, gate_matches),
            )
        )
    else:
        write_lines(text.report(PlanOverview(result, is_next_image), gate_matches))
