"""Masks the values in a drift result that the stack's template shows to be secret.

A drift report contains the deployed values, which may not appear in the template. The template only shows
which properties are secret. The values of those properties are then masked wherever they occur, because a
report that compares lists by index can show one tag's value under the path of another tag.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import Path, keys_in, text_of
from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.cloudformation.values.deployment_inputs import is_no_echo
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.cloudformation.values.secret_text_detection import SHORTEST_DISTINCT_TEXT, declared_texts
from cfnlint_asg.drift.api_to_cfn_properties import SIZES
from cfnlint_asg.drift.drift_report_parser import PropertyDifference, ResourceDrift
from cfnlint_asg.drift.property_paths import parse_path
from cfnlint_asg.drift.result import Judgement, UnexaminedResource
from cfnlint_asg.drift.secret_properties import Keys, SecretPropertyDetector
from cfnlint_asg.drift.tag_differences import tag_difference, tags_by_key
from cfnlint_asg.drift.value_equality import as_number
from cfnlint_asg.inputs.template_detection import GROUP_TYPE

MASK = "****"
"""The text that CloudFormation itself shows in place of a NoEcho value."""


class SecretMasker:
    """Collects the secret values in a drift report and in live data, and replaces them with `MASK`."""

    def __init__(
        self, template: Template, entries: list[ResourceDrift], live: dict[str, dict[str, Any]]
    ) -> None:
        """`live` maps the logical id of each group to its live properties."""
        self._secrets: defaultdict[tuple[str | None, str], set[str]] = defaultdict(set)
        """The secret values, by group and property.

        The group is None for a resource of another type. Such a resource, for example a scheduled action, can
        set the sizes of any group.
        """
        for entry in entries:
            secret_properties = SecretPropertyDetector(template, entry.logical_id, entry.type)
            owner = entry.logical_id if entry.type == GROUP_TYPE else None
            for keys, value in _secrets_of(entry, live.get(entry.logical_id, {}), secret_properties):
                if text := text_of(value):
                    self._secrets[owner, keys[0] if keys else ""].add(_canonical(text))
        declared = map(declared_texts, filter(is_no_echo, template.parameters.values()))
        texts = set(template.secret_texts).union(*declared, *self._secrets.values())
        distinct = sorted((text for text in texts if len(text) >= SHORTEST_DISTINCT_TEXT), key=len)
        self._secret_pattern = re.compile("|".join(map(re.escape, reversed(distinct))) or "(?!)")

    def mask(self, judgement: Judgement) -> Judgement:
        group, keys = judgement.logical_id, keys_in(parse_path(judgement.path))
        values = (judgement.expected, judgement.reported, judgement.live)
        name = self._mask_value(judgement.physical_id, group, "AutoScalingGroupName")
        fetch = judgement.fetch
        if fetch and name != judgement.physical_id:
            fetch = fetch._replace(name="")  # the command then lists every group
        sizes = {as_number(text) for size in SIZES for text in self._secrets_at(group, size)}
        return replace(
            judgement,
            physical_id=name,
            path=self._mask_text(judgement.path),
            reasons=tuple(_mask_numbers(reason, sizes) for reason in judgement.reasons),
            values_as_json=json.dumps([self._mask_value(value, group, *keys[:1]) for value in values]),
            fetch=fetch,
        )

    def mask_status_reason(self, resource: UnexaminedResource) -> UnexaminedResource:
        """Mask the report's `DriftStatusReason`, which can quote a secret value."""
        kind, about = resource.reason
        return replace(resource, reason=kind(*map(self._mask_text, about)))

    def _secrets_at(self, group: str, name: str) -> set[str]:
        shared = self._secrets[None, name] if name in SIZES else set()
        return self._secrets[group, name] | self._secrets[group, ""] | shared

    def _mask_value(self, value: Any, group: str, name: str | None = None) -> Any:
        """Mask a value of the group's property `name`. If `name` is None, the value is all the properties."""
        if isinstance(value, dict):
            return {
                self._mask_text(key): self._mask_value(child, group, name or key)
                for key, child in value.items()
            }
        if isinstance(value, list):
            return [self._mask_value(item, group, name) for item in value]
        text = text_of(value)
        if text is None:
            return value
        if _canonical(text) in self._secrets_at(group, name or ""):
            return MASK
        return value if self._mask_text(text) == text else self._mask_text(text)

    def _mask_text(self, text: str) -> str:
        return self._secret_pattern.sub(MASK, text)


def _secrets_of(
    entry: ResourceDrift, live: dict[str, Any], secret_properties: SecretPropertyDetector
) -> Iterator[tuple[Keys, Any]]:
    """Yield each reported or live value of a secret property, with its property path."""
    name = {"AutoScalingGroupName": entry.physical_id} if entry.type == GROUP_TYPE else {}
    for properties in (entry.expected, entry.actual, live, name):
        yield from secret_properties.secrets_in(properties, ())
    for difference in entry.differences:
        if not _is_public_tag(difference, entry, secret_properties):
            for value in (difference.expected, difference.reported):
                yield from secret_properties.secrets_in(value, _keys_of(difference.path))


def _keys_of(path: Path) -> Keys:
    """Return the property path without indexes. `/Tags/Name`, which selects by key, means a tag's value."""
    is_by_key = path[:1] == ("Tags",) and len(path) > 1 and isinstance(path[1], str)
    return ("Tags", *(keys_in(path[2:]) or ("Value",))) if is_by_key else keys_in(path)


def _is_public_tag(
    difference: PropertyDifference, group: ResourceDrift, secret_properties: SecretPropertyDetector
) -> bool:
    """Return whether the difference is in a single field of a tag that is known not to be secret."""
    keys = _keys_of(difference.path)
    if keys[:1] != ("Tags",) or len(keys) < 2 or tags_by_key([difference.expected, difference.reported]):
        return False
    if isinstance(key := difference.path[1], str):
        return not secret_properties.may_be_secret_tag(key)
    if change := tag_difference(difference, group):
        return not any(map(secret_properties.may_be_secret_tag, change.keys))
    return secret_properties.is_literal(keys, difference.expected)


def _canonical(text: str) -> str:
    """Remove a trailing `.0` from a number, because the live data has 50.0 where the report has 50."""
    return text.removesuffix(".0") if as_number(text) is not None else text


def _mask_numbers(note: StructuredMessage, numbers: set[Decimal | None]) -> StructuredMessage:
    return note.kind(*(MASK if isinstance(one, Decimal) and one in numbers else one for one in note.about))
