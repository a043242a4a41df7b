"""Cluster Autoscaler sets the desired capacity of a group that has its tag, so that drift is expected."""

import pytest

from tests.drift.builders import GROUP_TYPE, LIMITS, changed, difference, live, tag, web

KEY = "k8s.io/cluster-autoscaler/enabled"
TAGGED, UNTAGGED = {"Tags": [tag(KEY, "true")]}, {"Tags": [tag("Name", "web")]}
SCALED = difference("/DesiredCapacity", "2", "7")


def template(item):
    return {
        "Parameters": {"On": {"Type": "String", "Default": "true"}},
        "Conditions": {"IsOn": {"Fn::Equals": [{"Ref": "On"}, "true"]}},
        "Resources": {"Web": {"Type": GROUP_TYPE, "Properties": {**LIMITS, "Tags": [item]}}},
    }


@pytest.mark.parametrize(
    ("group", "others", "verdict"),
    [
        (web(SCALED), {"live": [live(**TAGGED)]}, "expected"),
        (web(SCALED, actual=TAGGED), {}, "expected"),
        (web(SCALED, expected=TAGGED), {}, "expected"),
        (web(SCALED), {"template": template(tag(KEY, "true"))}, "expected"),
        (web(SCALED, actual={"Tags": [tag(KEY, "false")]}), {}, "real"),
        (web(SCALED, actual=TAGGED), {"live": [live(**UNTAGGED)]}, "real"),
        (web(SCALED, expected=TAGGED, actual=UNTAGGED), {}, "real"),
        (web(SCALED, difference("/Tags/0", tag(KEY, "true"), None), expected=TAGGED), {}, "real"),
        (web(SCALED, expected=UNTAGGED), {"template": template(tag(KEY, "true"))}, "real"),
        (web(SCALED), {"template": template(tag(KEY, {"Ref": "On"}))}, "real"),
        (
            web(SCALED),
            {"template": template({"Fn::If": ["IsOn", tag(KEY), {"Ref": "AWS::NoValue"}]})},
            "real",
        ),
        (changed(DesiredCapacity=("2", "11")), {"live": [live(**TAGGED)]}, "real"),
        (changed(MaxSize=("10", "12")), {"live": [live(MaxSize=12, **TAGGED)]}, "real"),
    ],
)
def test_the_tag_explains_a_desired_capacity_within_the_limits(drift, group, others, verdict):
    judged = drift(group, **others)
    assert (judged.verdicts[0], "Cluster Autoscaler" in judged.reason) == (verdict, verdict == "expected")
