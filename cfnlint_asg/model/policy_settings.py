"""Which settings belong to which type of scaling policy."""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.attachments import ScalingPolicy

_SIMPLE, _STEP = "SimpleScaling", "StepScaling"
_TRACKING, _PREDICTIVE = "TargetTrackingScaling", "PredictiveScaling"

_DEFINING = {
    "TargetTrackingConfiguration": (_TRACKING,),
    "PredictiveScalingConfiguration": (_PREDICTIVE,),
    "StepAdjustments": (_STEP,),
}
_TYPES_BY_SETTING: dict[str, tuple[str, ...]] = {
    **_DEFINING,
    "ScalingAdjustment": (_SIMPLE,),
    "Cooldown": (_SIMPLE,),
    "AdjustmentType": (_SIMPLE, _STEP),
    "MinAdjustmentMagnitude": (_SIMPLE, _STEP),
    "MetricAggregationType": (_STEP,),
    "EstimatedInstanceWarmup": (_STEP, _TRACKING),
}


def foreign_settings(policy: ScalingPolicy) -> Iterator[tuple[Value, tuple[str, ...]]]:
    """Each setting that the policy's type does not use, with the types that do."""
    kind = policy.policy_type
    if kind.text not in (_SIMPLE, _STEP, _TRACKING, _PREDICTIVE):
        return
    for key in policy.trail.separately(_TYPES_BY_SETTING):
        types = _TYPES_BY_SETTING[key]
        if kind.text not in types and _is_set(setting := policy.properties[key]):
            yield setting, types
            if key in _DEFINING and not kind.is_written:
                return  # the forgotten PolicyType explains the rest


def _is_set(setting: Value) -> bool:
    return setting.present and setting.text != "" and setting.has_items is not False
