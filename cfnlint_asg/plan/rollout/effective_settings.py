"""Lists the settings that control a rollout, each with the place that its value comes from."""

from cfnlint_asg.cloudformation.diff.property_change import ChangeCauseStep
from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueOrigin
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.update_policies.instance_refresh import InstanceRefresh
from cfnlint_asg.model.update_policies.rolling_update import RollingUpdate
from cfnlint_asg.plan.message_kinds import RolloutSettingSource
from cfnlint_asg.plan.result_types import RolloutSetting


def rolling_settings(rolling: RollingUpdate) -> list[RolloutSetting]:
    return [
        _setting("batch size", rolling.max_batch),
        _setting("kept in service", rolling.min_in_service),
        _setting("waits for signals", rolling.waits_for_signals),
        _setting("pause", rolling.pause),
        _setting("successful signals", rolling.min_successful_percent, "%"),
        _setting("active instances", rolling.min_active_percent, "%"),
        _setting("suspends", rolling.suspended.or_default("nothing")),
    ]


def refresh_settings(refresh: InstanceRefresh) -> list[RolloutSetting]:
    delay = (
        [] if refresh.checkpoints.absent else [_setting("checkpoint delay", refresh.checkpoint_delay, " s")]
    )
    return [
        _setting("strategy", refresh.strategy),
        _setting("min healthy", refresh.min_healthy, "%"),
        _setting("max healthy", refresh.max_healthy, "%"),
        _setting("warmup", refresh.warmup, " s"),
        _setting("skip matching", refresh.skip_matching),
        _setting("checkpoints", refresh.checkpoints.or_default("none")),
        *delay,
        _setting("bake time", refresh.bake_time, " s"),
        _setting("protected instances", refresh.protected_instances),
        _setting("standby instances", refresh.standby_instances),
        _setting("alarms", refresh.alarms.or_default("none")),
    ]


def creation_settings(group: Group) -> list[RolloutSetting]:
    settings = [_setting("starting capacity", group.starting_capacity)]
    if group.creation.signal.is_map:
        settings += [
            _setting("signals", group.creation.count),
            _setting("timeout", group.creation.timeout),
            _setting("successful signals", group.creation.min_successful_percent, "%"),
        ]
    return settings


def _setting(name: str, value: Value, unit: str = "") -> RolloutSetting:
    items = value.items()
    text = (", ".join(map(str, items)) or "none") if items is not None else str(value)
    text = text if value.boolean is None else text.lower()
    return RolloutSetting(name, text, unit if value.text is not None else "", _source(value))


def _source(value: Value) -> StructuredMessage:
    inherited = "InstanceMaintenancePolicy." if "InstanceMaintenancePolicy" in value.path else ""
    key = inherited + value.name
    return {
        ValueOrigin.AWS_DEFAULT: RolloutSettingSource.AWS_DEFAULT(),
        ValueOrigin.MAPPING: RolloutSettingSource.MAPPING(key, ChangeCauseStep.MAPPING_ENTRY(*value.source)),
        ValueOrigin.PARAMETER: RolloutSettingSource.PARAMETER(key, *value.source),
        ValueOrigin.PARAMETER_DEFAULT: RolloutSettingSource.PARAMETER_DEFAULT(key, *value.source),
    }.get(value.origin, RolloutSettingSource.KEY(key))
