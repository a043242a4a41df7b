"""CloudFormation's defaults for the settings of a policy. They are not those of the Auto Scaling API."""

from cfnlint_asg.cloudformation.values.value import Value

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
"""Those that depend on nothing else."""

PAUSE_BY_WAITING_FOR_SIGNALS = {True: "PT5M", False: "PT0S"}

PERCENTAGES_BY_STRATEGY = {
    "Rolling": {"MinHealthyPercentage": 100, "MaxHealthyPercentage": 110},
    "ReplaceRootVolume": {"MinHealthyPercentage": 90, "MaxHealthyPercentage": 100},
}


def or_default(setting: Value) -> Value:
    """The setting, or the default of its key."""
    return setting.or_default(DEFAULTS[setting.name]) if setting.absent else setting
