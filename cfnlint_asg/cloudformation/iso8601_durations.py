"""Parses and formats the ISO 8601 durations of properties such as `PauseTime` and `Timeout`."""

import re

_SECONDS = (365 * 86400, 30 * 86400, 7 * 86400, 86400, 3600, 60, 1)
_AMOUNT = r"(?:([0-9]{1,18}(?:\.[0-9]{1,9})?)%s)?"
# This accepts more than the documented PT#H#M#S, because no source says that AWS rejects the other ISO forms.
_DURATION = "P(?!$)" + "".join(_AMOUNT % unit for unit in "YMWD")
_DURATION += "(?:T(?!$)" + "".join(_AMOUNT % unit for unit in "HMS") + ")?"


def parse_duration(text: str | None) -> float | None:
    """Return the number of seconds in an ISO 8601 duration, or None if the text is not a duration."""
    match = re.fullmatch(_DURATION, text or "", re.IGNORECASE | re.ASCII)
    if match is None:
        return None
    return sum(float(amount) * unit for amount, unit in zip(match.groups(), _SECONDS, strict=True) if amount)


def format_duration(seconds: float) -> str:
    """Format a duration for a message, such as `90 s`, `10 min` or `1 h 30 min`."""
    if seconds < 60 or (seconds < 3600 and seconds % 60):
        return f"{seconds:g} s"
    hours, rest = divmod(round(seconds), 3600)
    amounts = zip((hours, *divmod(rest, 60)), ("h", "min", "s"), strict=True)
    return " ".join(f"{amount} {unit}" for amount, unit in amounts if amount)
