"""Tests the plugin's extension of cfn-lint's E3016 schema, on whichever cfn-lint release is installed.

The tests also cover E9501, which reports an instance refresh that is combined with a rolling update.
"""

import copy
from types import SimpleNamespace

import pytest
from cfnlint import api, core
from cfnlint.config import ManualArgs

from cfnlint_asg import plugin
from cfnlint_asg.cfn_lint_adapter import instance_refresh_schema_patch
from tests.support.linting import CFN_LINT_RELEASE, errors, ids, lint, ours
from tests.support.templates import group_template

CFN_LINT_HAS_SCHEMA = CFN_LINT_RELEASE >= (1, 56)
HEAD = """
    Parameters: {Env: {Type: String}, Percent: {Type: Number, Default: 150}}
    Mappings: {M: {a: {b: 150}}}
    Conditions: {IsProd: !Equals [!Ref Env, prod]}
"""
VALID = (
    "{Strategy: Rolling, Preferences: {MinHealthyPercentage: '50', SkipMatching: 'true', InstanceWarmup: 60}}"
)
BOTH = group_template(
    attributes=f"UpdatePolicy: {{AutoScalingInstanceRefresh: {VALID}, AutoScalingRollingUpdate: {{}}}}"
)
PLACES = [
    "{AutoScalingInstanceRefresh: %s}",
    "{AutoScalingInstanceRefresh: !If [IsProd, %s, !Ref AWS::NoValue]}",
    "!If [IsProd, {AutoScalingInstanceRefresh: %s}, !Ref AWS::NoValue]",
]


def with_refresh(block, place=PLACES[0]):
    return group_template(HEAD, attributes=f"UpdatePolicy: {place % block}")


@pytest.mark.contract
def test_stock_cfn_lint_rejects_a_valid_refresh_only_if_it_lacks_the_schema():
    assert errors(lint(with_refresh(VALID), pack=False)) == ([] if CFN_LINT_HAS_SCHEMA else ["E3016"])


@pytest.mark.parametrize("arguments", [[], ["--ignore-checks=E95,W95"]])
@pytest.mark.contract
def test_a_valid_refresh_passes(arguments):
    for place in PLACES:
        assert errors(lint(with_refresh(VALID, place), *arguments)) == [], place


@pytest.mark.parametrize(
    "block",
    [
        "{Preferences: {InstanceWarmup: 60}}",
        "{Strategy: !Ref AWS::NoValue}",
        "{Strategy: Sideways}",
        "{Strategy: Rolling, AutoRollback: true}",
        "{Strategy: Rolling, Preferences: {InstanceWarmUp: 60}}",
        "{Strategy: Rolling, Preferences: {InstanceWarmup: soon}}",
        "{Strategy: Rolling, Preferences: {MinHealthyPercentage: 101}}",
        "{Strategy: Rolling, Preferences: {BakeTime: !If [IsProd, 172801, 0]}}",
        "{Strategy: Rolling, Preferences: {AlarmSpecification: {Alarms: [a, b, c, d, e, f, g, h, i, j, k]}}}",
        "{Strategy: Rolling, Preferences: [a]}",
    ],
)
@pytest.mark.contract
def test_a_real_mistake_is_reported_once(block):
    for place in PLACES:
        assert errors(lint(with_refresh(block, place))) in (["E3016"], ["E9502"]), place


@pytest.mark.parametrize("value", ["!Ref Percent", "!FindInMap [M, a, b]"])
@pytest.mark.contract
def test_a_range_through_a_function_is_reported_once(value):
    matches = lint(with_refresh(f"{{Strategy: Rolling, Preferences: {{MinHealthyPercentage: {value}}}}}"))
    assert len([match for match in matches if "MinHealthyPercentage" in match.path]) == 1


@pytest.mark.parametrize("kind", ["AWS::SQS::Queue", "AWS::SNS::Topic"])
@pytest.mark.contract
def test_the_policy_on_another_type_is_reported_once(kind):
    text = (
        f"Resources:\n  Other:\n    Type: {kind}\n    UpdatePolicy: {{AutoScalingInstanceRefresh: {VALID}}}"
    )
    assert errors(lint(text)) == ["E3016"]


@pytest.mark.contract
def test_the_pack_reports_a_refresh_with_a_rolling_update_unless_e9501_is_ignored():
    assert errors(lint(BOTH)) == ["E9501"]
    assert errors(lint(BOTH, "--ignore-checks=E9501")) == (["E3016"] if CFN_LINT_HAS_SCHEMA else [])
    assert errors(lint(BOTH)) == ["E9501"]


@pytest.mark.contract
def test_the_extension_applies_to_the_first_template_and_not_to_later_runs_without_the_pack():
    text = with_refresh(VALID)
    assert errors(api.lint(text, config=ManualArgs(append_rules=["cfnlint_asg.plugin"]))) == []
    assert errors(api.lint(text, config=ManualArgs())) == ([] if CFN_LINT_HAS_SCHEMA else ["E3016"])


@pytest.mark.contract
def test_the_older_rule_collection_api_works_and_its_schema_is_restored():
    rules = core.get_rules(["cfnlint_asg.plugin"], ["W"], [])
    original = copy.deepcopy(rules.rules["E3016"]._schema)
    assert errors(api.lint(BOTH, rules, ["us-east-1"])) == ["E9501"]
    assert rules.rules["E3016"]._schema == original
    assert "match" not in vars(rules.rules["E1001"])


@pytest.mark.parametrize(
    "future_rule",
    [
        None,
        object(),
        SimpleNamespace(),
        SimpleNamespace(_schema=None),
        SimpleNamespace(_schema="update_policy.json"),
        SimpleNamespace(_schema={"$defs": {}}),
        SimpleNamespace(_schema={"definitions": []}),
        SimpleNamespace(_schema={"definitions": {"AutoScalingGroupUpdatePolicy": {"$ref": "other"}}}),
    ],
)
def test_a_cfn_lint_rule_with_unexpected_internals_is_not_modified(future_rule):
    before = copy.deepcopy(getattr(future_rule, "__dict__", None))
    rule = plugin.E9501()
    for cfn_lint_id in list(rule.child_rules):
        rule.child_rules[cfn_lint_id] = future_rule
    assert getattr(future_rule, "__dict__", None) == before


@pytest.mark.contract
def test_without_the_extension_the_rules_still_run_and_report_no_duplicates(monkeypatch):
    monkeypatch.setattr(instance_refresh_schema_patch, "_GROUP_POLICY", "RenamedByAFutureRelease")
    assert ids(ours(lint(group_template(DesiredCapacity=9)))) == ["E9550"]
    assert errors(lint(BOTH)) == (["E3016"] if CFN_LINT_HAS_SCHEMA else ["E3016", "E9501"])
