"""Takes the values out of a drift result that the stack's template shows to be secret.

A report has the values with which the stack was deployed, which the template need not hold. So the template
tells the places, and the values found there are then masked wherever they recur: a report that compares
lists by index can show one tag's value under the path of another.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any

from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.syntax import Path, keys_in, text_of
from cfnlint_asg.cloudformation.values.inputs import is_no_echo
from cfnlint_asg.cloudformation.values.secrets import SHORTEST_DISTINCT_TEXT, declared_texts
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.drift.equality import number_in
from cfnlint_asg.drift.paths import parse_path
from cfnlint_asg.drift.report import Entry, PropertyDifference
from cfnlint_asg.drift.result import Judgement, UnjudgedResource
from cfnlint_asg.drift.secret_places import Keys, SecretPlaces
from cfnlint_asg.drift.tags import by_key, tag_change
from cfnlint_asg.drift.vocabulary import SIZES
from cfnlint_asg.inputs.recognition import GROUP_TYPE

MASK = "****"
"""As CloudFormation shows a NoEcho value."""


class SecretValues:
    def __init__(self, template: Template, entries: list[Entry], live: dict[str, dict[str, Any]]) -> None:
        """`live` has the properties of the live groups, by logical id."""
        self._found: defaultdict[tuple[str | None, str], set[str]] = defaultdict(set)
        """By group and property. None stands for all groups, since a scheduled action sets their sizes."""
        for entry in entries:
            places = SecretPlaces(template, entry.logical_id, entry.type)
            owner = entry.logical_id if entry.type == GROUP_TYPE else None
            for keys, value in _secrets_of(entry, live.get(entry.logical_id, {}), places):
                if text := text_of(value):
                    self._found[owner, keys[0] if keys else ""].add(_canonical(text))
        declared = map(declared_texts, filter(is_no_echo, template.parameters.values()))
        texts = set(template.secret_texts).union(*declared, *self._found.values())
        distinct = sorted((text for text in texts if len(text) >= SHORTEST_DISTINCT_TEXT), key=len)
        self._distinct = re.compile("|".join(map(re.escape, reversed(distinct))) or "(?!)")

    def masked(self, judgement: Judgement) -> Judgement:
        group, keys = judgement.logical_id, keys_in(parse_path(judgement.path))
        values = (judgement.expected, judgement.reported, judgement.live)
        name = self._value(judgement.physical_id, group, "AutoScalingGroupName")
        fetch = judgement.fetch
        if fetch and name != judgement.physical_id:
            fetch = fetch._replace(name="")  # the command then lists every group
        sizes = {number_in(text) for size in SIZES for text in self._at(group, size)}
        return replace(
            judgement,
            physical_id=name,
            path=self._text(judgement.path),
            reasons=tuple(_without_numbers(reason, sizes) for reason in judgement.reasons),
            values_as_json=json.dumps([self._value(value, group, *keys[:1]) for value in values]),
            fetch=fetch,
        )

    def masked_reason(self, resource: UnjudgedResource) -> UnjudgedResource:
        """The report's own reason can quote a value."""
        kind, about = resource.reason
        return replace(resource, reason=kind(*map(self._text, about)))

    def _at(self, group: str, name: str) -> set[str]:
        shared = self._found[None, name] if name in SIZES else set()
        return self._found[group, name] | self._found[group, ""] | shared

    def _value(self, value: Any, group: str, name: str | None = None) -> Any:
        """`name` is the group's property that holds the value, or None for all of its properties."""
        if isinstance(value, dict):
            return {self._text(key): self._value(child, group, name or key) for key, child in value.items()}
        if isinstance(value, list):
            return [self._value(item, group, name) for item in value]
        text = text_of(value)
        if text is None:
            return value
        if _canonical(text) in self._at(group, name or ""):
            return MASK
        return value if self._text(text) == text else self._text(text)

    def _text(self, text: str) -> str:
        return self._distinct.sub(MASK, text)


def _secrets_of(entry: Entry, live: dict[str, Any], places: SecretPlaces) -> Iterator[tuple[Keys, Any]]:
    """Each value that stands where the template has a secret, with the keys that lead to it."""
    name = {"AutoScalingGroupName": entry.physical_id} if entry.type == GROUP_TYPE else {}
    for properties in (entry.expected, entry.actual, live, name):
        yield from places.secrets_in(properties, ())
    for difference in entry.differences:
        if not _is_public_tag(difference, entry, places):
            for value in (difference.expected, difference.reported):
                yield from places.secrets_in(value, _keys_of(difference.path))


def _keys_of(path: Path) -> Keys:
    """A report can name a tag by its key, as in /Tags/Name."""
    is_by_key = path[:1] == ("Tags",) and len(path) > 1 and isinstance(path[1], str)
    return ("Tags", *(keys_in(path[2:]) or ("Value",))) if is_by_key else keys_in(path)


def _is_public_tag(difference: PropertyDifference, group: Entry, places: SecretPlaces) -> bool:
    """For one field of a tag, which does not itself say whose it is."""
    keys = _keys_of(difference.path)
    if keys[:1] != ("Tags",) or len(keys) < 2 or by_key([difference.expected, difference.reported]):
        return False
    if isinstance(key := difference.path[1], str):
        return not places.may_be_secret_tag(key)
    if change := tag_change(difference, group):
        return not any(map(places.may_be_secret_tag, change.keys))
    return places.is_written(keys, difference.expected)


def _canonical(text: str) -> str:
    """The live data has 50.0 where the report has 50."""
    return text.removesuffix(".0") if number_in(text) is not None else text


def _without_numbers(remark: Remark, numbers: set[Decimal | None]) -> Remark:
    return remark.kind(
        *(MASK if isinstance(one, Decimal) and one in numbers else one for one in remark.about)
    )
