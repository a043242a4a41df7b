"""One verdict for one difference. `false` and `expected` need proof; doubt gives one of the other two."""

import json

from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.syntax import value_at
from cfnlint_asg.drift.equality import same
from cfnlint_asg.drift.fetching import DESCRIBE_GROUPS, fetch_for
from cfnlint_asg.drift.live import Live
from cfnlint_asg.drift.live_match import LiveMatch, compare
from cfnlint_asg.drift.paths import name_in
from cfnlint_asg.drift.remarks import Because, Unchecked
from cfnlint_asg.drift.report import Entry, PropertyDifference
from cfnlint_asg.drift.result import Judgement, Verdict
from cfnlint_asg.drift.size_causes import SizeCauses
from cfnlint_asg.drift.sizes import explain_size
from cfnlint_asg.drift.tags import by_key, tag_change
from cfnlint_asg.drift.vocabulary import SIZES, defaults_for


def judge(difference: PropertyDifference, group: Entry, live: Live, causes: SizeCauses) -> Judgement:
    match = compare(difference, group, live.properties)
    return _judgement(difference, group, match, *_decide(difference, group, live, causes, match))


def judge_deleted(group: Entry) -> Judgement:
    everything = PropertyDifference("/", (), group.expected or None, None, is_missing=True)
    return _judgement(everything, group, LiveMatch(), Verdict.REAL, (Because.DELETED(),))


def _judgement(
    difference: PropertyDifference,
    group: Entry,
    match: LiveMatch,
    verdict: Verdict,
    reasons: tuple[Remark, ...],
) -> Judgement:
    return Judgement(
        stack=group.stack_name,
        logical_id=group.logical_id,
        physical_id=group.physical_id,
        path=difference.written_path,
        verdict=verdict,
        reasons=reasons,
        values_as_json=json.dumps([difference.expected, difference.reported, match.live]),
        has_live_data=match.matches_template is not None,
        fetch=fetch_for(difference, group) if verdict is Verdict.UNVERIFIED else None,
    )


def _decide(
    difference: PropertyDifference, group: Entry, live: Live, causes: SizeCauses, match: LiveMatch
) -> tuple[Verdict, tuple[Remark, ...]]:
    if match.matches_template:
        because = Because.LIVE_MATCHES if difference.is_missing else Because.LIVE_MATCHES_AGAIN
        return Verdict.FALSE, (because(),)
    if difference.is_missing and match.matches_template is None:
        why = _why_unchecked(difference, group, live)
        return Verdict.UNVERIFIED, (Because.REPORTED_MISSING(why),)
    if _is_ecs_tag(difference, group, live):
        return Verdict.EXPECTED, (Because.ECS_TAG(),)
    if len(difference.path) == 1 and difference.path[0] in SIZES:
        explanation = explain_size(difference, group, live.properties, causes)
        return Verdict.EXPECTED if explanation.is_expected else Verdict.REAL, explanation.reasons
    if match.matches_template is None:
        why = _why_unchecked(difference, group, live)
        return Verdict.REAL, (Because.UNEXPLAINED(why),)
    if match.live is None:
        return Verdict.REAL, (Because.LIVE_LACKS_IT(),)
    if same(difference.reported, match.live, name_in(difference.path), defaults_for(live.properties)):
        return Verdict.REAL, (Because.LIVE_CONFIRMS(),)
    return Verdict.REAL, (Because.LIVE_DIFFERS(),)


def _is_ecs_tag(difference: PropertyDifference, group: Entry, live: Live) -> bool:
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


def _why_unchecked(difference: PropertyDifference, group: Entry, live: Live) -> Remark:
    fetch = fetch_for(difference, group)
    if fetch is None:
        return Unchecked.WRITE_ONLY()
    if fetch.operation != DESCRIBE_GROUPS:
        return Unchecked.OTHER_COMMAND(fetch.operation)
    if live.problem:
        return live.problem
    if difference.path and difference.path[0] not in live.properties:
        return Unchecked.NOT_CARRIED()
    return Unchecked.UNCLEAR_PATH()
