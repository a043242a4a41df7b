"""Lists the settings that each type of scaling policy requires, allows and forbids."""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.attachments import ScalingPolicy

SIMPLE, STEP = "SimpleScaling", "StepScaling"
TRACKING, PREDICTIVE = "TargetTrackingScaling", "PredictiveScaling"

DEFINING_SETTINGS = {
    TRACKING: "TargetTrackingConfiguration",
    PREDICTIVE: "PredictiveScalingConfiguration",
    STEP: "StepAdjustments",
    SIMPLE: "ScalingAdjustment",
}
TYPES_BY_SETTING: dict[str, tuple[str, ...]] = {
    **{key: (kind,) for kind, key in DEFINING_SETTINGS.items()},
    "Cooldown": (SIMPLE,),
    "AdjustmentType": (SIMPLE, STEP),
    "MinAdjustmentMagnitude": (SIMPLE, STEP),
    "MetricAggregationType": (STEP,),
    "EstimatedInstanceWarmup": (STEP, TRACKING),
}

REJECTED_SETTINGS = {
    SIMPLE: "TargetTrackingConfiguration",
    STEP: "TargetTrackingConfiguration",
    PREDICTIVE: "TargetTrackingConfiguration",
    TRACKING: "StepAdjustments",
}
"""The setting that AWS has been seen to reject for each type.

Other unused settings deploy, or are untested.
"""


def is_set(setting: Value) -> bool:
    return setting.present and setting.text != "" and setting.has_items is not False


def defining_setting(policy: ScalingPolicy, kind: str) -> Value:
    """Return the main setting of the policy type `kind`. It is unknown if the policy has another type."""
    setting = policy.properties[DEFINING_SETTINGS[kind]]
    return setting.disregarded if setting.absent or not policy.policy_type.is_known(kind) else setting


def intended_type(policy: ScalingPolicy) -> str | None:
    """Return the probably intended type, if the policy has only the main setting of another type."""
    own = DEFINING_SETTINGS.get(policy.policy_type.text or "")
    if own is None or policy.properties[own].has_items is not False:
        return None
    return next((kind for kind, key in DEFINING_SETTINGS.items() if is_set(policy.properties[key])), None)


def unused_settings(policy: ScalingPolicy) -> Iterator[Value]:
    """Yield the settings that the policy's type does not use and that AWS is not known to reject.

    Nothing is yielded if a wrong `PolicyType` explains the settings.
    """
    kind = policy.policy_type.text or ""
    if kind in DEFINING_SETTINGS and not intended_type(policy):
        for key in policy.independently(TYPES_BY_SETTING):
            is_unused = kind not in TYPES_BY_SETTING[key] and key != REJECTED_SETTINGS[kind]
            if is_unused and is_set(setting := policy.properties[key]):
                yield setting
