"""Drift of a group's size is `expected` only if something is certainly configured to change that size."""

import json

import pytest

from tests.drift.builders import ECS, GROUP_TYPE, LIMITS, STACK, arn, changed, entry, live
from tests.support.cli import cfn_asg

POLICY, ACTION = "AWS::AutoScaling::ScalingPolicy", "AWS::AutoScaling::ScheduledAction"
PROVIDER = "AWS::ECS::CapacityProvider"
SCALED = changed(DesiredCapacity=("2", "7"))
SCALED_BY_TAG = changed(DesiredCapacity=("2", "7"), Tags=([], [ECS]))
PREDICTIVE = {"PolicyType": "PredictiveScaling"}


def in_report(kind, status="IN_SYNC", **properties):
    return entry("Scaler", kind, status, {"AutoScalingGroupName": "fleet-Web", **properties})


def provider(target, status="ENABLED"):
    return {"AutoScalingGroupProvider": {"AutoScalingGroupArn": target, "ManagedScaling": {"Status": status}}}


def in_template(kind, condition=None, **properties):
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
    ("resource", "verdict"),
    [
        (in_report(POLICY), "expected"),
        (in_report(POLICY, AutoScalingGroupName="fleet-Web2"), "real"),
        (in_report(POLICY, "DELETED"), "real"),
        ({**in_report(POLICY), "StackId": STACK.replace("eu-central-1", "us-east-1")}, "real"),
        (in_report(POLICY, **PREDICTIVE), "real"),
        (
            in_report(POLICY, **PREDICTIVE, PredictiveScalingConfiguration={"Mode": "ForecastAndScale"}),
            "expected",
        ),
        (entry("Scaler", POLICY), "real"),
        (in_report("AWS::AutoScaling::LifecycleHook"), "real"),
        (in_report(ACTION, DesiredCapacity=7), "expected"),
        (in_report(ACTION, DesiredCapacity=0), "expected"),
        (in_report(ACTION, DesiredCapacity=7, StartTime="2027-01-01T00:00:00Z"), "real"),
        (in_report(ACTION, MinSize=7), "expected"),
        (in_report(ACTION, MaxSize=10), "real"),
        (entry("Scaler", PROVIDER, properties=provider("fleet-Web")), "expected"),
        (entry("Scaler", PROVIDER, properties=provider(arn())), "expected"),
        (entry("Scaler", PROVIDER, properties=provider(arn(name="x/fleet-Web"))), "real"),
        (entry("Scaler", PROVIDER, properties=provider(arn(), "DISABLED")), "real"),
    ],
)
def test_a_scaling_resource_in_the_report_explains_the_desired_capacity(drift, resource, verdict):
    assert drift(SCALED, resource).verdicts == [verdict]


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
    assert drift(changed(DesiredCapacity=("2", reported)), in_report(POLICY), live=data).verdicts == [verdict]


def test_drift_is_real_if_the_limits_are_unknown(drift):
    group = {**SCALED, "ExpectedProperties": None, "ActualProperties": None}
    assert drift(group, in_report(POLICY)).verdicts == ["real"]


def test_only_a_schedule_may_widen_the_limits(drift):
    group = changed(DesiredCapacity=("2", "15"), MaxSize=("10", "20"))
    assert drift(group, in_report(POLICY)).verdicts == ["real", "real"]
    assert drift(group, in_report(POLICY), in_report(ACTION, MaxSize=30)).verdicts == ["real", "real"]
    assert drift(group, in_report(POLICY), in_report(ACTION, MinSize=20)).verdicts == ["real", "real"]
    assert drift(group, in_report(POLICY), in_report(ACTION, MaxSize="20")).verdicts == [
        "expected",
        "expected",
    ]
    assert drift(SCALED, in_report(POLICY), live=live(MaxSize=50, DesiredCapacity=40)).verdicts == ["real"]


def test_scaling_to_zero_overnight(drift):
    group = changed(MinSize=("2", "0"), DesiredCapacity=("2", "0"))
    assert drift(group, in_report(ACTION, MinSize=0, DesiredCapacity=0)).verdicts == ["expected", "expected"]
    assert drift(group, in_report(ACTION, DesiredCapacity=0)).verdicts == ["real", "real"]
    assert drift(group, in_report(ACTION, MinSize=0), live=live(MinSize=1)).verdicts[0] == "real"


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
        (template(Cpu=in_template(POLICY)), "expected"),
        (template(Cpu=in_template(POLICY, AutoScalingGroupName={"Ref": "Api"})), "real"),
        (template(Cpu=in_template(POLICY, AutoScalingGroupName=EITHER)), "real"),
        (template(Cpu=in_template(POLICY, **PREDICTIVE)), "real"),
        (template(Cpu=in_template(POLICY, "IsA")), "real"),
        (template(Cpu=in_template(POLICY, "Undefined")), "real"),
        (template(Cpu=in_template(POLICY, "InFrankfurt")), "expected"),
        (template(Cpu=in_template(POLICY, "InVirginia")), "real"),
        (template({"Condition": "IsA"}, Cpu=in_template(POLICY, "IsA")), "expected"),
        (template({"Condition": "NotA"}, Cpu=in_template(POLICY, "IsA")), "real"),
        (template({"Condition": "InVirginia"}, Cpu=in_template(POLICY)), "real"),
        (template(Cpu=in_template(POLICY, "IsA"), Net=in_template(POLICY, "NotA")), "expected"),
        (template(Cpu=in_template(POLICY, "IsA"), Net=in_template(POLICY, "IsB")), "real"),
        (template(sections=RULES, Cpu=in_template(POLICY, "IsA")), "expected"),
        (template(sections={"Transform": "Rewriter"}, Cpu=in_template(POLICY)), "real"),
        (template(Ecs={"Type": PROVIDER, "Properties": provider({"Ref": "Web"})}), "expected"),
        (template(Day=in_template(ACTION, DesiredCapacity={"Ref": "Size"})), "expected"),
        (template(Day=in_template(ACTION, DesiredCapacity=7, StartTime="2027-01-01T00:00:00Z")), "real"),
        ({"Resources": {"Queue": {"Type": "AWS::SQS::Queue"}}}, "real"),
    ],
)
def test_a_scaling_resource_in_the_template_must_apply_in_every_scenario(drift, body, verdict):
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
def test_a_changed_limit_needs_a_scheduled_action_with_the_same_number(drift, size, verdict):
    body = template(Day=in_template(ACTION, MaxSize=size))
    assert drift(changed(MaxSize=("10", "20")), template=body).verdicts == [verdict]


def test_finds_a_combination_of_two_parameters_that_has_no_policy(drift):
    body = template(
        One=in_template(POLICY, "Big"), Two=in_template(POLICY, "IsB"), Three=in_template(POLICY, "Small")
    )
    body["Parameters"]["Env"] = {"Type": "String", "Default": "s", "AllowedValues": ["s", "m", "l"]}
    body["Conditions"]["Big"] = {"Fn::Equals": [{"Ref": "Env"}, "l"]}
    body["Conditions"]["Small"] = {"Fn::Equals": [{"Ref": "Env"}, "s"]}
    assert drift(SCALED, template=body).verdicts == ["real"]
    body["Parameters"]["Env"]["AllowedValues"].remove("m")
    assert drift(SCALED, template=body).verdicts == ["expected"]


def test_the_report_determines_which_resources_exist(drift):
    optional = template(Scaler=in_template(POLICY, "IsA"))
    assert drift(SCALED, entry("Scaler", POLICY), template=optional).verdicts == ["expected"]
    assert drift(SCALED, entry("Other", POLICY), template=optional).verdicts == ["real"]
    always = template(Scaler=in_template(POLICY))
    assert drift(SCALED, entry("Scaler", POLICY, "DELETED"), template=always).verdicts == ["real"]


def test_the_reported_action_takes_precedence_over_the_template(drift):
    edited = template(Scaler=in_template(ACTION, MaxSize=20))
    assert drift(changed(MaxSize=("10", "20")), in_report(ACTION, MaxSize=15), template=edited).verdicts == [
        "real"
    ]


@pytest.mark.parametrize(
    ("kind", "keeps", "sentence"),
    [
        (ACTION, False, "resets the value to 2. To avoid that, set IgnoreUnmodifiedGroupSizeProperties"),
        (ACTION, True, "keeps the current value"),
        (ACTION, {"Fn::If": ["IsA", True, False]}, "resets the value to 2, unless"),
        (POLICY, False, "resets the value to 2. To avoid that, remove DesiredCapacity"),
        (POLICY, True, "may reset the value to 2"),
    ],
)
def test_the_reason_says_whether_the_next_deployment_resets_the_size(drift, kind, keeps, sentence):
    policy = {"UpdatePolicy": {"AutoScalingScheduledAction": {"IgnoreUnmodifiedGroupSizeProperties": keeps}}}
    assert sentence in drift(SCALED, template=template(policy, M=in_template(kind, DesiredCapacity=7))).reason


def test_a_template_is_rejected_if_the_report_covers_two_stacks(save):
    report = save("drifts.json", [SCALED, {**SCALED, "StackId": STACK.replace("fleet", "staging")}])
    result = cfn_asg("drift", report, "--template", save("template.json", template()))
    assert result.code == 1
    assert "several stacks" in result.error
    differences = json.loads(cfn_asg("drift", report, "--format", "json").out)["differences"]
    assert differences[1]["reason"].startswith("In stack staging: ")
