"""What is meant to move a group's sizes, by the report's own entries, the template and the group's tags."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.drift.deployed_template import RESIZERS, GroupAsWritten, sets_size
from cfnlint_asg.drift.remarks import SizeCause
from cfnlint_asg.drift.report import Entry, PropertyDifference
from cfnlint_asg.drift.tags import ECS_TAG, Tags, by_key
from cfnlint_asg.drift.vocabulary import SIZES
from cfnlint_asg.model.arns import Arn
from cfnlint_asg.model.attachments import A, Attachment, CapacityProvider, ScalingPolicy, ScheduledAction
from cfnlint_asg.model.autoscaler import AUTOSCALER_TAG, invites_autoscaler


class Listed(NamedTuple):
    """A policy, schedule or capacity provider that the report shows, and the group that it names."""

    entry: Entry
    attachment: Attachment
    target: Arn


def listed_by_group(entries: list[Entry]) -> dict[str, list[Listed]]:
    found = defaultdict(list)
    for entry in (entry for entry in entries if entry.type in RESIZERS and entry.status != "DELETED"):
        attachment = _attachment(entry)
        if target := attachment.group_name.text:
            arn = Arn.parse(target)
            name = arn.resource.partition(":autoScalingGroupName/")[2] or target
            found[name].append(Listed(entry, attachment, arn))
    return found


def _attachment(entry: Entry) -> Attachment:
    """The entry as a template of one resource, so that the model says what it does."""
    properties = entry.expected or (entry.actual if entry.status == "IN_SYNC" else {})
    template = Template.of({"Resources": {entry.logical_id: {"Type": entry.type, "Properties": properties}}})
    return Session(template).scenario().view(RESIZERS[entry.type], entry.logical_id)


class SizeCauses:
    def __init__(
        self, group: Entry, listed: list[Listed], live: dict[str, Any], template: GroupAsWritten | None
    ) -> None:
        self._group, self._attached, self._live, self.template = group, listed, live, template

    @cached_property
    def size_changes(self) -> list[PropertyDifference]:
        changes = {change.path: change for change in self._group.differences}
        return [changes[(size,)] for size in SIZES if (size,) in changes]

    def scaler(self) -> Remark | None:
        """What may move the desired capacity anywhere within the limits."""
        providers = list(self._listed(CapacityProvider))
        scalers: list[ScalingPolicy | CapacityProvider] = [*self._listed(ScalingPolicy), *providers]
        for scaler in scalers:
            if scaler.scales:
                return SizeCause.RESOURCE(scaler.TYPE, scaler.name)
        if self.template and (cause := self.template.scaler()):
            return cause
        is_switched_off = any(provider.scales is False for provider in providers) or (
            self.template and self.template.stops_ecs()
        )
        if ECS_TAG in self._tags and not is_switched_off:
            return SizeCause.ECS_BY_TAG()
        return SizeCause.AUTOSCALER_BY_TAG() if self._has_autoscaler_tag else None

    def schedule(self, size: str, value: Decimal | None = None) -> Remark | None:
        """A scheduled action that sets this size, to this value if one is given."""
        for action in self._listed(ScheduledAction):
            if sets_size(action, size, value, self._group):
                return SizeCause.RESOURCE(action.TYPE, action.name)
        return self.template.schedule(size, value) if self.template else None

    @cached_property
    def _tags(self) -> Tags:
        """Those that the group was seen to have."""
        if "Tags" in self._live:
            return by_key(self._live["Tags"])
        seen = (self._group.actual.get("Tags"), *(change.reported for change in self._tag_changes))
        return {key: tag for tags in seen for key, tag in by_key(tags).items()}

    @cached_property
    def _tag_changes(self) -> list[PropertyDifference]:
        return [change for change in self._group.differences if change.path[:1] == ("Tags",)]

    @cached_property
    def _has_autoscaler_tag(self) -> bool:
        """What was deployed counts only if no tags were seen, and none has drifted."""
        if "Tags" in self._live or "Tags" in self._group.actual or self._tag_changes:
            tags = self._tags
        elif "Tags" in self._group.expected:
            tags = by_key(self._group.expected["Tags"])
        else:
            return self.template is not None and self.template.has_autoscaler_tag()
        return AUTOSCALER_TAG in tags and invites_autoscaler(tags[AUTOSCALER_TAG].get("Value"))

    def _listed(self, kind: type[A]) -> Iterator[A]:
        for entry, attachment, target in self._attached:
            is_elsewhere = any(arn.is_elsewhere_than(self._group.stack) for arn in (entry.stack, target))
            if isinstance(attachment, kind) and not is_elsewhere:
                yield attachment
