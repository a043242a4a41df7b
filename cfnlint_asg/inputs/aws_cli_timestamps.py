"""Parses times as the AWS CLI prints them: ISO 8601 in version 2, and seconds since 1970 in version 1."""

import os
import re
from datetime import datetime, timedelta, timezone
from typing import Any

from cfnlint_asg.inputs import InputError

CLOCK_VARIABLE = "CFN_ASG_NOW"

_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
_SECONDS = re.compile(r"[0-9]{1,11}(\.[0-9]*)?")
# In Python 3.10, fromisoformat accepts neither Z nor most fractions of a second.
_ISO = re.compile(
    r"(\d{4})-(\d\d)-(\d\d)[T ](\d\d):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(?:Z|UTC|([+-])(\d\d):?(\d\d)?)?",
    re.ASCII | re.IGNORECASE,
)


def parse_time(value: Any) -> datetime | None:
    """Return a time in UTC, truncated to the second. A time without a zone is taken to be in UTC."""
    text = str(value).strip()
    if _SECONDS.fullmatch(text):
        return _EPOCH + timedelta(seconds=int(text.partition(".")[0]))
    if not (match := _ISO.fullmatch(text)):
        return None
    year, month, day, hour, minute, second = (int(field or 0) for field in match.groups()[:6])
    offset = timedelta(hours=int(match[8] or 0), minutes=int(match[9] or 0))
    try:
        local = datetime(year, month, day, hour, minute, second, tzinfo=timezone.utc)
        return local + offset if match[7] == "-" else local - offset
    except (ValueError, OverflowError):
        return None


def may_have_passed(time: Any, moment: datetime | None) -> bool:
    """Return False only if the time is known to be later than the moment."""
    parsed = parse_time(time)
    return parsed is None or moment is None or parsed <= moment


def now() -> datetime:
    fixed = os.environ.get(CLOCK_VARIABLE)
    if not fixed:
        return datetime.now(timezone.utc)
    if moment := parse_time(fixed):
        return moment
    raise InputError(CLOCK_VARIABLE, "is neither an ISO 8601 time nor seconds since 1970")
