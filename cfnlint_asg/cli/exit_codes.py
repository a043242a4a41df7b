"""The exit codes. Findings use the same codes as cfn-lint: one bit for each severity, added together."""

from collections.abc import Iterable

FAILED = 1
INTERRUPTED = 130
SEVERITY_BITS = {"E": 2, "W": 4, "I": 8}


def exit_code(rule_ids: Iterable[str]) -> int:
    return sum({SEVERITY_BITS[rule_id[0]] for rule_id in rule_ids})
