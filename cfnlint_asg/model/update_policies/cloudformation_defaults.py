"""CloudFormation's defaults for update and creation policies, which differ from the Auto Scaling API's."""

from cfnlint_asg.cloudformation.values.evaluated_value import Value

DEFAULTS: dict[str, str | int | bool] = {
    # AutoScalingRollingUpdate
    "MaxBatchSize": 1,
    "MinActiveInstancesPercent": 100,
    "MinInstancesInService": 0,
    "MinSuccessfulInstancesPercent": 100,  # in AutoScalingCreationPolicy too
    "WaitOnResourceSignals": False,
    # The Preferences of AutoScalingInstanceRefresh
    "BakeTime": 0,
    "CheckpointDelay": 3600,
    "ScaleInProtectedInstances": "Wait",
    "SkipMatching": True,
    "StandbyInstances": "Wait",
    # AutoScalingReplacingUpdate and AutoScalingScheduledAction
    "IgnoreUnmodifiedGroupSizeProperties": False,
    "WillReplace": False,
    # ResourceSignal
    "Count": 1,
    "Timeout": "PT5M",
}
"""The defaults that do not depend on another setting."""

PAUSE_BY_WAITING_FOR_SIGNALS = {True: "PT5M", False: "PT0S"}

PERCENTAGES_BY_STRATEGY = {
    "Rolling": {"MinHealthyPercentage": 100, "MaxHealthyPercentage": 110},
    "ReplaceRootVolume": {"MinHealthyPercentage": 90, "MaxHealthyPercentage": 100},
}


def or_default(setting: Value) -> Value:
    """Return the setting, or its default value if it is absent."""
    return setting.or_default(DEFAULTS[setting.name]) if setting.absent else setting
