"""Converts a group from the Auto Scaling API's format to CloudFormation properties.

This module also lists the other differences between the two formats, such as the API's default values.
"""

import math
from typing import Any, cast

from cfnlint_asg.cloudformation.diff.resource_update_behavior import ResourceTypeUpdateBehavior, resource_type
from cfnlint_asg.cloudformation.raw_template_inspection import as_dict, text_of, value_at
from cfnlint_asg.inputs.template_detection import GROUP_TYPE
from cfnlint_asg.model.launch.group_launch_settings import ON_DEMAND_DEFAULTS

DESIRED = "DesiredCapacity"
LIMITS = ("MinSize", "MaxSize")
SIZES = (*LIMITS, DESIRED)

API_NAMES = {"Cooldown": "DefaultCooldown", "MetricsCollection": "EnabledMetrics"}
"""The API's name for each CloudFormation property whose name differs."""

SEPARATE_OPERATIONS = {
    "LifecycleHookSpecificationList": "describe-lifecycle-hooks",
    "NotificationConfiguration": "describe-notification-configurations",
    "NotificationConfigurations": "describe-notification-configurations",
}
"""The properties that `describe-auto-scaling-groups` omits, each with the operation that returns it."""
WRITE_ONLY = ("InstanceId", "SkipZonalShiftValidation")

UNORDERED = frozenset(
    keys[-1] for keys in cast(ResourceTypeUpdateBehavior, resource_type(GROUP_TYPE)).order_free
)
"""The list properties whose order does not matter, according to CloudFormation's schema."""

COMMA_SEPARATED = ("VPCZoneIdentifier", "HealthCheckType")
DECIMAL_TEXT = ("SpotMaxPrice",)

ADDED_IDENTIFIERS = ("LaunchTemplateId", "LaunchTemplateName", "ResourceId", "ResourceType", "Type")
"""The identifying fields that the API adds to an object, such as the name beside a launch template's id."""

Defaults = dict[str, str | int]

DEFAULTS: Defaults = {
    "OnDemandAllocationStrategy": "prioritized",
    **ON_DEMAND_DEFAULTS,
    "SpotAllocationStrategy": "lowest-price",
    "SpotInstancePools": 2,
}
"""The values that the API returns for settings that a mixed instances policy omits."""


def defaults_for(properties: dict[str, Any]) -> Defaults:
    overrides = value_at(properties, ("MixedInstancesPolicy", "LaunchTemplate", "Overrides"))
    if isinstance(overrides, list) and any(as_dict(item).get("InstanceRequirements") for item in overrides):
        return DEFAULTS | {"OnDemandAllocationStrategy": "lowest-price"}
    return DEFAULTS


def as_properties(live: dict[str, Any]) -> dict[str, Any]:
    """Return a live group as CloudFormation properties. A missing property is not given a default value."""
    properties = {name: to_json_types(value) for name, value in live.items() if name != "Instances"}
    properties.update({name: properties.get(api_name) for name, api_name in API_NAMES.items()})
    if isinstance(subnets := properties.get("VPCZoneIdentifier"), str):
        properties["VPCZoneIdentifier"] = split_commas(subnets)
    if isinstance(metrics := properties["MetricsCollection"], list):
        properties["MetricsCollection"] = _by_granularity(metrics)
    return {name: value for name, value in properties.items() if value is not None}


def _by_granularity(enabled: list[Any]) -> list[dict[str, Any]]:
    names: dict[str | None, list[Any]] = {}
    for metric in map(as_dict, enabled):
        names.setdefault(text_of(metric.get("Granularity")), []).append(metric.get("Metric"))
    return [{"Granularity": granularity, "Metrics": metrics} for granularity, metrics in names.items()]


def split_commas(value: Any) -> Any:
    """Split a string, or each string in a list, at its commas. Return any other value unchanged."""
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        return value
    return [word.strip() for text in texts for word in text.split(",") if word.strip()]


def to_json_types(value: Any) -> Any:
    """Convert a value to JSON types. YAML also allows dates, bytes, sets, infinity and non-string keys."""
    if isinstance(value, dict):
        return {str(to_json_types(key)): to_json_types(child) for key, child in value.items()}
    if isinstance(value, list | tuple | set):
        return [to_json_types(item) for item in value]
    if isinstance(value, int):
        return value if value.bit_length() <= 64 else hex(value)  # str() raises for a huge integer
    if isinstance(value, str | None) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return str(value)
