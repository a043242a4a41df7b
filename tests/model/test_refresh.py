"""Tests the defaults, inherited values and unknown values of an instance refresh."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cfnlint_asg.check.catalogue import find_rule, lint_rules
from cfnlint_asg.schemas import load_schema
from tests.support.templates import PROPERTIES, group_of, group_template, parse, runner_of

OPEN = "Parameters: {Open: {Type: String}, Other: {Type: String}}"


def group_with(preferences="", strategy="Rolling", **rest):
    block = f"{{Strategy: {strategy}, Preferences: {{{preferences}}}}}"
    return group_of(
        group_template(OPEN, attributes=f"UpdatePolicy: {{AutoScalingInstanceRefresh: {block}}}", **rest)
    )


def refresh_with(*arguments, **rest):
    return group_with(*arguments, **rest).instance_refresh


def pair(least, most):
    written = {"MinHealthyPercentage": least, "MaxHealthyPercentage": most}
    return ", ".join(f"{key}: {value}" for key, value in written.items() if value is not None)


def refresh_with_percentages(own, inherited, strategy="Rolling"):
    policy = f"{{{pair(*inherited)}}}" if inherited else None
    return refresh_with(pair(*own), strategy, InstanceMaintenancePolicy=policy)


def test_defaults_are_cloudformations():
    refresh = refresh_with()
    assert refresh.skip_matching.boolean is True
    assert (refresh.protected_instances.text, refresh.standby_instances.text) == ("Wait", "Wait")
    assert (refresh.bake_time.integer, refresh.checkpoint_delay.integer) == (0, 3600)
    assert refresh.checkpoint_order.percentages == []


@pytest.mark.parametrize(
    ("strategy", "own", "inherited", "expected"),
    [
        ("Rolling", (None, None), None, (100, 110)),
        ("ReplaceRootVolume", (None, None), None, (90, 100)),
        ("!Ref Open", (None, None), None, (None, None)),
        ("Rolling", (None, None), (50, 120), (50, 120)),
        ("Rolling", (None, None), (-1, "'-1'"), (100, 110)),
        ("Rolling", (None, None), ("!Ref Open", 120), (None, 120)),
        ("Rolling", ("'0'", None), (90, 120), (0, 120)),
        ("Rolling", ("!Ref AWS::NoValue", None), (90, 120), (90, 120)),
        ("Rolling", (-1, None), (90, 120), (None, 120)),
    ],
)
def test_each_percentage_falls_back_on_its_own(strategy, own, inherited, expected):
    refresh = refresh_with_percentages(own, inherited, strategy)
    assert (refresh.min_healthy.integer, refresh.max_healthy.integer) == expected


@pytest.mark.parametrize(
    ("own", "inherited", "rejected"),
    [
        ((None, 150), (100, 150), True),
        ((49, 150), None, True),
        ((50, 150), None, False),
        ((0, None), None, False),
        ((0, None), (100, 200), False),
        (("!Ref Open", 200), None, False),
        ((None, None), (0, 101), True),
        ((None, None), (0, 100), False),
        ((None, None), (0, -1), True),
        ((None, None), (-1, 100), True),
        ((50, None), (0, 101), False),
        ((None, None), (-1, -1), False),
        ((None, None), None, False),
    ],
)
def test_rejected_percentages(own, inherited, rejected):
    assert refresh_with_percentages(own, inherited).has_rejected_percentages is rejected


@pytest.mark.parametrize(
    ("preferences", "default", "grace", "expected"),
    [
        ("InstanceWarmup: 0", 200, 100, ("InstanceWarmup", 0)),
        ("", 0, 100, ("DefaultInstanceWarmup", 0)),
        ("", "!Ref Open", 100, ("DefaultInstanceWarmup", None)),
        ("", -1, 100, ("HealthCheckGracePeriod", 100)),
        ("", None, None, ("InstanceWarmup", 0)),
    ],
)
def test_warmup_comes_from_the_first_that_is_set(preferences, default, grace, expected):
    warmup = refresh_with(preferences, DefaultInstanceWarmup=default, HealthCheckGracePeriod=grace).warmup
    assert (warmup.name, warmup.integer) == expected


@pytest.mark.parametrize(
    "written", ["BakeTime: 172801", "BakeTime: 10m", "BakeTime: [1]", "baketime: 60", "BakeTimes: 60"]
)
def test_a_rejected_preference_is_neither_present_nor_absent(written):
    value = refresh_with(written).bake_time
    assert (value.present, value.absent) == (False, False)


def test_an_unrelated_unknown_key_does_not_hide_a_missing_minimum():
    assert refresh_with(f"AutoRollback: true, {pair(None, 150)}").lacks_minimum


def test_an_include_may_contain_the_missing_preference():
    include = "Fn::Transform: {Name: AWS::Include, Parameters: {Location: s3://bucket/part.yaml}}"
    assert not refresh_with(f"{include}, {pair(None, 150)}").lacks_minimum


@pytest.mark.parametrize(
    ("written", "first_out_of_order", "last", "pauses"),
    [
        ("[20, '50', 100]", None, "100", 2),
        ("[20, 50]", None, "50", 2),
        ("[1, 100]", None, "100", 1),
        ("[50, 101]", None, None, 0),
        ("[!Ref Open, !Ref Other]", None, "!Ref Other", 1),
        ("[20, !Ref AWS::NoValue]", None, "20", 1),
        ("[50, !Ref Open, 20]", ("50", "20"), None, 0),
        ("[!Ref Open, 50, !Ref Open]", ("!Ref Open", "!Ref Open"), None, 0),
        ("[150, 50]", None, None, 0),
        ("[50, 150, 20]", ("50", "20"), None, 0),
        ("[[50], 20]", None, None, 0),
        ("[]", None, None, 0),
        ("!Ref Open", None, None, 0),
    ],
)
def test_checkpoints(written, first_out_of_order, last, pauses):
    refresh = refresh_with(f"CheckpointPercentages: {written}")
    order = refresh.checkpoint_order
    assert (order.first_out_of_order and tuple(map(str, order.first_out_of_order))) == first_out_of_order
    assert (order.last and str(order.last)) == last
    assert (order.pauses, refresh.pause_seconds) == (pauses, pauses * 3600)


@pytest.mark.parametrize(
    ("own", "may_stop"),
    [
        ((None, None), False),
        ((100, 100), False),
        ((90, 100), False),
        ((90, None), True),
        (("!Ref Open", None), False),
    ],
)
def test_a_written_maximum_makes_one_instance_launch_first(own, may_stop):
    assert refresh_with_percentages(own, None).may_empty(1) is may_stop


@pytest.mark.parametrize("written", ["!Ref Open", "[50, 20]", "[!Ref Open, 100]"])
def test_unknown_or_invalid_checkpoints_have_no_percentages(written):
    assert refresh_with(f"CheckpointPercentages: {written}").checkpoint_order.percentages is None


@pytest.mark.parametrize(
    ("last", "running", "expected"),
    [(90, 9, True), (90, 10, False), (90, None, False), ("!Ref Open", 1, False)],
)
def test_whether_the_last_checkpoint_covers_every_instance(last, running, expected):
    assert refresh_with(f"CheckpointPercentages: [{last}]").replaces_all(running) is expected


@pytest.mark.parametrize(
    ("inherited", "running", "strategy", "lowest"),
    [
        ((100, 100), 2, "Rolling", {2}),
        ((100, 100), 2, "ReplaceRootVolume", {1, 2}),
        ((100, 200), 2, "Rolling", {2}),
        ((100, 200), 0, "Rolling", {0}),
        ((100, 200), -1, "Rolling", set()),
        ((100, 201), 2, "Rolling", set()),
        ((101, 200), 2, "Rolling", set()),
    ],
)
def test_rollouts_at_the_limits_of_the_percentages(inherited, running, strategy, lowest):
    refresh = refresh_with_percentages((None, None), inherited, strategy)
    assert {rollout.lowest for rollout in refresh.rollouts(running)} == lowest


def test_a_group_without_instances_cannot_be_emptied():
    assert not refresh_with().may_empty(0)


def test_rollouts():
    (rollout,) = refresh_with().rollouts(20)
    assert (rollout.batch_size, rollout.lowest, rollout.peak) == (2, 20, 22)
    assert refresh_with().rollouts(None) == []
    assert refresh_with(pair(100, 250)).rollouts(20) == []


@pytest.mark.parametrize(
    ("properties", "expected"),
    [
        ("{Namespace: Web}", True),
        ("{Namespace: !Sub '${AWS::StackName}/Web'}", True),
        ("{Namespace: Web, TreatMissingData: ignore}", False),
        ("{Namespace: Web, TreatMissingData: !Ref Open}", False),
        ("{EvaluationCriteria: {PromQLCriteria: {Query: up == 0}}}", False),
        ("{Metrics: [{MetricStat: {Metric: {Namespace: AWS/DynamoDB}}}]}", False),
        ("{Metrics: [{Expression: 'FILL (m1, 0)'}]}", False),
        ("{Metrics: !Ref Open}", False),
        ("broken", False),
    ],
)
def test_alarm_can_lack_data(properties, expected):
    resources = f"Errors: {{Type: AWS::CloudWatch::Alarm, Properties: {properties}}}"
    group = group_with("AlarmSpecification: {Alarms: [!Ref Errors]}", resources=resources)
    assert any(find_rule("I9534").check(group)) is expected


def test_alarm_names_out_of_range_are_not_listed():
    refresh = refresh_with(f"AlarmSpecification: {{Alarms: ['', 'arn:aws:{'x' * 248}', a, {'x' * 255}]}}")
    assert [name.text for name in refresh.listed_alarms()] == ["a", "x" * 255]


_KEYS = [
    *load_schema("instance_refresh")["properties"]["Preferences"]["properties"],
    *(
        "Alarms",
        "LaunchTemplate",
        "Overrides",
        "ImageId",
        "WeightedCapacity",
        "Ref",
        "Fn::If",
        "Fn::GetAtt",
        1,
    ),
]
_JUNK = st.recursive(
    st.sampled_from([None, True, -1, 0, 50, 200, 1.5, 172800, "", "Web", "arn:aws:", "AWS::NoValue"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(_KEYS), inner, max_size=4),
)


@given(
    st.dictionaries(st.sampled_from(_KEYS), _JUNK),
    _JUNK,
    _JUNK,
    st.sampled_from(["Rolling", "ReplaceRootVolume"]),
)
def test_malformed_settings_cause_no_crash(preferences, overrides, policy, strategy):
    properties = {key: parse(f"value: {text}")["value"] for key, text in PROPERTIES.items()}
    properties["MixedInstancesPolicy"] = {"LaunchTemplate": {"Overrides": overrides}}
    properties |= {"InstanceMaintenancePolicy": policy, "TrafficSources": overrides}
    group = {
        "Type": "AWS::AutoScaling::AutoScalingGroup",
        "UpdatePolicy": {"AutoScalingInstanceRefresh": {"Strategy": strategy, "Preferences": preferences}},
        "Properties": properties,
    }
    runner = runner_of({"Resources": {"Web": group}})
    rules = [rule for rule in lint_rules() if rule.family == "refresh"]
    assert all(report.path[:2] == ("Resources", "Web") for rule in rules for report in runner.lint(rule))
