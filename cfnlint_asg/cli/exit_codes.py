"""The exit codes. Those for findings are cfn-lint's bits, which add up."""

from collections.abc import Iterable

FAILED = 1
INTERRUPTED = 130
BITS = {"E": 2, "W": 4, "I": 8}


def exit_code(rule_ids: Iterable[str]) -> int:
    return sum({BITS[rule_id[0]] for rule_id in rule_ids})
