"""Compares one difference in a drift report with the current value on the live Auto Scaling group."""

from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import Path, value_at
from cfnlint_asg.drift.api_to_cfn_properties import COMMA_SEPARATED, UNORDERED, defaults_for, split_commas
from cfnlint_asg.drift.drift_report_parser import PropertyDifference, ResourceDrift
from cfnlint_asg.drift.property_paths import last_property_name
from cfnlint_asg.drift.tag_differences import tag_difference, tags_by_key
from cfnlint_asg.drift.value_equality import are_equivalent


class LiveValueComparison(NamedTuple):
    """The live value of a property, and whether it equals the template's value."""

    live: Any = None
    matches_template: bool | None = None
    """None if there is no live value to compare."""


def compare_with_live(
    difference: PropertyDifference, group: ResourceDrift, live: dict[str, Any]
) -> LiveValueComparison:
    path = difference.path
    if not path or path[0] not in live:
        return LiveValueComparison()
    if path[0] == "Tags":
        change, tags = tag_difference(difference, group), tags_by_key(live["Tags"])
        return (
            LiveValueComparison(change.shown(tags), change.matches_template(tags))
            if change
            else LiveValueComparison()
        )
    if (end := _unreliable_index_position(path)) is not None:
        return _compare_list(difference, group, path[:end], value_at(live, path[:end]))
    found = value_at(live, path)
    return LiveValueComparison(
        found, are_equivalent(difference.expected, found, last_property_name(path), defaults_for(live))
    )


def _unreliable_index_position(path: Path) -> int | None:
    """Return the position of the first list index in the path that may select another item in live data."""
    for position, step in enumerate(path):
        if isinstance(step, int) and (
            position == len(path) - 1 or last_property_name(path[:position]) in UNORDERED
        ):
            return position
    return None


def _compare_list(
    difference: PropertyDifference, group: ResourceDrift, path: Path, found: Any
) -> LiveValueComparison:
    name, expected_list = last_property_name(path), value_at(group.expected, path)
    if not isinstance(found, list):
        return LiveValueComparison(found, False)
    if name in COMMA_SEPARATED:
        expected_list = split_commas(expected_list)
    index, *inside = difference.path[len(path) :]

    def contains(items: list[Any], value: Any) -> bool:
        return any(
            are_equivalent(value, value_at(item, tuple(inside)), last_property_name(tuple(inside)))
            for item in items
        )

    expected, reported = difference.expected, difference.reported
    if isinstance(expected_list, list):
        return LiveValueComparison(
            found,
            are_equivalent(expected_list, found, name) and (expected is None or contains(found, expected)),
        )
    # The report does not have the template's whole list, so search for the single item.
    if inside or (expected is None and reported is None):
        return LiveValueComparison(found)
    candidates = found if name in UNORDERED else [value_at(found, (index,))]
    is_in_place = (
        contains(candidates, expected) if expected is not None else name in UNORDERED or candidates == [None]
    )
    # The reported item may be one that the template has at another index.
    others = (other.expected for other in group.differences if other.path[:-1] == path)
    has_extra_item = contains(found, reported) and not (
        name in UNORDERED and contains(list(others), reported)
    )
    return LiveValueComparison(found, is_in_place and not has_extra_item)
