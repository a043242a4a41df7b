"""Writes counts such as "1 error, 2 warnings"."""

from collections import Counter
from collections.abc import Iterable

from cfnlint_asg.check.diagnostic import Diagnostic

LEVEL_NOUNS = {"E": ("error",), "W": ("warning",), "I": ("suggestion",)}


def level_rank(rule_id: str) -> int:
    """Return a sort key that puts errors first, then warnings, then suggestions."""
    return list(LEVEL_NOUNS).index(rule_id[0])


def counted(number: int, singular: str, plural: str = "") -> str:
    """Return the number with the singular or the plural noun. The default plural adds an "s"."""
    return f"{number} {singular if number == 1 else plural or f'{singular}s'}"


def by_level(findings: Iterable[Diagnostic]) -> str:
    """Return the number of findings at each level as text, or "" if there are no findings."""
    counts = Counter(found.id[0] for found in findings)
    return ", ".join(counted(counts[level], *nouns) for level, nouns in LEVEL_NOUNS.items() if counts[level])
