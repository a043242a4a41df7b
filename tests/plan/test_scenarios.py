"""Tests that a group has one outcome for each distinct result, with the findings of that result."""

import pytest

from cfnlint_asg.plan.stacks.stack_planner import StackPlanner
from tests.support.fleet import fleet, rolling
from tests.support.planning import NEW_IMAGE, outcome, outcomes, printed

ENV = """
    Parameters: {Env: {Type: String, AllowedValues: [dev, staging, prod], Default: dev}}
    Conditions: {IsProd: !Equals [!Ref Env, prod]}
"""
IMAGES = "Mappings: {Images: {us-east-1: {Id: %s}, eu-west-1: {Id: %s}, eu-west-2: {Id: %s}}}"
LOOKUP = "!FindInMap [Images, !Ref AWS::Region, Id]"


def summary(results):
    return [(result["when"], result["action"]) for result in results]


def regional(*images):
    return fleet(IMAGES % images, image=LOOKUP)


def test_only_the_region_whose_image_changed_rolls():
    versions = regional("a", "b", "c"), regional("new", "b", "c")
    results = outcomes(*versions)
    assert summary(results) == [
        ("the region is us-east-1", "rolling-update"),
        ("the region is eu-west-1 or eu-west-2", "unchanged"),
    ]
    assert results[0]["because"][0].startswith("Mappings.Images.us-east-1.Id → Launch.ImageId")
    assert summary(outcomes(*versions, "--region", "eu-west-1")) == [("", "unchanged")]
    assert summary(outcomes(*versions, "--region", "sa-east-1")) == [("", "unknown")]


def test_scenarios_that_agree_are_merged():
    result = outcome(regional("a", "b", "c"), regional("d", "e", "f"))
    assert (result["when"], result["because"]) == (
        "",
        ["Mappings.Images (3 entries) → Launch.ImageId → LatestVersionNumber (ImageId changed)"],
    )


def test_rollout_settings_split_an_outcome():
    versions = [fleet(ENV, image=image, MinSize="!If [IsProd, 4, 2]") for image in ("a", "b")]
    found = [(result["when"], result["lowest_in_service"]) for result in outcomes(*versions)]
    assert found == [("Env is dev or staging", 1), ("Env is prod", 3)]
    assert outcome(*versions, "--parameters", "Env=prod")["lowest_in_service"] == 3


def test_a_condition_creates_or_deletes_a_group():
    always, in_prod = fleet(ENV, attributes=""), fleet(ENV, attributes="Condition: IsProd")
    assert summary(outcomes(always, in_prod)) == [
        ("Env is dev or staging", "delete"),
        ("Env is prod", "unchanged"),
    ]
    assert summary(outcomes(in_prod, always))[0] == ("Env is dev or staging", "create")


def test_a_changed_condition_is_a_cause():
    before = fleet(ENV, image="!If [IsProd, a, b]")
    results = outcomes(before, before.replace("Env, prod]", "Env, staging]"))
    assert summary(results) == [("Env is staging or prod", "rolling-update"), ("Env is dev", "unchanged")]
    assert results[0]["because"][0].startswith("Conditions.IsProd → Launch.ImageId")


def test_a_default_that_flips_a_condition_has_its_caveat():
    before = fleet(ENV, image="!If [IsProd, a, b]")
    first = outcomes(before, before.replace("Default: dev", "Default: prod"))[0]
    assert (first["when"], first["action"]) == ("Env follows its changed default", "rolling-update")
    assert "previous value" in first["notes"][0]


def test_a_hundred_untouched_conditions_cost_one_run(monkeypatch):
    names = [f"P{number}" for number in range(100)]
    head = "Parameters:\n" + "".join(f"  {name}: {{Type: String, Default: a}}\n" for name in names)
    head += "Conditions:\n" + "".join(f"  Is{name}: !Equals [!Ref {name}, a]\n" for name in names)
    fragments = ", ".join(f"!If [Is{name}, a, b]" for name in names)
    tags = ", ".join(f"{{Key: {name}, Value: !If [Is{name}, a, b]}}" for name in names)
    before, after = (
        fleet(
            head,
            data=f"UserData: {{Fn::Base64: !Join ['', [{word}, {fragments}]]}}",
            Tags=f"[{tags}, {{Key: {word}}}]",
        )
        for word in ("old", "new")
    )
    runs, plan_one = [], StackPlanner._outcome
    monkeypatch.setattr(StackPlanner, "_outcome", lambda *arguments: runs.append(1) or plan_one(*arguments))
    assert summary(outcomes(before, after)) == [("", "rolling-update")]
    assert len(runs) == 1


def test_a_new_lint_finding_belongs_to_its_scenario():
    before = fleet(ENV, attributes=rolling("MinInstancesInService: 2, PauseTime: PT1M"))
    after = before.replace("InService: 2", "InService: !If [IsProd, 4, 2]")
    found = [
        (result["when"], [finding["id"] for finding in result["findings"]])
        for result in outcomes(before, after)
    ]
    assert found == [("Env is prod", ["E9510"]), ("Env is dev or staging", [])]


def test_an_old_lint_finding_is_not_repeated_when_its_numbers_or_line_move():
    assert outcome(fleet(DesiredCapacity=9), fleet("Description: moved", DesiredCapacity=8))["findings"] == []


def test_a_new_attachment_brings_a_finding_to_an_unchanged_group():
    action = "Night: {Type: AWS::AutoScaling::ScheduledAction, Properties: {AutoScalingGroupName: !Ref Web, MinSize: 2}}"
    result = outcome(fleet(), fleet(resources=action))
    assert result["action"] == "unchanged"
    assert "E9512" in [finding["id"] for finding in result["findings"]]


IGNORE = "Metadata: {cfn-lint: {config: {ignore_checks: [W9590]}}}"


@pytest.mark.parametrize(
    ("head", "attributes", "arguments", "code"),
    [
        ("", "", [], 4),
        ("", "", ["--ignore-checks", "W9590"], 0),
        ("", "", ["--ignore-checks=E1,W959"], 0),
        ("", "", ["--ignore-checks", "W9591"], 4),
        (IGNORE, "", [], 0),
        ("", IGNORE, [], 0),
        ("", "", ["--fail-on", "delete,not-rolled-out"], 6),
        ("", IGNORE, ["--fail-on", "not-rolled-out"], 2),
        ("", IGNORE, ["--fail-on", "replace-group"], 0),
    ],
)
def test_suppression_and_exit_codes(head, attributes, arguments, code):
    assert (
        printed(fleet(attributes=""), fleet(head, attributes=attributes, image=NEW_IMAGE), *arguments).code
        == code
    )


def test_no_suggestion_that_a_group_keeps_its_size_when_the_update_shrinks_it():
    versions = fleet(), fleet(MinSize=1, MaxSize=2)
    assert ["I9598" in printed(*versions, "--capacity", size).out for size in ("Web=4", "Web=2")] == [
        False,
        True,
    ]


def test_a_suggestion_sets_no_exit_code_and_an_error_sets_two():
    advice = printed(fleet(MinSize=3), fleet())
    assert (advice.code, "I9598" in advice.out) == (0, True)
    assert printed(fleet(), fleet(DesiredCapacity=9)).code == 2
