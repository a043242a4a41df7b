"""Finds what scales a group: a scaling policy, a scheduled action, ECS or Cluster Autoscaler.

The evidence comes from the other entries of the drift report, from the template and from the group's tags.
"""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.drift.api_to_cfn_properties import SIZES
from cfnlint_asg.drift.deployed_template import SCALING_RESOURCE_TYPES, DeployedGroupDefinition, sets_size
from cfnlint_asg.drift.drift_report_parser import PropertyDifference, ResourceDrift
from cfnlint_asg.drift.result_message_kinds import SizeChangeSource
from cfnlint_asg.drift.tag_differences import ECS_TAG, Tags, tags_by_key
from cfnlint_asg.model.arns import Arn
from cfnlint_asg.model.attachments import (
    A,
    EcsCapacityProvider,
    GroupAttachment,
    ScalingPolicy,
    ScheduledAction,
)
from cfnlint_asg.model.cluster_autoscaler import AUTOSCALER_TAG, tag_enables_autoscaler


class ScalingResourceInDriftReport(NamedTuple):
    """A scaling policy, scheduled action or capacity provider in the report, and the group that it scales."""

    entry: ResourceDrift
    attachment: GroupAttachment
    target: Arn


def scaling_resources_by_group(entries: list[ResourceDrift]) -> dict[str, list[ScalingResourceInDriftReport]]:
    """Return the scaling resources in the report, by the name of the group that each one scales."""
    found = defaultdict(list)
    for entry in (
        entry for entry in entries if entry.type in SCALING_RESOURCE_TYPES and entry.status != "DELETED"
    ):
        attachment = _attachment(entry)
        if target := attachment.group_name.text:
            arn = Arn.parse(target)
            name = arn.resource.partition(":autoScalingGroupName/")[2] or target
            found[name].append(ScalingResourceInDriftReport(entry, attachment, arn))
    return found


def _attachment(entry: ResourceDrift) -> GroupAttachment:
    """Return the model's view of a report entry, by wrapping the entry in a template with one resource."""
    properties = entry.expected or (entry.actual if entry.status == "IN_SYNC" else {})
    template = Template.of({"Resources": {entry.logical_id: {"Type": entry.type, "Properties": properties}}})
    return (
        StackEvaluationSession(template).scenario().view(SCALING_RESOURCE_TYPES[entry.type], entry.logical_id)
    )


class SizeChangeSourceFinder:
    """Finds the resource or service that may have changed the size of one group."""

    def __init__(
        self,
        group: ResourceDrift,
        resources: list[ScalingResourceInDriftReport],
        live: dict[str, Any],
        template: DeployedGroupDefinition | None,
    ) -> None:
        self._group, self._resources, self._live, self.template = group, resources, live, template

    @cached_property
    def size_changes(self) -> list[PropertyDifference]:
        changes = {change.path: change for change in self._group.differences}
        return [changes[(size,)] for size in SIZES if (size,) in changes]

    def scaler(self) -> StructuredMessage | None:
        """Return what may set the desired capacity to any value between `MinSize` and `MaxSize`."""
        providers = list(self._resources_of_type(EcsCapacityProvider))
        scalers: list[ScalingPolicy | EcsCapacityProvider] = [
            *self._resources_of_type(ScalingPolicy),
            *providers,
        ]
        for scaler in scalers:
            if scaler.scales:
                return SizeChangeSource.RESOURCE(scaler.TYPE, scaler.name)
        if self.template and (source := self.template.scaler()):
            return source
        is_switched_off = any(provider.scales is False for provider in providers) or (
            self.template and self.template.has_managed_scaling_off()
        )
        if ECS_TAG in self._tags and not is_switched_off:
            return SizeChangeSource.ECS_BY_TAG()
        return SizeChangeSource.AUTOSCALER_BY_TAG() if self._has_autoscaler_tag else None

    def schedule(self, size: str, value: Decimal | None = None) -> StructuredMessage | None:
        """Return a scheduled action that sets this size property, to `value` if a value is given."""
        for action in self._resources_of_type(ScheduledAction):
            if sets_size(action, size, value, self._group):
                return SizeChangeSource.RESOURCE(action.TYPE, action.name)
        return self.template.schedule(size, value) if self.template else None

    @cached_property
    def _tags(self) -> Tags:
        """The group's actual tags, from the live data or otherwise from the report."""
        if "Tags" in self._live:
            return tags_by_key(self._live["Tags"])
        seen = (self._group.actual.get("Tags"), *(change.reported for change in self._tag_changes))
        return {key: tag for tags in seen for key, tag in tags_by_key(tags).items()}

    @cached_property
    def _tag_changes(self) -> list[PropertyDifference]:
        return [change for change in self._group.differences if change.path[:1] == ("Tags",)]

    @cached_property
    def _has_autoscaler_tag(self) -> bool:
        """Whether the group has the Cluster Autoscaler tag.

        The template's tags are used only if the actual tags are not known and no tag has drifted.
        """
        if "Tags" in self._live or "Tags" in self._group.actual or self._tag_changes:
            tags = self._tags
        elif "Tags" in self._group.expected:
            tags = tags_by_key(self._group.expected["Tags"])
        else:
            return self.template is not None and self.template.has_autoscaler_tag()
        return AUTOSCALER_TAG in tags and tag_enables_autoscaler(tags[AUTOSCALER_TAG].get("Value"))

    def _resources_of_type(self, kind: type[A]) -> Iterator[A]:
        for entry, attachment, target in self._resources:
            is_elsewhere = any(
                arn.is_in_other_region_or_account(self._group.stack) for arn in (entry.stack, target)
            )
            if isinstance(attachment, kind) and not is_elsewhere:
                yield attachment
