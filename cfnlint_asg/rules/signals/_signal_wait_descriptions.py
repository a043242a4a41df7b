"""Describes how a group waits for signals. If both creation and updates wait, creation is described."""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group


def waiting_setting(group: Group) -> Value:
    """Return the setting that makes the group wait for signals."""
    rolling = group.rolling_update
    if group.creation.expects_signals or not rolling:
        return group.creation.signal
    return rolling.waits_for_signals


def describe_timeout(group: Group) -> str:
    """Return a clause such as "creation fails when its Timeout of PT15M runs out"."""
    rolling = group.rolling_update
    if group.creation.expects_signals or not rolling:
        step, setting, limit = "creation", "Timeout", group.creation.timeout
    else:
        step, setting, limit = "a rolling update", "PauseTime", rolling.pause
    return f"{step} fails when its {setting}{'' if limit.text is None else f' of {limit}'} runs out"


def signals_needed_for_creation(group: Group) -> int | None:
    """Return the number of success signals that creation needs, or None unless creation certainly waits.

    The number is rounded down, because AWS does not document how it rounds the percentage.
    """
    creation = group.creation
    if not creation.waits_for_signals:
        return None
    return (creation.count.integer or 0) * min(creation.min_successful_percent.integer or 0, 100) // 100


def or_raise_capacity(group: Group) -> str:
    """Return the end of a fix that offers more instances, or nothing unless `MaxSize` allows them."""
    count = group.creation.count
    return f" or raise {group.starting_capacity.name} to {count}" if group.max_size >= count else ""
