"""Tags, found by key. A report gives only an index, and does not say into which list."""

from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.syntax import value_at
from cfnlint_asg.drift.equality import same
from cfnlint_asg.drift.report import Entry, PropertyDifference

ECS_TAG = "AmazonECSManaged"
_FIELDS = ("Value", "PropagateAtLaunch")

Tags = dict[str, dict[str, Any]]


def by_key(value: Any) -> Tags:
    """The tags in a list of tags, or in a single one."""
    return {
        tag["Key"]: {field: tag[field] for field in ("Key", *_FIELDS) if tag.get(field) is not None}
        for tag in (value if isinstance(value, list) else [value])
        if isinstance(tag, dict) and isinstance(tag.get("Key"), str)
    }


class TagChange(NamedTuple):
    """The tags that one difference may be about, as the template and the report have them."""

    keys: frozenset[str]
    field: str | None
    is_whole_list: bool
    wanted: Tags
    reported: Tags

    def among(self, tags: Tags) -> Tags:
        # AWS puts its own tags on every group of a stack.
        return {
            key: tag
            for key, tag in tags.items()
            if key in self.keys or (self.is_whole_list and not key.startswith("aws:"))
        }

    def is_absent_from(self, tags: Tags) -> bool:
        wanted, found = self.among(self.wanted), self.among(tags)
        return wanted.keys() == found.keys() and all(
            same(tag.get(field), found[key].get(field), field)
            for key, tag in wanted.items()
            for field in ([self.field] if self.field else tag)
        )

    def is_only_the_ecs_tag(self, tags: Tags) -> bool:
        others = {key: tag for key, tag in tags.items() if key != ECS_TAG}
        return ECS_TAG in self.among(tags) and self.is_absent_from(others)

    def is_displaced_by_the_ecs_tag(self) -> bool:
        """A report that compares by index lists every tag that comes after a new one."""
        return ECS_TAG in self.reported and ECS_TAG not in self.wanted and self.is_absent_from(self.reported)

    def shown(self, tags: Tags) -> Any:
        found = list(self.among(tags).values())
        if self.is_whole_list or len(found) > 1:
            return found
        if not found:
            return None
        return found[0].get(self.field) if self.field else found[0]


def tag_change(difference: PropertyDifference, group: Entry) -> TagChange | None:
    """None if the difference is not about tags, or if the report does not show which."""
    path, values = difference.path, (difference.expected, difference.reported)
    if path[:1] != ("Tags",) or len(path) > 3:
        return None
    wanted, reported = by_key(group.expected.get("Tags")), by_key(group.actual.get("Tags"))
    field = None
    is_by_key = len(path) > 1 and isinstance(path[1], str)  # as in /Tags/Name
    are_tags = all(value in (None, []) or by_key(value) for value in values)
    if len(path) < 3 and are_tags and (any(values) or not is_by_key):
        keys = {key for value in values for key in by_key(value)}
        wanted, reported = wanted | by_key(values[0]), reported | by_key(values[1])
    elif is_by_key:
        keys, field = {str(path[1])} & {*wanted, *reported}, "Value" if len(path) == 2 else str(path[2])
    elif len(path) == 3 and path[2] == "Key":
        keys = {value for value in values if isinstance(value, str)}
    elif len(path) == 3 and path[2] in _FIELDS:
        field = str(path[2])
        keys = _keys_for_field(difference, group, field)
    else:
        return None
    change = TagChange(frozenset(keys), field, len(path) == 1, wanted, reported)
    is_in_template = difference.expected in (None, []) or change.among(wanted)
    return change if keys and is_in_template else None


def _keys_for_field(difference: PropertyDifference, group: Entry, field: str) -> set[str]:
    wanted, reported = by_key(group.expected.get("Tags")), by_key(group.actual.get("Tags"))
    ours, theirs = (by_key(value_at(side, difference.path[:2])) for side in (group.expected, group.actual))
    fitting = {key for key, tag in wanted.items() if same(difference.expected, tag.get(field), field)}
    if not fitting and difference.expected is not None:
        return set()
    changed = {
        key for key in fitting if not same(wanted[key][field], value_at(reported, (key, field)), field)
    }
    if ours.keys() == theirs.keys() and changed & ours.keys():
        return set(ours)
    at_index = {key for key, tag in theirs.items() if same(difference.reported, tag.get(field), field)}
    return (changed or fitting) | at_index
