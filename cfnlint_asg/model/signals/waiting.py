"""What a missing signal costs, in words."""

from cfnlint_asg.model.group import Group


def timeout_of(group: Group) -> str:
    """A clause such as "creation fails when its Timeout of PT15M runs out"."""
    rolling = group.rolling_update
    if group.creation.waits_for_signals or not rolling:
        step, setting, limit = "creation", "Timeout", group.creation.timeout
    else:
        step, setting, limit = "a rolling update", "PauseTime", rolling.pause
    return f"{step} fails when its {setting}{'' if limit.text is None else f' of {limit}'} runs out"
