"""Tests reports that compare lists by index, name tags by key, or omit the resource's properties."""

import pytest

from tests.drift.builders import ECS, GROUP_TYPE, difference, entry, live, tag, web

TEAM, APP = tag("Team", "a"), tag("App", "b")
SCALED = """
Resources:
  Web: {Type: AWS::AutoScaling::AutoScalingGroup, Properties: {MinSize: 2, MaxSize: 10}}
  Cpu: {Type: AWS::AutoScaling::ScalingPolicy, Properties: {AutoScalingGroupName: !Ref Web}}
"""


def without_properties(*differences):
    return entry("Web", GROUP_TYPE, "MODIFIED", PropertyDifferences=list(differences))


@pytest.mark.parametrize(("last", "verdict"), [(TEAM, "expected"), (tag("Team", "other"), "real")])
def test_tags_that_only_moved_because_of_the_ecs_tag_are_expected(drift, last, verdict):
    shifts = (
        difference("/Tags/0", APP, ECS),
        difference("/Tags/1", TEAM, APP),
        difference("/Tags/2", None, last),
    )
    group = web(*shifts, expected={"Tags": [APP, TEAM]}, actual={"Tags": [ECS, APP, last]})
    assert drift(group).verdicts == ["expected", verdict, verdict]


def test_a_changed_value_beside_the_ecs_tag_is_real(drift):
    group = web(
        difference("/Tags/0/Value", "a", "z"), expected={"Tags": [TEAM]}, actual={"Tags": [TEAM, ECS]}
    )
    assert drift(group).verdicts == ["real"]


@pytest.mark.parametrize(("key", "verdict"), [("AmazonECSManaged", "expected"), ("Other", "real")])
def test_an_empty_tag_named_by_its_key(drift, key, verdict):
    assert drift(web(difference(f"/Tags/{key}", None, ""), actual={"Tags": [tag(key)]})).verdicts == [verdict]


@pytest.mark.parametrize(("second", "verdict"), [("a", "false"), ("c", "real")])
def test_reordered_subnets_are_false_drift(drift, second, verdict):
    group = without_properties(
        difference("/VPCZoneIdentifier/0", "a", "b"), difference("/VPCZoneIdentifier/1", "b", second)
    )
    assert drift(group, live=[live(VPCZoneIdentifier=f"b,a,{second}")]).verdicts == ["false", verdict]


@pytest.mark.parametrize(("capacity", "verdict"), [("7", "expected"), ("11", "real")])
def test_the_template_gives_limits_that_the_report_lacks(drift, capacity, verdict):
    assert drift(
        without_properties(difference("/DesiredCapacity", "2", capacity)), template=SCALED
    ).verdicts == [verdict]
