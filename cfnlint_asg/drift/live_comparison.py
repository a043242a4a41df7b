"""Holding one reported difference against the live group."""

from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.syntax import Path, value_at
from cfnlint_asg.drift.equality import same
from cfnlint_asg.drift.paths import name_in
from cfnlint_asg.drift.report import Entry, PropertyDifference
from cfnlint_asg.drift.tags import by_key, tag_change
from cfnlint_asg.drift.vocabulary import COMMA_SEPARATED, UNORDERED, defaults_for, split_commas


class LiveMatch(NamedTuple):
    live: Any = None
    matches_template: bool | None = None
    """None if there is no live value to tell by."""


def compare(difference: PropertyDifference, group: Entry, live: dict[str, Any]) -> LiveMatch:
    path = difference.path
    if not path or path[0] not in live:
        return LiveMatch()
    if path[0] == "Tags":
        change, tags = tag_change(difference, group), by_key(live["Tags"])
        return LiveMatch(change.shown(tags), change.is_absent_from(tags)) if change else LiveMatch()
    if (end := _end_of_list(path)) is not None:
        return _compare_list(difference, group, path[:end], value_at(live, path[:end]))
    found = value_at(live, path)
    return LiveMatch(found, same(difference.expected, found, name_in(path), defaults_for(live)))


def _end_of_list(path: Path) -> int | None:
    """Where the path has an index that need not point at the same item in the live list."""
    for position, step in enumerate(path):
        if isinstance(step, int) and (position == len(path) - 1 or name_in(path[:position]) in UNORDERED):
            return position
    return None


def _compare_list(difference: PropertyDifference, group: Entry, path: Path, found: Any) -> LiveMatch:
    name, wanted = name_in(path), value_at(group.expected, path)
    if not isinstance(found, list):
        return LiveMatch(found, False)
    if name in COMMA_SEPARATED:
        wanted = split_commas(wanted)
    index, *inside = difference.path[len(path) :]

    def holds(items: list[Any], value: Any) -> bool:
        return any(same(value, value_at(item, tuple(inside)), name_in(tuple(inside))) for item in items)

    expected, reported = difference.expected, difference.reported
    if isinstance(wanted, list):
        return LiveMatch(found, same(wanted, found, name) and (expected is None or holds(found, expected)))
    # Without the template's whole list, only the item itself can be looked for.
    if inside or (expected is None and reported is None):
        return LiveMatch(found)
    places = found if name in UNORDERED else [value_at(found, (index,))]
    is_in_place = holds(places, expected) if expected is not None else name in UNORDERED or places == [None]
    # The reported item may be one that the template has at another index.
    others = (other.expected for other in group.differences if other.path[:-1] == path)
    is_stray = holds(found, reported) and not (name in UNORDERED and holds(list(others), reported))
    return LiveMatch(found, is_in_place and not is_stray)
