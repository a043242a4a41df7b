"""The time that a rolling update allows for signals."""

from cfnlint_asg.cloudformation.durations import parse_duration
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.policies.rolling import RollingUpdate

LONGEST_PAUSE = 3600
_FAR = 4


def waiting_update(group: Group) -> RollingUpdate | None:
    """The rolling update, if it needs signals in a known time. Zero seconds are reported as such."""
    rolling = group.rolling_update
    if not rolling or not rolling.waits_for_signals.is_known(True) or not rolling.pause_seconds:
        return None
    return rolling if rolling.min_successful_percent > 0 else None


def is_far_below_creation(group: Group, pause: float) -> bool:
    """Only a `Timeout` that is written says what the author expects of the script."""
    creation = group.creation
    if pause >= LONGEST_PAUSE or not creation.expects_signals or not creation.timeout.is_written:
        return False
    return (parse_duration(creation.timeout.text) or 0) >= _FAR * pause
