"""A whole report: the verdicts, and everything that keeps it from counting as clean."""

from datetime import datetime
from typing import Any, NamedTuple

from cfnlint_asg.drift.evidence import Evidence, listed_by_group
from cfnlint_asg.drift.live import by_name, find_live
from cfnlint_asg.drift.report import Entry, Report
from cfnlint_asg.drift.template_evidence import DeployedTemplate, TemplateEvidence
from cfnlint_asg.drift.verdicts import Judgement, judge, judge_deleted
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.live_groups import LiveGroups
from cfnlint_asg.model.attachments import GROUP_TYPE


class Unexamined(NamedTuple):
    entry: Entry
    reason: str


class Assessment(NamedTuple):
    entries: list[Entry]
    judgements: list[Judgement]
    not_examined: list[Unexamined]
    gaps: list[str]
    """Why the input may not be the whole story."""

    @property
    def is_clean(self) -> bool:
        needs_attention = any(judgement.verdict.needs_attention for judgement in self.judgements)
        return not (needs_attention or self.not_examined or self.gaps)

    @property
    def checked_at(self) -> datetime | None:
        """That of the oldest entry, since each resource keeps the result of its own last check."""
        return min((entry.checked_at for entry in self.entries if entry.checked_at), default=None)


def count_stacks(entries: list[Entry]) -> int:
    return len({entry.stack_id for entry in entries} - {""})


def assess(report: Report, listing: LiveGroups | None, template: dict[Any, Any] | None) -> Assessment:
    entries = report.entries
    if template is not None and count_stacks(entries) > 1:
        raise InputError(report.source, "covers several stacks, but --template describes only one")
    deployed = None if template is None else DeployedTemplate(template, entries)
    listed, live_groups = listed_by_group(entries), None if listing is None else by_name(listing)
    judgements = []
    for group in (entry for entry in entries if entry.type == GROUP_TYPE):
        if group.status == "DELETED":
            judgements.append(judge_deleted(group))
        elif group.differences:
            live = find_live(group, live_groups)
            written = TemplateEvidence(deployed, group) if deployed else None
            evidence = Evidence(group, listed.get(group.physical_id, []), live.properties, written)
            judgements += [judge(difference, group, live, evidence) for difference in group.differences]
    not_examined = [Unexamined(entry, reason) for entry in entries if (reason := _why_not_examined(entry))]
    return Assessment(entries, judgements, not_examined, _gaps(report, listing))


def _why_not_examined(entry: Entry) -> str | None:
    if entry.status not in ("IN_SYNC", "MODIFIED", "DELETED"):
        detail = f": {entry.status_reason.rstrip('.')}" if entry.status_reason else ""
        return f"Its drift could not be determined{detail}."
    if entry.type != GROUP_TYPE and (entry.status != "IN_SYNC" or entry.differences):
        return "It has drifted, and only Auto Scaling groups are judged."
    if entry.status == "MODIFIED" and not entry.differences:
        return "It has drifted, but the report lists no differences."
    return None


def _gaps(report: Report, listing: LiveGroups | None) -> list[str]:
    return [
        f"{page.source} has a NextToken, so it is incomplete: fetch and merge the remaining pages."
        for page in (report, listing)
        if page is not None and not page.is_complete
    ]
