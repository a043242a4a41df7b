"""Tests the comparison of each kind of property with its live value."""

import pytest

from tests.drift.builders import arn, changed, difference, live, tag, web

SPEC = {"LaunchTemplateId": "lt-1", "Version": "8"}
LIVE_SPEC = {**SPEC, "LaunchTemplateName": "web"}
DISTRIBUTION = {"OnDemandBaseCapacity": 1}
API_DEFAULTS = {"OnDemandAllocationStrategy": "prioritized", "SpotInstancePools": 2}
WARMUP = changed(DefaultInstanceWarmup=(500, None))


def mixed(*overrides, **distribution):
    policy = {"LaunchTemplate": {"LaunchTemplateSpecification": SPEC, "Overrides": list(overrides)}}
    return {**policy, "InstancesDistribution": distribution} if distribution else policy


def metrics(*names):
    return [{"Metric": name, "Granularity": "1Minute"} for name in names]


def source(name):
    return {"Identifier": name, "Type": "elbv2"}


# Each case has the property, the template's value, the API's name, an equal live value and a different one.
CASES = [
    ("DefaultInstanceWarmup", 500, None, 500, 50),
    ("DefaultInstanceWarmup", 0, None, 0, False),
    ("DefaultInstanceWarmup", 500.0, None, 500, 501),
    ("DefaultInstanceWarmup", 500, None, "500", "501"),
    ("Cooldown", "120", "DefaultCooldown", 120, 300),
    ("CapacityRebalance", False, None, False, 0),
    ("CapacityRebalance", "True", None, True, False),
    ("PlacementGroup", "1.0", None, "1.0", "1"),
    ("PlacementGroup", "", None, "", "spread"),
    ("HealthCheckType", "ELB,EBS", None, "EBS,ELB", "ELB"),
    ("VPCZoneIdentifier", ["a", "b"], None, "b,a", "a,b,c"),
    ("VPCZoneIdentifier", ["a, b"], None, "b,a", ""),
    ("TargetGroupARNs", ["a", "b"], None, ["b", "a"], ["a", "a"]),
    ("TargetGroupARNs", [], None, [], ["a"]),
    ("TerminationPolicies", ["OldestInstance", "Default"], None, ["OldestInstance", "Default"], ["Default"]),
    ("TerminationPolicies", ["A", "B"], None, ["A", "B"], ["B", "A"]),
    ("TrafficSources", [source("a"), source("b")], None, [source("b"), source("a")], [source("a")] * 2),
    ("LaunchTemplate", SPEC, None, LIVE_SPEC, {**LIVE_SPEC, "Version": "$Latest"}),
    ("LaunchTemplate", SPEC, None, {**SPEC, "Version": 8}, {"Version": "8"}),
    (
        "MetricsCollection",
        [{"Granularity": "1Minute", "Metrics": ["GroupMinSize", "GroupMaxSize"]}],
        "EnabledMetrics",
        metrics("GroupMaxSize", "GroupMinSize"),
        metrics("GroupMaxSize"),
    ),
    (
        "MixedInstancesPolicy",
        mixed(**DISTRIBUTION),
        None,
        mixed(**DISTRIBUTION, **API_DEFAULTS),
        mixed(**DISTRIBUTION, OnDemandPercentageAboveBaseCapacity=0),
    ),
    ("MixedInstancesPolicy", mixed(), None, mixed(**API_DEFAULTS), mixed(**DISTRIBUTION)),
    ("MixedInstancesPolicy", mixed(SpotMaxPrice="0.5"), None, mixed(SpotMaxPrice="0.50"), mixed()),
    (
        "MixedInstancesPolicy",
        mixed({"InstanceType": "m5.large"}),
        None,
        mixed({"InstanceType": "m5.large"}),
        mixed({"InstanceType": "m5.large", "WeightedCapacity": "4"}),
    ),
]


@pytest.mark.parametrize(("name", "expected", "api_name", "equal", "other"), CASES)
def test_only_an_equal_live_value_makes_a_report_false(drift, name, expected, api_name, equal, other):
    group = changed(**{name: (expected, None)})
    assert drift(group, live=live(**{api_name or name: equal})).verdicts == ["false"]
    assert drift(group, live=live(**{api_name or name: other})).verdicts == ["real"]
    assert drift(group, live=live(**{api_name or name: None})).verdicts == ["unverified"]
    assert drift(group, live=live()).verdicts == ["unverified"]
    assert drift(group).verdicts == ["unverified"]


@pytest.mark.parametrize(("value", "verdict"), [(500, "false"), (30, "real"), (60, "real"), (None, "real")])
def test_a_changed_value_is_false_only_if_the_live_value_matches_the_template(drift, value, verdict):
    judged = drift(changed(DefaultInstanceWarmup=(500, 30)), live=live(DefaultInstanceWarmup=value))
    (item,) = judged.document["differences"]
    assert (item["verdict"], item["expected"], item["reported"], item["live"]) == (
        verdict,
        "500",
        "30",
        value,
    )


@pytest.mark.parametrize("value", [0, False, "", [], None, "x"])
def test_an_added_property_is_never_false(drift, value):
    assert drift(changed(PlacementGroup=(None, "x")), live=live(PlacementGroup=value)).verdicts == ["real"]


@pytest.mark.parametrize("value", ["0", "false"])
def test_a_reported_zero_is_not_missing(drift, value):
    assert drift(changed(DefaultInstanceWarmup=(500, value))).verdicts == ["real"]


@pytest.mark.parametrize("kind", ["REMOVE", "NOT_EQUAL"])
@pytest.mark.parametrize(
    "nothing", [{"ActualValue": text} for text in ("null", "", "None", "-", None)] + [{}]
)
def test_accepts_each_spelling_of_a_missing_value(drift, kind, nothing):
    group = web({"PropertyPath": "/Cooldown", "ExpectedValue": '"60"', "DifferenceType": kind, **nothing})
    assert drift(group).verdicts == ["unverified"]
    assert drift(group, live=live(DefaultCooldown=60)).verdicts == ["false"]


@pytest.mark.parametrize(
    "path",
    [
        "/MixedInstancesPolicy/LaunchTemplate/Overrides/1/LaunchTemplateSpecification",
        "/Properties/MixedInstancesPolicy/LaunchTemplate/Overrides[1]/LaunchTemplateSpecification",
        "MixedInstancesPolicy.LaunchTemplate.Overrides.1.LaunchTemplateSpecification",
        "$.MixedInstancesPolicy.LaunchTemplate.Overrides[1].LaunchTemplateSpecification",
    ],
)
def test_the_launch_template_of_an_override(drift, path):
    bare, full = (
        {"InstanceType": "m5.large"},
        {"InstanceType": "m6g.large", "LaunchTemplateSpecification": SPEC},
    )
    group = web(difference(path, SPEC, None), expected={"MixedInstancesPolicy": mixed(bare, full)})
    live_override = {**full, "LaunchTemplateSpecification": LIVE_SPEC}
    assert drift(group).verdicts == ["unverified"]
    assert drift(group, live=live(MixedInstancesPolicy=mixed(bare, live_override))).verdicts == ["false"]
    assert drift(group, live=live(MixedInstancesPolicy=mixed(live_override, bare))).verdicts == ["real"]
    assert drift(group, live=live(MixedInstancesPolicy=mixed(bare))).verdicts == ["real"]


@pytest.mark.parametrize(
    ("change", "subnets", "verdict"),
    [
        (("0", "a", "b"), "b,a", "false"),
        (("0", "a", "c"), "a,b,c", "real"),
        (("0", "a", "c"), "a,d", "real"),
        (("1", "b", None), "b,a", "false"),
        (("1", "b", None), "a", "real"),
        (("1", "z", None), "a,b", "real"),
        (("2", None, "c"), "c,a,b", "real"),
        (("2", None, "c"), "c,a", "real"),
        (("2", None, "c"), "a,b", "false"),
    ],
)
def test_an_index_into_an_unordered_list(drift, change, subnets, verdict):
    index, *values = change
    group = web(
        difference(f"/VPCZoneIdentifier/{index}", *values), expected={"VPCZoneIdentifier": ["a", "b"]}
    )
    assert drift(group, live=live(VPCZoneIdentifier=subnets)).verdicts == [verdict]


@pytest.mark.parametrize(
    ("name", "values", "found", "verdict"),
    [
        ("TargetGroupARNs", ("a", None), ["b", "a"], "false"),
        ("TargetGroupARNs", ("a", "c"), ["a", "c"], "real"),
        ("TargetGroupARNs", (None, "c"), ["a", "c"], "real"),
        ("TerminationPolicies", ("a", None), ["a", "b"], "false"),
        ("TerminationPolicies", ("a", None), ["b", "a"], "real"),
        ("TerminationPolicies", (None, "c"), ["d"], "real"),
    ],
)
def test_an_item_of_a_list_that_the_report_does_not_show(drift, name, values, found, verdict):
    assert drift(web(difference(f"/{name}/0", *values)), live=live(**{name: found})).verdicts == [verdict]


def test_a_field_inside_an_unordered_list(drift):
    sources = [source("a"), source("b")]
    group = web(difference("/TrafficSources/0/Type", "elbv2", None), expected={"TrafficSources": sources})
    assert drift(group, live=live(TrafficSources=sources[::-1])).verdicts == ["false"]
    assert drift(group, live=live(TrafficSources=[source("b"), source("c")])).verdicts == ["real"]


def test_hooks_are_not_in_the_live_data(drift):
    judged = drift(changed(LifecycleHookSpecificationList=([{"LifecycleHookName": "a"}], None)), live=live())
    assert judged.verdicts == ["unverified"]
    assert (
        "describe-lifecycle-hooks --auto-scaling-group-name fleet-Web --region eu-central-1" in judged.reason
    )


@pytest.mark.parametrize(
    "other",
    [
        {"AutoScalingGroupName": "fleet-web"},
        {"AutoScalingGroupName": "Web"},
        {"AutoScalingGroupARN": arn(region="us-east-1")},
        {"AutoScalingGroupARN": arn(account="444455556666")},
        {"AvailabilityZones": ["us-east-1a"]},
        {"Tags": [tag("aws:cloudformation:stack-name", "staging")]},
        {
            "Tags": [
                tag("aws:cloudformation:stack-id", "arn:aws:cloudformation:eu-central-1:1:stack/fleet/old")
            ]
        },
        {"Tags": [tag("aws:cloudformation:logical-id", "Api")]},
        {"Status": "Delete in progress"},
    ],
)
def test_a_different_live_group_is_not_used_for_comparison(drift, other):
    assert drift(WARMUP, live=live(DefaultInstanceWarmup=500, **other)).verdicts == ["unverified"]


def test_groups_with_the_same_name_are_distinguished_by_region(drift):
    here = live(DefaultInstanceWarmup=30, AutoScalingGroupARN=arn())
    there = live(DefaultInstanceWarmup=500, AutoScalingGroupARN=arn(region="us-east-1"))
    assert drift(WARMUP, live=[there, here]).verdicts == ["real"]
    assert drift(WARMUP, live=[live(DefaultInstanceWarmup=500), here]).verdicts == ["unverified"]


def test_a_live_group_with_the_tags_of_the_same_stack_is_used(drift):
    own = {"stack-id": WARMUP["StackId"], "stack-name": "fleet", "logical-id": "Web"}
    tags = [tag(f"aws:cloudformation:{key}", value) for key, value in own.items()]
    assert drift(WARMUP, live=live(DefaultInstanceWarmup=500, Tags=tags)).verdicts == ["false"]


@pytest.mark.parametrize(
    ("override", "strategy", "verdict"),
    [
        ({"InstanceType": "m5.large"}, "prioritized", "false"),
        ({"InstanceType": "m5.large"}, "lowest-price", "real"),
        ({"InstanceRequirements": {"VCpuCount": {"Min": 2}}}, "lowest-price", "false"),
        ({"InstanceRequirements": {"VCpuCount": {"Min": 2}}}, "prioritized", "real"),
    ],
)
@pytest.mark.parametrize("written", [{}, DISTRIBUTION])
def test_the_default_on_demand_strategy_follows_the_overrides(drift, override, strategy, verdict, written):
    found = mixed(override, **written, OnDemandAllocationStrategy=strategy)
    group = changed(MixedInstancesPolicy=(mixed(override, **written), None))
    assert drift(group, live=[live(MixedInstancesPolicy=found)]).verdicts == [verdict]
