"""Whether a changed size is one that scaling is meant to produce, and what a deployment does to it."""

from decimal import Decimal
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.drift.equality import number_in
from cfnlint_asg.drift.remarks import Because
from cfnlint_asg.drift.report import Entry, PropertyDifference
from cfnlint_asg.drift.size_causes import SizeCauses
from cfnlint_asg.drift.vocabulary import DESIRED, LIMITS, SIZES


class Explanation(NamedTuple):
    is_expected: bool
    reasons: tuple[Remark, ...]
    is_scheduled: bool = False


def explain_size(
    difference: PropertyDifference, group: Entry, live: dict[str, Any], causes: SizeCauses
) -> Explanation:
    """The group may have scaled again since the report, so both moments have to be explained."""
    size = str(difference.path[0])
    changes = causes.size_changes
    # A size that the report does not list as different is the same on both sides.
    wanted = {**live, **group.actual, **group.expected, **{str(c.path[0]): c.expected for c in changes}}
    reported = {**wanted, **group.actual, **{str(c.path[0]): c.reported for c in changes}}
    moments = [] if difference.is_missing and size in live else [reported | {size: difference.reported}]
    if size in live:
        moments.append(reported | live)
    explanations = [_explain(size, moment, wanted, causes) for moment in moments]
    if failure := next((found for found in explanations if not found.is_expected), None):
        return failure
    latest, written = explanations[-1], number_in(difference.expected)
    if written is None:
        return latest
    outlook = _next_deployment(size, written, latest.is_scheduled, causes)
    return latest._replace(reasons=(*latest.reasons, outlook))


def _explain(size: str, moment: dict[str, Any], wanted: dict[str, Any], causes: SizeCauses) -> Explanation:
    value = number_in(moment[size])
    if value is None or value < 0 or value != value.to_integral_value():
        return Explanation(False, (Because.NO_WHOLE_NUMBER(size),))
    if size != DESIRED:
        if cause := causes.schedule(size, value):
            return Explanation(True, (Because.SCHEDULED(value, cause),), is_scheduled=True)
        return Explanation(False, (Because.NOT_SCHEDULED(size, value), _hint(causes)))
    low, high = (_limit(name, moment, wanted, causes) for name in LIMITS)
    if low is None or high is None:
        return Explanation(False, (Because.LIMITS_UNKNOWN(),))
    if not low <= value <= high:
        return Explanation(False, (Because.OUTSIDE_LIMITS(value, low, high),))
    if cause := causes.scaler():
        return Explanation(True, (Because.SCALED(value, low, high, cause),))
    # A schedule that moves only a limit pushes the capacity no further than that limit.
    pushes = (causes.schedule(name, None if name == DESIRED else value) for name in reversed(SIZES))
    if cause := causes.schedule(DESIRED, value) or next(filter(None, pushes), None):
        return Explanation(True, (Because.SCALED(value, low, high, cause),), is_scheduled=True)
    return Explanation(False, (Because.NOT_SCALED(value), _hint(causes)))


def _limit(name: str, moment: dict[str, Any], wanted: dict[str, Any], causes: SizeCauses) -> Decimal | None:
    """A limit that was widened by hand does not make room for scaling."""
    current, written = number_in(moment.get(name)), number_in(wanted.get(name))
    if written is None and name not in wanted and causes.template:
        written = number_in(causes.template.size(name))
    if current is None or written is None or current == written:
        return written
    if causes.schedule(name, current):
        return current
    return max(current, written) if name == "MinSize" else min(current, written)


def _hint(causes: SizeCauses) -> Remark:
    if causes.template is None:
        return Because.NO_TEMPLATE()
    return Because.NO_CAUSE_IN_TEMPLATE() if causes.template.has_group else Because.NOT_IN_TEMPLATE()


def _next_deployment(size: str, written: Decimal, is_scheduled: bool, causes: SizeCauses) -> Remark:
    keeps = causes.template.keeps_scheduled_sizes() if causes.template else None
    if not is_scheduled:
        # AWS describes the setting only for schedules.
        return (Because.WILL_RESET if keeps is False else Because.MAY_RESET)(written, size)
    if keeps is None:
        return Because.RESET_UNLESS_KEPT(written)
    return Because.KEPT() if keeps else Because.RESET_NOT_KEPT(written)
