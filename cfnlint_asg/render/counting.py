"""Numbers of things, in words."""

from collections import Counter
from collections.abc import Iterable

from cfnlint_asg.check.diagnostic import Diagnostic

LEVEL_NOUNS = {"E": ("error",), "W": ("warning",), "I": ("suggestion",)}


def level_rank(rule_id: str) -> int:
    """Errors come first."""
    return list(LEVEL_NOUNS).index(rule_id[0])


def counted(number: int, singular: str, plural: str = "") -> str:
    return f"{number} {singular if number == 1 else plural or f'{singular}s'}"


def by_level(findings: Iterable[Diagnostic]) -> str:
    """Empty if there are none."""
    counts = Counter(found.id[0] for found in findings)
    return ", ".join(counted(counts[level], *nouns) for level, nouns in LEVEL_NOUNS.items() if counts[level])
