"""Parses the five-field cron expression of a scheduled action."""

from typing import NamedTuple

from cfnlint_asg.model.property_limits.time_format_validators import CRON_RANGES

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
_NAMES = ((), (), (), _MONTHS, _WEEKDAYS)


class CronSchedule(NamedTuple):
    """The set of values that each field of a cron expression matches."""

    minutes: frozenset[int]
    hours: frozenset[int]
    days: frozenset[int]
    months: frozenset[int]
    weekdays: frozenset[int]

    @classmethod
    def parse(cls, text: str) -> "CronSchedule | None":
        """Parse numbers, names, lists, ascending ranges and steps. Return None for any other syntax."""
        fields = text.lower().split()
        if len(fields) != len(CRON_RANGES):
            return None
        sets = [_field(*parts) for parts in zip(fields, CRON_RANGES, _NAMES, strict=True)]
        minutes, hours, days, months, weekdays = sets
        return (
            cls(minutes, hours, days, months, frozenset(day % 7 for day in weekdays)) if all(sets) else None
        )

    def overlaps(self, other: "CronSchedule") -> bool:
        """Return whether both schedules certainly fire in the same minute at some time.

        The answer holds whether a cron dialect requires both the day and the weekday to match, or only one.
        """
        return all(field & other_field for field, other_field in zip(self, other, strict=True))


def _field(text: str, bounds: tuple[int, int], names: tuple[str, ...]) -> frozenset[int]:
    """Return the numbers that one field matches, or an empty set if the field cannot be parsed."""
    least, most = bounds
    numbers = {str(number).zfill(width): number for number in range(least, most + 1) for width in (1, 2)}
    numbers |= {name: number for number, name in enumerate(names, least)}
    found: set[int] = set()
    for part in text.split(","):
        span, has_step, step = part.partition("/")
        start, is_range, end = span.partition("-")
        first, last = bounds if span == "*" else (numbers.get(start), numbers.get(end if is_range else start))
        stride = numbers.get(step) if has_step else 1
        # Cron dialects disagree on what a step after a single number means.
        if first is None or last is None or first > last or not stride or (has_step and first == last):
            return frozenset()
        found.update(range(first, last + 1, stride))
    return frozenset(found)
