"""Decides whether scaling explains a drifted group size, and whether the next deployment resets the size."""

from decimal import Decimal
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.drift.api_to_cfn_properties import DESIRED, LIMITS, SIZES
from cfnlint_asg.drift.drift_report_parser import PropertyDifference, ResourceDrift
from cfnlint_asg.drift.result_message_kinds import VerdictReason
from cfnlint_asg.drift.size_change_sources import SizeChangeSourceFinder
from cfnlint_asg.drift.value_equality import as_number


class SizeDriftExplanation(NamedTuple):
    """Whether the drift of `MinSize`, `MaxSize` or `DesiredCapacity` is expected, and why."""

    is_expected: bool
    reasons: tuple[StructuredMessage, ...]
    is_scheduled: bool = False


def explain_size(
    difference: PropertyDifference,
    group: ResourceDrift,
    live: dict[str, Any],
    scaling: SizeChangeSourceFinder,
) -> SizeDriftExplanation:
    """Explain both the reported and the live size, because the group may have scaled since the report."""
    size = str(difference.path[0])
    changes = scaling.size_changes
    # If the report does not list a size as different, its expected and actual values are equal.
    expected = {**live, **group.actual, **group.expected, **{str(c.path[0]): c.expected for c in changes}}
    reported = {**expected, **group.actual, **{str(c.path[0]): c.reported for c in changes}}
    snapshots = [] if difference.is_missing and size in live else [reported | {size: difference.reported}]
    if size in live:
        snapshots.append(reported | live)
    explanations = [_explain(size, snapshot, expected, scaling) for snapshot in snapshots]
    if failure := next((found for found in explanations if not found.is_expected), None):
        return failure
    latest, template_value = explanations[-1], as_number(difference.expected)
    if template_value is None:
        return latest
    next_deployment = _next_deployment(size, template_value, latest.is_scheduled, scaling)
    return latest._replace(reasons=(*latest.reasons, next_deployment))


def _explain(
    size: str, snapshot: dict[str, Any], expected: dict[str, Any], scaling: SizeChangeSourceFinder
) -> SizeDriftExplanation:
    value = as_number(snapshot[size])
    if value is None or value < 0 or value != value.to_integral_value():
        return SizeDriftExplanation(False, (VerdictReason.NOT_WHOLE_NUMBER(size),))
    if size != DESIRED:
        if source := scaling.schedule(size, value):
            return SizeDriftExplanation(True, (VerdictReason.SCHEDULED(value, source),), is_scheduled=True)
        return SizeDriftExplanation(
            False, (VerdictReason.NOT_SCHEDULED(size, value), _template_hint(scaling))
        )
    low, high = (_limit(name, snapshot, expected, scaling) for name in LIMITS)
    if low is None or high is None:
        return SizeDriftExplanation(False, (VerdictReason.LIMITS_UNKNOWN(),))
    if not low <= value <= high:
        return SizeDriftExplanation(False, (VerdictReason.OUTSIDE_LIMITS(value, low, high),))
    if source := scaling.scaler():
        return SizeDriftExplanation(True, (VerdictReason.SCALED(value, low, high, source),))
    # A scheduled action that changes only a limit can move the desired capacity only to that limit.
    schedules = (scaling.schedule(name, None if name == DESIRED else value) for name in reversed(SIZES))
    if source := scaling.schedule(DESIRED, value) or next(filter(None, schedules), None):
        return SizeDriftExplanation(
            True, (VerdictReason.SCALED(value, low, high, source),), is_scheduled=True
        )
    return SizeDriftExplanation(False, (VerdictReason.NOT_SCALED(value), _template_hint(scaling)))


def _limit(
    name: str, snapshot: dict[str, Any], expected: dict[str, Any], scaling: SizeChangeSourceFinder
) -> Decimal | None:
    """Return the `MinSize` or `MaxSize` to check against. A limit that was widened manually is ignored."""
    current, template_value = as_number(snapshot.get(name)), as_number(expected.get(name))
    if template_value is None and name not in expected and scaling.template:
        template_value = as_number(scaling.template.size(name))
    if current is None or template_value is None or current == template_value:
        return template_value
    if scaling.schedule(name, current):
        return current
    return max(current, template_value) if name == "MinSize" else min(current, template_value)


def _template_hint(scaling: SizeChangeSourceFinder) -> StructuredMessage:
    if scaling.template is None:
        return VerdictReason.NO_TEMPLATE()
    return (
        VerdictReason.NO_CAUSE_IN_TEMPLATE()
        if scaling.template.has_group
        else VerdictReason.NOT_IN_TEMPLATE()
    )


def _next_deployment(
    size: str, template_value: Decimal, is_scheduled: bool, scaling: SizeChangeSourceFinder
) -> StructuredMessage:
    keeps = scaling.template.keeps_scheduled_sizes() if scaling.template else None
    if not is_scheduled:
        # AWS documents IgnoreUnmodifiedGroupSizeProperties only for scheduled actions.
        return (VerdictReason.WILL_RESET if keeps is False else VerdictReason.MAY_RESET)(template_value, size)
    if keeps is None:
        return VerdictReason.RESET_UNLESS_KEPT(template_value)
    return VerdictReason.KEPT() if keeps else VerdictReason.RESET_NOT_KEPT(template_value)
