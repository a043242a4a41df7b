"""A group in the Auto Scaling API's words, put into CloudFormation's."""

import math
from typing import Any, cast

from cfnlint_asg.cloudformation.diff.resource_types import ResourceType, resource_type
from cfnlint_asg.cloudformation.syntax import as_dict, text_of, value_at
from cfnlint_asg.inputs.recognition import GROUP_TYPE
from cfnlint_asg.model.launch.settings import SHARE_DEFAULTS

DESIRED = "DesiredCapacity"
LIMITS = ("MinSize", "MaxSize")
SIZES = (*LIMITS, DESIRED)

RENAMED = {"Cooldown": "DefaultCooldown", "MetricsCollection": "EnabledMetrics"}
"""The API's name for a property. All others that it returns have the same name in both."""

READ_ELSEWHERE = {
    "LifecycleHookSpecificationList": "describe-lifecycle-hooks",
    "NotificationConfiguration": "describe-notification-configurations",
    "NotificationConfigurations": "describe-notification-configurations",
}
WRITE_ONLY = ("InstanceId", "SkipZonalShiftValidation")

UNORDERED = frozenset(keys[-1] for keys in cast(ResourceType, resource_type(GROUP_TYPE)).order_free)
"""The lists whose order CloudFormation's schema says to ignore."""

COMMA_SEPARATED = ("VPCZoneIdentifier", "HealthCheckType")
DECIMAL_TEXT = ("SpotMaxPrice",)

ECHOED = ("LaunchTemplateId", "LaunchTemplateName", "ResourceId", "ResourceType", "Type")
"""What the API adds to an object to identify it a second time."""

Defaults = dict[str, str | int]

DEFAULTS: Defaults = {
    "OnDemandAllocationStrategy": "prioritized",
    **SHARE_DEFAULTS,
    "SpotAllocationStrategy": "lowest-price",
    "SpotInstancePools": 2,
}
"""What the API fills in where a mixed instances policy is silent."""


def defaults_for(properties: dict[str, Any]) -> Defaults:
    overrides = value_at(properties, ("MixedInstancesPolicy", "LaunchTemplate", "Overrides"))
    if isinstance(overrides, list) and any(as_dict(item).get("InstanceRequirements") for item in overrides):
        return DEFAULTS | {"OnDemandAllocationStrategy": "lowest-price"}
    return DEFAULTS


def as_properties(live: dict[str, Any]) -> dict[str, Any]:
    """What the live data does not carry stays out, rather than taking a default."""
    properties = {name: plain(value) for name, value in live.items() if name != "Instances"}
    properties.update({ours: properties.get(theirs) for ours, theirs in RENAMED.items()})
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
    """The words of a text or of a list of texts. Any other value is returned as it is."""
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        return value
    return [word.strip() for text in texts for word in text.split(",") if word.strip()]


def plain(value: Any) -> Any:
    """Only what JSON can hold. YAML also has dates, bytes, sets, infinity and keys that are not text."""
    if isinstance(value, dict):
        return {str(plain(key)): plain(child) for key, child in value.items()}
    if isinstance(value, list | tuple | set):
        return [plain(item) for item in value]
    if isinstance(value, int):
        return value if value.bit_length() <= 64 else hex(value)  # Python refuses to print huge decimals
    if isinstance(value, str | None) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return str(value)
