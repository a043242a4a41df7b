"""Reads the start time, end time and time zone of a scheduled action."""

from collections.abc import Iterator
from datetime import datetime

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.inputs.aws_cli_timestamps import now, parse_time
from cfnlint_asg.model.attachments import ScheduledAction
from cfnlint_asg.model.property_limits.time_format_validators import is_time

_UTC_NAMES = ("utc", "uct", "gmt", "gmt0", "gmt+0", "gmt-0", "greenwich", "universal", "zulu")


def parsed_time(time: Value) -> datetime | None:
    """Parse a time. Return None if it is unknown or malformed; another rule reports a malformed time."""
    return parse_time(time.text) if time.text and is_time(time.text) else None


def past_times(action: ScheduledAction) -> Iterator[Value]:
    """Yield the action's times that have passed. The end time comes first, because it matters more."""
    for time in (action.end_time, action.start_time):
        if (moment := parsed_time(time)) and moment < now():
            yield time


def is_in_utc(action: ScheduledAction) -> bool | None:
    zone = action.time_zone.or_default("UTC").text
    return zone.strip().lower().removeprefix("etc/") in _UTC_NAMES if zone else None
