"""Gives the verdict for one difference in a drift report.

The verdicts `false` and `expected` require evidence. Without evidence, the verdict is `real` or `unverified`.
"""

import json

from cfnlint_asg.cloudformation.raw_template_inspection import value_at
from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.drift.api_to_cfn_properties import SIZES, defaults_for
from cfnlint_asg.drift.drift_report_parser import PropertyDifference, ResourceDrift
from cfnlint_asg.drift.group_size_drift import explain_size
from cfnlint_asg.drift.live_group_comparison import LiveValueComparison, compare_with_live
from cfnlint_asg.drift.live_group_lookup import LiveGroupLookupResult
from cfnlint_asg.drift.property_paths import last_property_name
from cfnlint_asg.drift.result import Judgement, Verdict
from cfnlint_asg.drift.result_message_kinds import NoLiveValueReason, VerdictReason
from cfnlint_asg.drift.size_change_sources import SizeChangeSourceFinder
from cfnlint_asg.drift.suggested_aws_cli_commands import DESCRIBE_GROUPS, fetch_command_for
from cfnlint_asg.drift.tag_differences import tag_difference, tags_by_key
from cfnlint_asg.drift.value_equality import are_equivalent


def judge(
    difference: PropertyDifference,
    group: ResourceDrift,
    live: LiveGroupLookupResult,
    scaling: SizeChangeSourceFinder,
) -> Judgement:
    match = compare_with_live(difference, group, live.properties)
    return _judgement(difference, group, match, *_decide(difference, group, live, scaling, match))


def judge_deleted(group: ResourceDrift) -> Judgement:
    everything = PropertyDifference("/", (), group.expected or None, None, is_missing=True)
    return _judgement(everything, group, LiveValueComparison(), Verdict.REAL, (VerdictReason.DELETED(),))


def _judgement(
    difference: PropertyDifference,
    group: ResourceDrift,
    match: LiveValueComparison,
    verdict: Verdict,
    reasons: tuple[StructuredMessage, ...],
) -> Judgement:
    return Judgement(
        stack=group.stack_name,
        logical_id=group.logical_id,
        physical_id=group.physical_id,
        path=difference.path_text,
        verdict=verdict,
        reasons=reasons,
        values_as_json=json.dumps([difference.expected, difference.reported, match.live]),
        has_live_data=match.matches_template is not None,
        fetch=fetch_command_for(difference, group) if verdict is Verdict.UNVERIFIED else None,
    )


def _decide(
    difference: PropertyDifference,
    group: ResourceDrift,
    live: LiveGroupLookupResult,
    scaling: SizeChangeSourceFinder,
    match: LiveValueComparison,
) -> tuple[Verdict, tuple[StructuredMessage, ...]]:
    if match.matches_template:
        reason = (
            VerdictReason.LIVE_MATCHES if difference.is_missing else VerdictReason.LIVE_MATCHES_OR_REVERTED
        )
        return Verdict.FALSE, (reason(),)
    if difference.is_missing and match.matches_template is None:
        why = _no_live_value_reason(difference, group, live)
        return Verdict.UNVERIFIED, (VerdictReason.REPORTED_MISSING(why),)
    if _is_ecs_tag(difference, group, live):
        return Verdict.EXPECTED, (VerdictReason.ECS_TAG(),)
    if len(difference.path) == 1 and difference.path[0] in SIZES:
        explanation = explain_size(difference, group, live.properties, scaling)
        return Verdict.EXPECTED if explanation.is_expected else Verdict.REAL, explanation.reasons
    if match.matches_template is None:
        why = _no_live_value_reason(difference, group, live)
        return Verdict.REAL, (VerdictReason.UNEXPLAINED(why),)
    if match.live is None:
        return Verdict.REAL, (VerdictReason.NOT_ON_LIVE_GROUP(),)
    if are_equivalent(
        difference.reported, match.live, last_property_name(difference.path), defaults_for(live.properties)
    ):
        return Verdict.REAL, (VerdictReason.LIVE_CONFIRMS(),)
    return Verdict.REAL, (VerdictReason.LIVE_DIFFERS(),)


def _is_ecs_tag(difference: PropertyDifference, group: ResourceDrift, live: LiveGroupLookupResult) -> bool:
    change = tag_difference(difference, group)
    if change is None:
        return False
    tags = live.properties.get("Tags")
    if tags is not None:
        return change.is_only_the_ecs_tag(tags_by_key(tags))
    is_as_listed = are_equivalent(difference.reported, value_at(group.actual, difference.path), "")
    return change.is_only_the_ecs_tag(change.reported) or (
        is_as_listed and change.is_displaced_by_the_ecs_tag()
    )


def _no_live_value_reason(
    difference: PropertyDifference, group: ResourceDrift, live: LiveGroupLookupResult
) -> StructuredMessage:
    fetch = fetch_command_for(difference, group)
    if fetch is None:
        return NoLiveValueReason.WRITE_ONLY()
    if fetch.operation != DESCRIBE_GROUPS:
        return NoLiveValueReason.OTHER_COMMAND(fetch.operation)
    if live.problem:
        return live.problem
    if difference.path and difference.path[0] not in live.properties:
        return NoLiveValueReason.NOT_IN_LIVE_DATA()
    return NoLiveValueReason.UNCLEAR_PATH()
