"""Assertions for tables in which each row names one rule and the finding that is expected from it."""

from cfnlint_asg.check.catalogue import find_rule
from tests.support.templates import runner_of


def assert_finding(found, expected):
    """Assert that `found` has one "ID message" string, which contains `expected`, or is empty if that is
    None.
    """
    assert len(found) == (expected is not None), found
    assert all(expected in text for text in found), found


def assert_rule_reports(rule_id, body, expected):
    """Run one rule on a parsed template, and check its findings as `assert_finding` does."""
    found = runner_of(body).lint(find_rule(rule_id))
    assert_finding([f"{finding.id} {finding.message}" for finding in found], expected)
