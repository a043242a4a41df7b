"""Works out which tags a reported difference refers to, so that tags can be compared by key.

A drift report gives only a list index, and does not say whether it is an index into the expected or the
actual tags.
"""

from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import value_at
from cfnlint_asg.drift.drift_report_parser import PropertyDifference, ResourceDrift
from cfnlint_asg.drift.value_equality import are_equivalent

ECS_TAG = "AmazonECSManaged"
_FIELDS = ("Value", "PropagateAtLaunch")

Tags = dict[str, dict[str, Any]]


def tags_by_key(value: Any) -> Tags:
    """Return a mapping from key to tag, given a list of tags or a single tag."""
    return {
        tag["Key"]: {field: tag[field] for field in ("Key", *_FIELDS) if tag.get(field) is not None}
        for tag in (value if isinstance(value, list) else [value])
        if isinstance(tag, dict) and isinstance(tag.get("Key"), str)
    }


class TagDifference(NamedTuple):
    """The keys of the tags that one difference may refer to, with the expected and the reported tags."""

    keys: frozenset[str]
    field: str | None
    is_whole_list: bool
    expected: Tags
    reported: Tags

    def select(self, tags: Tags) -> Tags:
        """Return the tags that this difference refers to."""
        # Ignore the aws: tags, which CloudFormation adds to every group.
        return {
            key: tag
            for key, tag in tags.items()
            if key in self.keys or (self.is_whole_list and not key.startswith("aws:"))
        }

    def matches_template(self, tags: Tags) -> bool:
        """Return whether these tags match the template, as far as this difference is concerned."""
        expected, found = self.select(self.expected), self.select(tags)
        return expected.keys() == found.keys() and all(
            are_equivalent(tag.get(field), found[key].get(field), field)
            for key, tag in expected.items()
            for field in ([self.field] if self.field else tag)
        )

    def is_only_the_ecs_tag(self, tags: Tags) -> bool:
        others = {key: tag for key, tag in tags.items() if key != ECS_TAG}
        return ECS_TAG in self.select(tags) and self.matches_template(others)

    def is_displaced_by_the_ecs_tag(self) -> bool:
        """Return whether the tag has only moved to another index, because ECS inserted its own tag.

        A report that compares lists by index shows a difference for every tag after an inserted one.
        """
        return (
            ECS_TAG in self.reported and ECS_TAG not in self.expected and self.matches_template(self.reported)
        )

    def shown(self, tags: Tags) -> Any:
        """Return the value to display for this difference: a list of tags, one tag, or one field."""
        found = list(self.select(tags).values())
        if self.is_whole_list or len(found) > 1:
            return found
        if not found:
            return None
        return found[0].get(self.field) if self.field else found[0]


def tag_difference(difference: PropertyDifference, group: ResourceDrift) -> TagDifference | None:
    """Return the tags that a difference refers to, or None if it is not about identifiable tags."""
    path, values = difference.path, (difference.expected, difference.reported)
    if path[:1] != ("Tags",) or len(path) > 3:
        return None
    expected, reported = tags_by_key(group.expected.get("Tags")), tags_by_key(group.actual.get("Tags"))
    field = None
    is_by_key = len(path) > 1 and isinstance(path[1], str)  # as in /Tags/Name
    are_tags = all(value in (None, []) or tags_by_key(value) for value in values)
    if len(path) < 3 and are_tags and (any(values) or not is_by_key):
        keys = {key for value in values for key in tags_by_key(value)}
        expected, reported = expected | tags_by_key(values[0]), reported | tags_by_key(values[1])
    elif is_by_key:
        keys, field = {str(path[1])} & {*expected, *reported}, "Value" if len(path) == 2 else str(path[2])
    elif len(path) == 3 and path[2] == "Key":
        keys = {value for value in values if isinstance(value, str)}
    elif len(path) == 3 and path[2] in _FIELDS:
        field = str(path[2])
        keys = _keys_for_field(difference, group, field)
    else:
        return None
    change = TagDifference(frozenset(keys), field, len(path) == 1, expected, reported)
    is_in_template = difference.expected in (None, []) or change.select(expected)
    return change if keys and is_in_template else None


def _keys_for_field(difference: PropertyDifference, group: ResourceDrift, field: str) -> set[str]:
    """Return the keys of the tags that a path such as `/Tags/0/Value` may refer to."""
    expected, reported = tags_by_key(group.expected.get("Tags")), tags_by_key(group.actual.get("Tags"))
    expected_at_index, actual_at_index = (
        tags_by_key(value_at(side, difference.path[:2])) for side in (group.expected, group.actual)
    )
    matching = {
        key for key, tag in expected.items() if are_equivalent(difference.expected, tag.get(field), field)
    }
    if not matching and difference.expected is not None:
        return set()
    changed = {
        key
        for key in matching
        if not are_equivalent(expected[key][field], value_at(reported, (key, field)), field)
    }
    if expected_at_index.keys() == actual_at_index.keys() and changed & expected_at_index.keys():
        return set(expected_at_index)
    at_index = {
        key
        for key, tag in actual_at_index.items()
        if are_equivalent(difference.reported, tag.get(field), field)
    }
    return (changed or matching) | at_index
