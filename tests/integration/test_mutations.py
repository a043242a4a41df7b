"""Tests that randomly damaged templates cause no exception in a rule or a command."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cfnlint_asg.check.catalogue import lint_rules
from tests.support.checking import shown
from tests.support.linting import ROOT, lint, ours
from tests.support.planning import printed
from tests.support.templates import group_template, parse, runner_of

FILES = sorted(
    path
    for path in (*ROOT.glob("snapshot_templates/*/*/*.*"), *ROOT.glob("examples/*.yaml"))
    if path.is_file() and path.suffix != ".txt" and "W9599" not in path.parts
)
CYCLE = {"Loop": {"Fn::Not": [{"Condition": "Loop"}]}}
JUNK = [
    *(
        None,
        True,
        -1,
        0,
        1.5,
        10**40,
        "",
        "text",
        "Loop",
        "9" * 5000,
        "${",
        "\x00",
        [],
        [None],
        [[]],
        {},
        {"a": None},
    ),
    *({"Ref": name} for name in ("AWS::NoValue", "Missing", "Web", "AWS::Region", None, [], {"Ref": "Env"})),
    *(
        {"Fn::If": call}
        for call in (["Loop", 1, 2], ["Missing", 1, 2], ["IsProd", 1], [[], 1, 2], None, "IsProd")
    ),
    *(
        {f"Fn::{name}": argument}
        for name in (
            "Sub",
            "Join",
            "Select",
            "Split",
            "FindInMap",
            "GetAtt",
            "Base64",
            "Equals",
            "Transform",
            "ForEach::A",
        )
        for argument in (None, "a.b", [], [None, None], ["", []], ["a", {}, {}], [{}, [], 1, 2])
    ),
    {"Condition": "Loop"},
]


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@st.composite
def damaged(draw):
    """Return a sample template and a damaged copy, both as JSON."""
    clean = json.dumps(parse(draw(st.sampled_from(FILES)).read_text(encoding="utf-8")), default=str)
    body, random = json.loads(clean), draw(st.randoms(use_true_random=True))
    body["Conditions"] = {**body.get("Conditions", {}), **CYCLE}
    for _ in range(random.randint(1, 6)):
        found = list(places(body)) or [(body, "Resources")]
        (owner, key), (other, other_key) = random.choice(found), random.choice(found)
        moved = other.get(other_key) if isinstance(other, dict) else other[other_key]
        owner[key] = json.loads(json.dumps(random.choice([moved, *random.sample(JUNK, 3)])))
        if random.random() < 0.2:
            del owner[key]
    return clean, json.dumps(body, indent=1)


@settings(max_examples=500)
@given(damaged())
def test_no_rule_raises(versions):
    runner = runner_of(json.loads(versions[1]))
    for report in (report for rule in lint_rules() for report in runner.lint(rule)):
        assert report.message.isprintable()
        assert report.line >= 1


@settings(max_examples=120)
@given(damaged())
def test_check_never_raises(versions):
    assert shown(versions[1], "-c", "I").error == ""


@pytest.mark.search
@settings(max_examples=120)
@given(damaged(), st.sampled_from(["text", "markdown", "json"]))
def test_plan_never_raises(versions, form):
    clean, broken = versions
    for before, after in ((clean, broken), (broken, clean), (None, broken)):
        result = printed(before, after, "--format", form)
        said = result.error or (
            result.out if form == "markdown" else ""
        )  # Markdown output reports the failure
        assert result.code in (0, 2, 4, 6) or (result.code == 1 and ".yaml: " in said)


SHAPES = ["null", "[a]", "text", "!If [Missing, {}, {}]", "!If [Loop, {}, {}]", "!If [IsProd, {}]"]
HEAD = "Parameters: {Env: {Type: String}}\nConditions: {IsProd: !Equals [!Ref Env, a], Loop: !Not [!Condition Loop]}"


@pytest.mark.parametrize("shape", SHAPES)
def test_malformed_structures_are_left_to_cfn_lint(shape):
    policies = ("AutoScalingRollingUpdate", "AutoScalingInstanceRefresh", "AutoScalingReplacingUpdate")
    attributes = ["UpdatePolicy: %s", "CreationPolicy: %s", "CreationPolicy: {ResourceSignal: %s}"]
    attributes += [f"UpdatePolicy: {{{policy}: %s}}" for policy in policies]
    properties = (
        "LaunchTemplate",
        "MixedInstancesPolicy",
        "InstanceMaintenancePolicy",
        "LifecycleHookSpecificationList",
    )
    texts = [group_template(HEAD, attributes=attribute % shape) for attribute in attributes]
    texts += [group_template(HEAD, **{key: shape}) for key in properties]
    texts.append(group_template(HEAD).partition("Properties:")[0] + f"Properties: {shape}")
    assert [match.message for text in texts for match in ours(lint(text))] == []
