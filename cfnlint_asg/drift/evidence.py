"""What is meant to move a group's sizes, by the report's own entries, the template and the ECS tag."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from cfnlint_asg.drift.equality import number_in
from cfnlint_asg.drift.paths import value_at
from cfnlint_asg.drift.report import Difference, Entry
from cfnlint_asg.drift.tags import ECS_TAG, by_key
from cfnlint_asg.drift.template_evidence import NOUNS, TemplateEvidence
from cfnlint_asg.drift.timestamps import has_come
from cfnlint_asg.drift.vocabulary import SIZES
from cfnlint_asg.model.arns import Arn
from cfnlint_asg.model.attachments import Attachment, CapacityProvider, ScalingPolicy, ScheduledAction

_PROVIDER = "AutoScalingGroupProvider"


class Listed(NamedTuple):
    """A policy, schedule or capacity provider that the report shows."""

    entry: Entry
    properties: dict[str, Any]
    target: Arn


def listed_by_group(entries: list[Entry]) -> dict[str, list[Listed]]:
    found = defaultdict(list)
    for entry in (entry for entry in entries if entry.type in NOUNS and entry.status != "DELETED"):
        properties = entry.expected or (entry.actual if entry.status == "IN_SYNC" else {})
        target = properties.get("AutoScalingGroupName") or value_at(
            properties, (_PROVIDER, "AutoScalingGroupArn")
        )
        if target and isinstance(target, str):
            arn = Arn.parse(target)
            found[arn.resource.partition(":autoScalingGroupName/")[2] or target].append(
                Listed(entry, properties, arn)
            )
    return found


class Evidence:
    """An answer is the cause in words, such as "scaling policy Cpu", or None."""

    def __init__(
        self, group: Entry, listed: list[Listed], live: dict[str, Any], template: TemplateEvidence | None
    ) -> None:
        self._group, self._attached, self._live, self.template = group, listed, live, template

    @cached_property
    def size_changes(self) -> list[Difference]:
        changes = {change.path: change for change in self._group.differences}
        return [changes[(size,)] for size in SIZES if (size,) in changes]

    def scaler(self) -> str | None:
        """What may move the desired capacity anywhere within the limits."""
        for name, properties in self._listed(ScalingPolicy):
            mode = value_at(properties, ("PredictiveScalingConfiguration", "Mode"))
            if properties.get("PolicyType") != "PredictiveScaling" or mode == "ForecastAndScale":
                return name
        statuses = {
            name: value_at(properties, (_PROVIDER, "ManagedScaling", "Status"))
            for name, properties in self._listed(CapacityProvider)
        }
        if provider := next((name for name, status in statuses.items() if status == "ENABLED"), None):
            return provider
        if self.template and (cause := self.template.scaler()):
            return cause
        is_switched_off = "DISABLED" in statuses.values() or (self.template and self.template.stops_ecs())
        return f"ECS (by the tag {ECS_TAG})" if self._has_ecs_tag and not is_switched_off else None

    def schedule(self, size: str, value: Decimal | None = None) -> str | None:
        """A scheduled action that sets this size, to this value if one is given."""
        for name, properties in self._listed(ScheduledAction):
            number = number_in(properties.get(size))
            has_started = has_come(properties.get("StartTime"), self._group.checked_at)
            if number is not None and value in (None, number) and has_started:
                return name
        return self.template.schedule(size, value) if self.template else None

    @cached_property
    def _has_ecs_tag(self) -> bool:
        if "Tags" in self._live:
            return ECS_TAG in by_key(self._live["Tags"])
        reported = (change.reported for change in self._group.differences if change.path[:1] == ("Tags",))
        return any(ECS_TAG in by_key(tags) for tags in (self._group.actual.get("Tags"), *reported))

    def _listed(self, kind: type[Attachment]) -> Iterator[tuple[str, dict[str, Any]]]:
        for entry, properties, target in self._attached:
            is_elsewhere = any(arn.is_elsewhere_than(self._group.stack) for arn in (entry.stack, target))
            if entry.type == kind.TYPE and not is_elsewhere:
                yield f"{NOUNS[entry.type]} {entry.logical_id}", properties
