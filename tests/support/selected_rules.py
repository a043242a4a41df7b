"""Runs selected lint rules on a template, which is much faster than a full check."""

import re

import pytest

from tests.support.templates import parse, runner_of


def run_rules(text, *rule_ids):
    """Return the diagnostics of these rules, including suggestions."""
    runner = runner_of(parse(text))
    diagnostics = [one for rule_id in rule_ids for one in runner.lint_if_applicable(rule_id)]
    assert not runner.partly_explored
    return diagnostics


def assert_reports(text, rule_id, expected):
    """Assert that a rule reports exactly the expected diagnostics.

    `expected` has one entry for each diagnostic, and the entries are separated by " | ". An entry is the
    diagnostic's level (E, W or I), optionally followed by a colon and a part of its message.
    """
    diagnostics = run_rules(text, rule_id)
    entries = [re.fullmatch(r"([EWI])(?:: (.+))?", entry) for entry in expected.split(" | ") if entry]
    assert [one.id[0] for one in diagnostics] == [entry[1] for entry in entries], [
        one.message for one in diagnostics
    ]
    for diagnostic, entry in zip(diagnostics, entries, strict=True):
        assert (entry[2] or "") in diagnostic.message


def cases(table):
    """Parametrise a test with `rule_id`, `text` and `expected`, from the rows that a table has for each rule."""
    rows = [
        pytest.param(rule_id, text, expected, id=f"{rule_id}-{number}")
        for rule_id, listed in table.items()
        for number, (text, expected) in enumerate(listed)
    ]
    return pytest.mark.parametrize(("rule_id", "text", "expected"), rows)
