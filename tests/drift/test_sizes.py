"""Sizes are expected to move only where something is certainly meant to move them."""

import json

import pytest

from tests.drift.builders import ECS, GROUP_TYPE, LIMITS, STACK, arn, changed, entry, live
from tests.support.cli import cfn_asg

POLICY, ACTION = "AWS::AutoScaling::ScalingPolicy", "AWS::AutoScaling::ScheduledAction"
PROVIDER = "AWS::ECS::CapacityProvider"
SCALED = changed(DesiredCapacity=("2", "7"))
SCALED_BY_TAG = changed(DesiredCapacity=("2", "7"), Tags=([], [ECS]))
PREDICTIVE = {"PolicyType": "PredictiveScaling"}


def listed(kind, status="IN_SYNC", **properties):
    return entry("Mover", kind, status, {"AutoScalingGroupName": "fleet-Web", **properties})


def provider(target, status="ENABLED"):
    return {"AutoScalingGroupProvider": {"AutoScalingGroupArn": target, "ManagedScaling": {"Status": status}}}


def written(kind, condition=None, **properties):
    resource = {"Type": kind, "Properties": {"AutoScalingGroupName": {"Ref": "Web"}, **properties}}
    return {**resource, "Condition": condition} if condition else resource


def template(web=None, sections=None, **resources):
    switch = {"Type": "String", "Default": "yes", "AllowedValues": ["yes", "no"]}
    return {
        "Parameters": {"A": switch, "B": switch, "Size": {"Type": "Number", "Default": 20}},
        "Conditions": {
            **{f"Is{name}": {"Fn::Equals": [{"Ref": name}, "yes"]} for name in "AB"},
            "NotA": {"Fn::Not": [{"Condition": "IsA"}]},
            "InFrankfurt": {"Fn::Equals": [{"Ref": "AWS::Region"}, "eu-central-1"]},
            "InVirginia": {"Fn::Equals": [{"Ref": "AWS::Region"}, "us-east-1"]},
        },
        "Resources": {
            "Web": {"Type": GROUP_TYPE, "Properties": LIMITS, **(web or {})},
            "Api": {"Type": GROUP_TYPE, "Properties": LIMITS},
            **resources,
        },
        **(sections or {}),
    }


@pytest.mark.parametrize(
    ("mover", "verdict"),
    [
        (listed(POLICY), "expected"),
        (listed(POLICY, AutoScalingGroupName="fleet-Web2"), "real"),
        (listed(POLICY, "DELETED"), "real"),
        ({**listed(POLICY), "StackId": STACK.replace("eu-central-1", "us-east-1")}, "real"),
        (listed(POLICY, **PREDICTIVE), "real"),
        (
            listed(POLICY, **PREDICTIVE, PredictiveScalingConfiguration={"Mode": "ForecastAndScale"}),
            "expected",
        ),
        (entry("Mover", POLICY), "real"),
        (listed("AWS::AutoScaling::LifecycleHook"), "real"),
        (listed(ACTION, DesiredCapacity=7), "expected"),
        (listed(ACTION, DesiredCapacity=0), "expected"),
        (listed(ACTION, DesiredCapacity=7, StartTime="2027-01-01T00:00:00Z"), "real"),
        (listed(ACTION, MinSize=7), "expected"),
        (listed(ACTION, MaxSize=10), "real"),
        (entry("Mover", PROVIDER, properties=provider("fleet-Web")), "expected"),
        (entry("Mover", PROVIDER, properties=provider(arn())), "expected"),
        (entry("Mover", PROVIDER, properties=provider(arn(name="x/fleet-Web"))), "real"),
        (entry("Mover", PROVIDER, properties=provider(arn(), "DISABLED")), "real"),
    ],
)
def test_the_reports_own_entries(drift, mover, verdict):
    assert drift(SCALED, mover).verdicts == [verdict]


@pytest.mark.parametrize(
    ("reported", "now", "verdict"),
    [
        ("10", None, "expected"),
        ("11", None, "real"),
        ("0", None, "real"),
        ("2.5", None, "real"),
        ("many", None, "real"),
        ("7", 9, "expected"),
        ("7", 2, "false"),
        ("7", 11, "real"),
        ("11", 7, "real"),
        (None, 7, "expected"),
        (None, 11, "real"),
        (None, None, "unverified"),
    ],
)
def test_the_reported_and_the_live_capacity_must_be_within_the_limits(drift, reported, now, verdict):
    data = live() if now is None else live(DesiredCapacity=now)
    assert drift(changed(DesiredCapacity=("2", reported)), listed(POLICY), live=data).verdicts == [verdict]


def test_unknown_limits_prove_nothing(drift):
    group = {**SCALED, "ExpectedProperties": None, "ActualProperties": None}
    assert drift(group, listed(POLICY)).verdicts == ["real"]


def test_only_a_schedule_may_widen_the_limits(drift):
    group = changed(DesiredCapacity=("2", "15"), MaxSize=("10", "20"))
    assert drift(group, listed(POLICY)).verdicts == ["real", "real"]
    assert drift(group, listed(POLICY), listed(ACTION, MaxSize=30)).verdicts == ["real", "real"]
    assert drift(group, listed(POLICY), listed(ACTION, MinSize=20)).verdicts == ["real", "real"]
    assert drift(group, listed(POLICY), listed(ACTION, MaxSize="20")).verdicts == ["expected", "expected"]
    assert drift(SCALED, listed(POLICY), live=live(MaxSize=50, DesiredCapacity=40)).verdicts == ["real"]


def test_scaling_to_zero_overnight(drift):
    group = changed(MinSize=("2", "0"), DesiredCapacity=("2", "0"))
    assert drift(group, listed(ACTION, MinSize=0, DesiredCapacity=0)).verdicts == ["expected", "expected"]
    assert drift(group, listed(ACTION, DesiredCapacity=0)).verdicts == ["real", "real"]
    assert drift(group, listed(ACTION, MinSize=0), live=live(MinSize=1)).verdicts[0] == "real"


def test_the_ecs_tag_is_evidence_unless_something_contradicts_it(drift):
    off = provider({"Ref": "Web"}, "DISABLED")
    assert drift(SCALED).verdicts == ["real"]
    assert drift(SCALED_BY_TAG).verdicts[0] == "expected"
    assert drift(SCALED, live=live(Tags=[ECS])).verdicts == ["expected"]
    assert drift(SCALED_BY_TAG, live=live(Tags=[])).verdicts[0] == "real"
    assert (
        drift(SCALED_BY_TAG, entry("P", PROVIDER, properties=provider(arn(), "DISABLED"))).verdicts[0]
        == "real"
    )
    assert (
        drift(SCALED_BY_TAG, template=template(P={"Type": PROVIDER, "Properties": off})).verdicts[0] == "real"
    )
    assert drift(changed(MaxSize=("10", "20"), Tags=([], [ECS]))).verdicts[0] == "real"


RULES = {"Rules": {"On": {"Assertions": [{"Assert": {"Fn::Equals": [{"Ref": "A"}, "yes"]}}]}}}
EITHER = {"Fn::If": ["IsA", {"Ref": "Web"}, {"Ref": "Api"}]}


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        (template(), "real"),
        (template(Cpu=written(POLICY)), "expected"),
        (template(Cpu=written(POLICY, AutoScalingGroupName={"Ref": "Api"})), "real"),
        (template(Cpu=written(POLICY, AutoScalingGroupName=EITHER)), "real"),
        (template(Cpu=written(POLICY, **PREDICTIVE)), "real"),
        (template(Cpu=written(POLICY, "IsA")), "real"),
        (template(Cpu=written(POLICY, "Undefined")), "real"),
        (template(Cpu=written(POLICY, "InFrankfurt")), "expected"),
        (template(Cpu=written(POLICY, "InVirginia")), "real"),
        (template({"Condition": "IsA"}, Cpu=written(POLICY, "IsA")), "expected"),
        (template({"Condition": "NotA"}, Cpu=written(POLICY, "IsA")), "real"),
        (template({"Condition": "InVirginia"}, Cpu=written(POLICY)), "real"),
        (template(Cpu=written(POLICY, "IsA"), Net=written(POLICY, "NotA")), "expected"),
        (template(Cpu=written(POLICY, "IsA"), Net=written(POLICY, "IsB")), "real"),
        (template(sections=RULES, Cpu=written(POLICY, "IsA")), "expected"),
        (template(sections={"Transform": "Rewriter"}, Cpu=written(POLICY)), "real"),
        (template(Ecs={"Type": PROVIDER, "Properties": provider({"Ref": "Web"})}), "expected"),
        (template(Day=written(ACTION, DesiredCapacity={"Ref": "Size"})), "expected"),
        (template(Day=written(ACTION, DesiredCapacity=7, StartTime="2027-01-01T00:00:00Z")), "real"),
        ({"Resources": {"Queue": {"Type": "AWS::SQS::Queue"}}}, "real"),
    ],
)
def test_a_template_counts_where_it_holds_in_every_scenario(drift, body, verdict):
    assert drift(SCALED, template=body).verdicts == [verdict]


@pytest.mark.parametrize(
    ("size", "verdict"),
    [
        (20, "expected"),
        ("20", "expected"),
        (30, "real"),
        ({"Ref": "Size"}, "real"),
        ({"Fn::If": ["IsA", 20, 30]}, "real"),
        ({"Fn::If": ["InFrankfurt", 20, 30]}, "expected"),
    ],
)
def test_a_limit_needs_an_action_with_that_very_number(drift, size, verdict):
    body = template(Day=written(ACTION, MaxSize=size))
    assert drift(changed(MaxSize=("10", "20")), template=body).verdicts == [verdict]


def test_a_gap_that_takes_two_parameters_to_open(drift):
    body = template(One=written(POLICY, "Big"), Two=written(POLICY, "IsB"), Three=written(POLICY, "Small"))
    body["Parameters"]["Env"] = {"Type": "String", "Default": "s", "AllowedValues": ["s", "m", "l"]}
    body["Conditions"]["Big"] = {"Fn::Equals": [{"Ref": "Env"}, "l"]}
    body["Conditions"]["Small"] = {"Fn::Equals": [{"Ref": "Env"}, "s"]}
    assert drift(SCALED, template=body).verdicts == ["real"]
    body["Parameters"]["Env"]["AllowedValues"].remove("m")
    assert drift(SCALED, template=body).verdicts == ["expected"]


def test_the_report_settles_which_resources_exist(drift):
    optional = template(Mover=written(POLICY, "IsA"))
    assert drift(SCALED, entry("Mover", POLICY), template=optional).verdicts == ["expected"]
    assert drift(SCALED, entry("Other", POLICY), template=optional).verdicts == ["real"]
    always = template(Mover=written(POLICY))
    assert drift(SCALED, entry("Mover", POLICY, "DELETED"), template=always).verdicts == ["real"]


def test_the_deployed_action_overrules_an_edited_template(drift):
    edited = template(Mover=written(ACTION, MaxSize=20))
    assert drift(changed(MaxSize=("10", "20")), listed(ACTION, MaxSize=15), template=edited).verdicts == [
        "real"
    ]


@pytest.mark.parametrize(
    ("kind", "keeps", "outlook"),
    [
        (ACTION, False, "resets it to 2; set IgnoreUnmodifiedGroupSizeProperties"),
        (ACTION, True, "keeps it through a deployment"),
        (ACTION, {"Fn::If": ["IsA", True, False]}, "resets it to 2, unless"),
        (POLICY, False, "resets it to 2; leave DesiredCapacity out"),
        (POLICY, True, "may reset it to 2"),
    ],
)
def test_what_the_next_deployment_does(drift, kind, keeps, outlook):
    policy = {"UpdatePolicy": {"AutoScalingScheduledAction": {"IgnoreUnmodifiedGroupSizeProperties": keeps}}}
    assert outlook in drift(SCALED, template=template(policy, M=written(kind, DesiredCapacity=7))).reason


def test_one_template_cannot_speak_for_two_stacks(save):
    report = save("drifts.json", [SCALED, {**SCALED, "StackId": STACK.replace("fleet", "staging")}])
    result = cfn_asg("drift", report, "--template", save("template.json", template()))
    assert result.code == 1
    assert "several stacks" in result.error
    differences = json.loads(cfn_asg("drift", report, "--format", "json").out)["differences"]
    assert differences[1]["reason"].startswith("In stack staging: ")
