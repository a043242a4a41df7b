"""Parses the `PropertyPath` of a drift report.

The API does not define a syntax for paths, so `/A/0/B`, `A.0.B` and `A[0].B` are all accepted.
"""

import re

from cfnlint_asg.cloudformation.raw_template_inspection import Path

_BRACKETED_INDEX = re.compile(r"\[([0-9]{1,9})\]")
_INDEX = re.compile(r"[0-9]{1,9}")
_ROOTS = ("$", "#", "Properties")


def parse_path(text: str) -> Path:
    separator = "/" if "/" in text else "."
    steps = _BRACKETED_INDEX.sub(rf"{separator}\1", text.strip()).split(separator)
    start = next((index for index, step in enumerate(steps) if step and step not in _ROOTS), len(steps))
    return tuple(
        int(step) if _INDEX.fullmatch(step) else step.replace("~1", "/").replace("~0", "~")
        for step in steps[start:]
        if step
    )


def last_property_name(path: Path) -> str:
    """Return the last property name in the path."""
    return next((step for step in reversed(path) if isinstance(step, str)), "")
