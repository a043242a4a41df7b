"""Compares the time that a rolling update allows for signals with the time that creation allows."""

from cfnlint_asg.cloudformation.iso8601_durations import parse_duration
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.update_policies.rolling_update import RollingUpdate

MAX_PAUSE_SECONDS = 3600
_FAR_BELOW_FACTOR = 4


def update_that_needs_signals(group: Group) -> RollingUpdate | None:
    """Return the rolling update if it needs signals within a known time. W9516 reports a time of zero."""
    rolling = group.rolling_update
    if not rolling or not rolling.waits_for_signals.is_known(True) or not rolling.pause_seconds:
        return None
    return rolling if rolling.min_successful_percent > 0 else None


def is_far_below_creation(group: Group, pause: float) -> bool:
    """Compare a pause with creation's `Timeout`. A default `Timeout` says nothing about the script."""
    creation = group.creation
    if pause >= MAX_PAUSE_SECONDS or not creation.expects_signals or not creation.timeout.is_written:
        return False
    return (parse_duration(creation.timeout.text) or 0) >= _FAR_BELOW_FACTOR * pause
