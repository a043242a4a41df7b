"""Runs every rule's templates through cfn-lint itself. The tests in tests/rules/ use the API, which is
faster.
"""

import pytest

from cfnlint_asg.check.catalogue import lint_rules
from tests.support.checking import diagnostics_in
from tests.support.linting import CFN_LINT_RELEASE, errors, ids, lint, lint_file, ours
from tests.support.pages import assert_examples_hold, failing_examples, passing_example
from tests.support.snapshots import assert_as_marked, cases_of, folder_of, is_rejected_by_cfn_lint

each_rule = pytest.mark.parametrize("rule", lint_rules(), ids=lambda rule: rule.id)


def assert_plugin_agrees_with_check(rule, path):
    matches = lint_file(path)
    assert_as_marked(path, [(match.linenumber, match.rule.id) for match in ours(matches, rule.id[1:])])
    is_valid_for_cfn_lint = errors(matches) == errors(ours(matches))
    if CFN_LINT_RELEASE >= (1, 64):
        assert is_valid_for_cfn_lint or is_rejected_by_cfn_lint(path), (
            f"{path.name} must be valid for stock cfn-lint"
        )
    plugin = {
        (one.rule.id, (one.linenumber, one.columnnumber, one.linenumberend, one.columnnumberend), one.message)
        for one in ours(matches)
    }
    alone = {(one.id, tuple(number + 1 for number in one.span), one.message) for one in diagnostics_in(path)}
    assert plugin <= alone, path.name
    assert plugin == alone or not is_valid_for_cfn_lint, path.name
    return matches


def findings(matches):
    return [(match.linenumber, match.rule.id, match.message) for match in ours(matches)]


@pytest.mark.full_pass
@each_rule
def test_the_plugin_agrees_with_check_on_the_snapshot_templates(rule):
    matches = {path.name: assert_plugin_agrees_with_check(rule, path) for path in cases_of(rule)}
    # Once the transform has inlined a mapping, cfn-lint itself reports a MinSize above MaxSize.
    if rule.id != "E9551":
        text = (folder_of(rule) / "conditional.yaml").read_text(encoding="utf-8")
        transformed = lint(f"{text}\nTransform: AWS::LanguageExtensions\n")
        assert findings(transformed) == findings(matches["conditional.yaml"]) != []


@pytest.mark.full_pass
@each_rule
def test_the_examples_on_the_rule_page_fail_and_pass_under_cfn_lint(rule):
    failing, passing = map(lint, [*failing_examples(rule), passing_example(rule)])
    assert_examples_hold(rule, ids(ours(failing)), ids(ours(passing)))
    if CFN_LINT_RELEASE >= (1, 64):
        assert errors(passing) == []


@pytest.mark.contract
@pytest.mark.parametrize("family", sorted({rule.family for rule in lint_rules()}))
def test_the_plugin_agrees_with_check_for_each_first_rule_and_rules_that_defer_to_cfn_lint(family):
    first, *others = (rule for rule in lint_rules() if rule.family == family)
    for rule in (first, *(rule for rule in others if rule.defers_to_cfn_lint)):
        assert_plugin_agrees_with_check(rule, folder_of(rule) / "failing.yaml")
