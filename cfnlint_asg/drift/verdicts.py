"""One verdict for one difference. `false` and `expected` need proof; doubt gives one of the other two."""

from enum import Enum
from typing import Any, NamedTuple

from cfnlint_asg.drift.comparison import Comparison, compare
from cfnlint_asg.drift.equality import same
from cfnlint_asg.drift.evidence import Evidence
from cfnlint_asg.drift.fetching import DESCRIBE_GROUPS, Fetch, fetch_for
from cfnlint_asg.drift.live import Live
from cfnlint_asg.drift.paths import name_in, value_at
from cfnlint_asg.drift.report import Difference, Entry
from cfnlint_asg.drift.sizes import explain_size
from cfnlint_asg.drift.tags import ECS_TAG, by_key, tag_change
from cfnlint_asg.drift.vocabulary import SIZES


class Verdict(Enum):
    REAL = "real"
    UNVERIFIED = "unverified"
    EXPECTED = "expected"
    FALSE = "false"

    @property
    def needs_attention(self) -> bool:
        return self in (Verdict.REAL, Verdict.UNVERIFIED)


class Judgement(NamedTuple):
    group: Entry
    difference: Difference
    verdict: Verdict
    reason: str
    live: Any = None
    has_live_data: bool = False
    """Tells a value that the live group lacks from one that is not known."""
    fetch: Fetch | None = None


def judge(difference: Difference, group: Entry, live: Live, evidence: Evidence) -> Judgement:
    comparison = compare(difference, group, live.properties)
    verdict, reason = _decide(difference, group, live, evidence, comparison)
    fetch = fetch_for(difference, group) if verdict is Verdict.UNVERIFIED else None
    has_live_data = comparison.matches_template is not None
    return Judgement(group, difference, verdict, reason, comparison.live, has_live_data, fetch)


def judge_deleted(group: Entry) -> Judgement:
    everything = Difference("/", (), group.expected or None, None, is_missing=True)
    return Judgement(group, everything, Verdict.REAL, "The group is reported as DELETED.")


def _decide(
    difference: Difference, group: Entry, live: Live, evidence: Evidence, comparison: Comparison
) -> tuple[Verdict, str]:
    if comparison.matches_template:
        undone = "" if difference.is_missing else ": the report is wrong, or the change has been undone"
        return Verdict.FALSE, f"The live value equals the template's{undone}."
    if difference.is_missing and comparison.matches_template is None:
        why = _why_unchecked(difference, group, live)
        return Verdict.UNVERIFIED, f"It is reported as missing, as known false reports are, and {why}."
    if _is_ecs_tag(difference, group, live):
        return Verdict.EXPECTED, f"ECS adds the tag {ECS_TAG} to the group of a capacity provider."
    if len(difference.path) == 1 and difference.path[0] in SIZES:
        explanation = explain_size(difference, group, live.properties, evidence)
        return Verdict.EXPECTED if explanation.is_expected else Verdict.REAL, explanation.reason
    if comparison.matches_template is None:
        why = _why_unchecked(difference, group, live)
        return Verdict.REAL, f"Nothing is known to change it, and {why}."
    if comparison.live is None:
        return Verdict.REAL, "The live group does not have it."
    if same(difference.reported, comparison.live, name_in(difference.path)):
        return Verdict.REAL, "The live value confirms the report, and nothing is known to change it."
    return Verdict.REAL, "The live value differs from the template's."


def _is_ecs_tag(difference: Difference, group: Entry, live: Live) -> bool:
    change = tag_change(difference, group)
    if change is None:
        return False
    tags = live.properties.get("Tags")
    if tags is not None:
        return change.is_only_the_ecs_tag(by_key(tags))
    is_as_listed = same(difference.reported, value_at(group.actual, difference.path), "")
    return change.is_only_the_ecs_tag(change.reported) or (
        is_as_listed and change.is_displaced_by_the_ecs_tag()
    )


def _why_unchecked(difference: Difference, group: Entry, live: Live) -> str:
    fetch = fetch_for(difference, group)
    if fetch is None:
        return "AWS does not return this property"
    if fetch.operation != DESCRIBE_GROUPS:
        return f"--groups cannot show it: compare it with {fetch.operation} yourself"
    if live.problem:
        return live.problem
    if difference.path and difference.path[0] not in live.properties:
        return "the live data does not carry it: it is unset, or --query or an old AWS CLI left it out"
    return "the report does not show which live value it means"
