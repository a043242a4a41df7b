"""A rule's docstring is its manual page, and its examples are true."""

import re

import pytest

from cfnlint_asg.check.catalogue import all_rules, change_rules, lint_rules
from tests.support.checking import found_ids
from tests.support.pages import assert_examples_hold, examples
from tests.support.planning import findings_of, plan


@pytest.mark.parametrize("rule", all_rules(), ids=lambda rule: rule.id)
def test_page_has_its_sections(rule):
    headings = re.findall(r"^## (.+)", rule.page, re.MULTILINE)
    assert headings[-3:] == ["Failing", "Passing", "When to ignore it"]
    assert rule.source.startswith("https://")
    assert rule.check.__module__.endswith(f".{rule.name}")


def test_numbers_are_unique():
    numbers = [rule.id[1:] for rule in all_rules()]
    assert len(numbers) == len(set(numbers))
    assert all(re.fullmatch(r"[EWI]9[59]\d\d", rule.id) for rule in all_rules())


@pytest.mark.parametrize("rule", lint_rules(), ids=lambda rule: rule.id)
def test_examples_fail_and_pass(rule):
    (failing,), (passing,) = examples(rule.page, "Failing"), examples(rule.page, "Passing")
    assert_examples_hold(rule, *(found_ids(text, "--include-checks=I") for text in (failing, passing)))


@pytest.mark.parametrize("rule", change_rules(), ids=lambda rule: rule.id)
def test_examples_of_changes_fail_and_pass(rule):
    (before, failing), (passing,) = examples(rule.page, "Failing"), examples(rule.page, "Passing")
    assert rule.id in [finding["id"] for finding in findings_of(plan(before, failing))]
    assert rule.id not in [finding["id"] for finding in findings_of(plan(before, passing))]
