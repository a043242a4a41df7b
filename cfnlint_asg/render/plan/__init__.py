"""Writes a plan as text, Markdown or JSON. `overview.py` orders the content for both text and Markdown."""

from collections.abc import Sequence

from cfnlint_asg.plan.outcome import PlanResult
from cfnlint_asg.render.output import write, write_json, write_lines
from cfnlint_asg.render.plan import comment, json_document, text
from cfnlint_asg.render.plan.overview import Overview


def write_report(result: PlanResult, form: str, is_next_image: bool, gate_matches: Sequence[str]) -> None:
    """Print the plan in the format `form`. `gate_matches` are the `--fail-on` criteria that it meets."""
    if form == "json":
        write_json(json_document.of(result))
    elif form == "markdown":
        write(comment.of(Overview(result, is_next_image), comment.reasons_to_fail(result, gate_matches)))
    else:
        write_lines(text.report(Overview(result, is_next_image), gate_matches))
