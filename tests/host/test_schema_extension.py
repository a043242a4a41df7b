"""The extension of E3016, and the exclusion, on whichever host is installed."""

import copy
from types import SimpleNamespace

import pytest
from cfnlint import api, core
from cfnlint.config import ManualArgs

from cfnlint_asg import plugin
from cfnlint_asg.host import schema_extension
from tests.support.linting import HOST, errors, ids, lint, ours
from tests.support.templates import group_template

HOST_HAS_SCHEMA = HOST >= (1, 56)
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
def test_stock_hosts_before_the_schema_reject_a_valid_refresh():
    assert errors(lint(with_refresh(VALID), pack=False)) == ([] if HOST_HAS_SCHEMA else ["E3016"])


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
def test_the_exclusion_is_ours_until_it_is_ignored():
    assert errors(lint(BOTH)) == ["E9501"]
    assert errors(lint(BOTH, "--ignore-checks=E9501")) == (["E3016"] if HOST_HAS_SCHEMA else [])
    assert errors(lint(BOTH)) == ["E9501"]


@pytest.mark.contract
def test_the_first_template_of_fresh_rules_is_covered_and_nothing_leaks():
    text = with_refresh(VALID)
    assert errors(api.lint(text, config=ManualArgs(append_rules=["cfnlint_asg.plugin"]))) == []
    assert errors(api.lint(text, config=ManualArgs())) == ([] if HOST_HAS_SCHEMA else ["E3016"])


@pytest.mark.contract
def test_the_older_rule_collection_works_and_gets_its_schema_back():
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
def test_a_host_with_other_internals_is_left_alone(future_rule):
    before = copy.deepcopy(getattr(future_rule, "__dict__", None))
    rule = plugin.E9501()
    for host_id in list(rule.child_rules):
        rule.child_rules[host_id] = future_rule
    assert getattr(future_rule, "__dict__", None) == before


@pytest.mark.contract
def test_without_the_extension_the_pack_goes_on_and_doubles_nothing(monkeypatch):
    monkeypatch.setattr(schema_extension, "_GROUP_POLICY", "RenamedByAFutureHost")
    assert ids(ours(lint(group_template(DesiredCapacity=9)))) == ["E9550"]
    assert errors(lint(BOTH)) == (["E3016"] if HOST_HAS_SCHEMA else ["E3016", "E9501"])
