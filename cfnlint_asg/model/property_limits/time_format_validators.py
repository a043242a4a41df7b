"""Validates cron expressions, times and time zones for the `format` keyword of the limit schemas.

Each function accepts every spelling that AWS might accept.
"""

import re
from collections.abc import Callable

CRON_RANGES = ((0, 59), (0, 23), (1, 31), (1, 12), (0, 7))

# Only the form of a time zone name is checked, because the local time zone database may be missing or out of
# date, and cities are still being added.
_ZONE_AREAS = (
    "Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Brazil|Canada|Chile|Etc|Europe|Indian|Mexico"
    "|Pacific|SystemV|US"
)
_ZONES_WITHOUT_AREA = (
    "CET|CST6CDT|Cuba|EET|EST|EST5EDT|Egypt|Eire|Factory|GB|GB-Eire|GMT|GMT[-+]?0|Greenwich|HST|Hongkong"
    "|Iceland|Iran|Israel|Jamaica|Japan|Kwajalein|Libya|MET|MST|MST7MDT|NZ|NZ-CHAT|Navajo|PRC|PST8PDT|Poland"
    "|Portugal|ROC|ROK|Singapore|Turkey|UCT|UTC|Universal|W-SU|WET|Zulu"
)
_ZONE = f"({_ZONE_AREAS})(/[-+a-z0-9_]+)+|{_ZONES_WITHOUT_AREA}"

_DAY = "[0-9]{4}-(0?[1-9]|1[0-2])-(0?[1-9]|[12][0-9]|3[01])"
_CLOCK = r"([01]?[0-9]|2[0-4]):[0-5][0-9](:([0-5][0-9]|60)(\.[0-9]+)?)?"
_TIME = f"{_DAY}T{_CLOCK}(Z|[-+][0-9]{{2}}(:?[0-9]{{2}})?)?"


def is_cron(text: str) -> bool:
    """Return whether a cron expression has five fields whose numbers are in range.

    Names, step values and shorthands such as `@daily` are accepted.
    """
    fields = text.split()
    if len(fields) != len(CRON_RANGES):
        return len(fields) == 1 and fields[0].startswith("@")
    return all(
        least <= int(number) <= most
        for field, (least, most) in zip(fields, CRON_RANGES, strict=True)
        for number in re.findall("(?<![0-9/#])[0-9]{1,9}", field)
    )


def is_time_zone(text: str) -> bool:
    return re.fullmatch(_ZONE, text.strip(), re.IGNORECASE) is not None


def is_time(text: str) -> bool:
    """Return whether a string is an ISO 8601 date and time.

    Fractions of a second and offsets are outside the documented format, but no source says that AWS rejects
    them.
    """
    return re.fullmatch(_TIME, text.strip(), re.IGNORECASE) is not None


FORMATS: dict[str, Callable[[str], bool]] = {"cron": is_cron, "iso-time": is_time, "time-zone": is_time_zone}
