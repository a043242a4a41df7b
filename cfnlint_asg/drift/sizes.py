"""Whether a changed size is one that scaling is meant to produce, and what a deployment does to it."""

from decimal import Decimal
from typing import Any, NamedTuple

from cfnlint_asg.drift.equality import number_in
from cfnlint_asg.drift.evidence import Evidence
from cfnlint_asg.drift.report import Difference, Entry
from cfnlint_asg.drift.vocabulary import DESIRED, LIMITS, SIZES

_KEEP = "IgnoreUnmodifiedGroupSizeProperties"


class Explanation(NamedTuple):
    is_expected: bool
    reason: str
    is_scheduled: bool = False


def explain_size(
    difference: Difference, group: Entry, live: dict[str, Any], evidence: Evidence
) -> Explanation:
    """The group may have scaled again since the report, so both moments have to be explained."""
    size = str(difference.path[0])
    changes = evidence.size_changes
    # A size that the report does not list as different is the same on both sides.
    wanted = {**live, **group.actual, **group.expected, **{str(c.path[0]): c.expected for c in changes}}
    reported = {**wanted, **group.actual, **{str(c.path[0]): c.reported for c in changes}}
    moments = [] if difference.is_missing and size in live else [reported | {size: difference.reported}]
    if size in live:
        moments.append(reported | live)
    explanations = [_explain(size, moment, wanted, evidence) for moment in moments]
    if failure := next((found for found in explanations if not found.is_expected), None):
        return failure
    latest = explanations[-1]
    outlook = _next_deployment(size, number_in(difference.expected), latest.is_scheduled, evidence)
    return latest._replace(reason=f"{latest.reason} {outlook}".strip())


def _explain(size: str, moment: dict[str, Any], wanted: dict[str, Any], evidence: Evidence) -> Explanation:
    value = number_in(moment[size])
    if value is None or value < 0 or value != value.to_integral_value():
        return Explanation(False, f"{size} is not a whole number of instances or units.")
    if size != DESIRED:
        if cause := evidence.schedule(size, value):
            return Explanation(True, f"It is set to {value} by {cause}.", is_scheduled=True)
        return Explanation(False, f"No scheduled action is known to set {size} to {value}. {_hint(evidence)}")
    low, high = (_limit(name, moment, wanted, evidence) for name in LIMITS)
    if low is None or high is None:
        return Explanation(False, "The report does not show the group's limits to check it against.")
    if not low <= value <= high:
        return Explanation(False, f"{value} is outside the limits of {low} to {high}.")
    within = f"{value} is within the limits of {low} to {high}, and the group is scaled by"
    if cause := evidence.scaler():
        return Explanation(True, f"{within} {cause}.")
    # A schedule that moves only a limit pushes the capacity no further than that limit.
    causes = (evidence.schedule(name, None if name == DESIRED else value) for name in reversed(SIZES))
    if cause := evidence.schedule(DESIRED, value) or next(filter(None, causes), None):
        return Explanation(True, f"{within} {cause}.", is_scheduled=True)
    return Explanation(False, f"Nothing is known to scale this group to {value}. {_hint(evidence)}")


def _limit(name: str, moment: dict[str, Any], wanted: dict[str, Any], evidence: Evidence) -> Decimal | None:
    """A limit that was widened by hand does not make room for scaling."""
    current, written = number_in(moment.get(name)), number_in(wanted.get(name))
    if written is None and name not in wanted and evidence.template:
        written = number_in(evidence.template.size(name))
    if current is None or written is None or current == written:
        return written
    if evidence.schedule(name, current):
        return current
    return max(current, written) if name == "MinSize" else min(current, written)


def _hint(evidence: Evidence) -> str:
    if evidence.template is None:
        return "If the stack has a policy or schedule for that, give its template with --template."
    if not evidence.template.has_group:
        return "The template has no group with this logical id: is it this stack's?"
    return "The template has nothing that does so whatever its parameters are."


def _next_deployment(size: str, written: Decimal | None, is_scheduled: bool, evidence: Evidence) -> str:
    if written is None:
        return ""
    keeps = evidence.template.keeps_scheduled_sizes() if evidence.template else None
    resets = f"The next deployment that updates the group resets it to {written}"
    if not is_scheduled:
        # AWS describes the setting only for schedules.
        verb = resets if keeps is False else resets.replace(" resets ", " may reset ")
        return f"{verb}; leave {size} out of the template to avoid that."
    if keeps is None:
        return f"{resets}, unless the UpdatePolicy sets {_KEEP}."
    if keeps:
        return f"{_KEEP} keeps it through a deployment that leaves it unchanged, but not through a rollback."
    return f"{resets}; set {_KEEP} in the UpdatePolicy to avoid that."
