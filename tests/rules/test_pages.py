"""A rule's docstring is its manual page, and its examples are true."""

import re

import pytest

from cfnlint_asg.check.catalogue import all_rules, change_rules, lint_rules
from tests.support.checking import found_ids
from tests.support.pages import assert_examples_hold, failing_examples, passing_example
from tests.support.planning import findings_of, plan


@pytest.mark.parametrize("rule", all_rules(), ids=lambda rule: rule.id)
def test_page_has_its_sections(rule):
    headings = re.findall(r"^## (.+)", rule.page, re.MULTILINE)
    assert headings[-3:] == ["Failing", "Passing", "When to ignore it"]
    assert rule.source.startswith("https://")


@pytest.mark.parametrize("rule", lint_rules(), ids=lambda rule: rule.id)
def test_examples_fail_and_pass(rule):
    (failing,), passing = failing_examples(rule), passing_example(rule)
    assert_examples_hold(rule, *(found_ids(text, "--include-checks=I") for text in (failing, passing)))


@pytest.mark.parametrize("rule", change_rules(), ids=lambda rule: rule.id)
def test_examples_of_changes_fail_and_pass(rule):
    (before, failing), passing = failing_examples(rule), passing_example(rule)
    assert rule.id in [finding["id"] for finding in findings_of(plan(before, failing))]
    assert rule.id not in [finding["id"] for finding in findings_of(plan(before, passing))]
