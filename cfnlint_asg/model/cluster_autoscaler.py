"""Detects the Kubernetes Cluster Autoscaler, which finds groups by a tag and sets their desired capacity."""

from collections.abc import Iterator
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import text_in
from cfnlint_asg.cloudformation.values.condition_functions import any_of
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.model.resource_base_class import Resource

AUTOSCALER_TAG = "k8s.io/cluster-autoscaler/enabled"


class ClusterAutoscaler:
    """The Kubernetes Cluster Autoscaler, which scales a group but is not a resource in the template."""

    name = "Cluster Autoscaler"


def tag_enables_autoscaler(value: Any) -> bool:
    """Return whether this value of the autoscaler's tag shows that the autoscaler manages the group.

    The value `false` shows nothing, because its effect depends on how the autoscaler was started.
    """
    return str(value).lower() != "false"


def has_autoscaler_tag(group: Resource) -> bool | None:
    """Return whether the group is tagged for the autoscaler.

    Only the tags that contain the key as literal text are read, so the conditions of other tags add no
    scenarios.
    """
    if not group.cached(_mentions_tag, group.template, group.name):
        return False
    tags = group.properties["Tags"]

    def answers() -> Iterator[bool | None]:
        written = [index for index in tags.indexes() if AUTOSCALER_TAG in text_in(tags.data[index])]
        for tag in map(tags.item, group.independently(written)):
            if tag["Key"].is_known(AUTOSCALER_TAG):
                value = tag["Value"].text
                yield None if value is None else tag_enables_autoscaler(value)

    return any_of(answers())


def _mentions_tag(template: Template, name: str) -> bool:
    written = template.resources[name].get("Properties")
    return AUTOSCALER_TAG in text_in(written.get("Tags") if isinstance(written, dict) else None)
