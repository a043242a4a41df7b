"""A plan, with a module for each format. `overview` decides what comes first, for text and Markdown alike."""

from collections.abc import Sequence

from cfnlint_asg.plan.outcome import PlanResult
from cfnlint_asg.render.output import write, write_json, write_lines
from cfnlint_asg.render.plan import comment, document, text
from cfnlint_asg.render.plan.overview import Overview


def write_report(result: PlanResult, form: str, is_next_image: bool, gate_matches: Sequence[str]) -> None:
    if form == "json":
        write_json(document.of(result))
    elif form == "markdown":
        write(comment.of(Overview(result, is_next_image), comment.reasons_to_fail(result, gate_matches)))
    else:
        write_lines(text.report(Overview(result, is_next_image), gate_matches))
