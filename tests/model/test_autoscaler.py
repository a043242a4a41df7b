"""Tests that the rules treat a group with the Cluster Autoscaler's tag as a group that scales."""

import pytest

from tests.support.checking import found_ids
from tests.support.planning import ROLLING, findings_of, plan
from tests.support.templates import group_template

KEY = "k8s.io/cluster-autoscaler/enabled"
HEAD = "Parameters: {P: {Type: String}}\nConditions: {C: !Equals [!Ref P, a]}"


def tag(key=KEY, value="'true'"):
    return f"{{Key: {key}, Value: {value}, PropagateAtLaunch: false}}"


@pytest.mark.parametrize(
    ("written", "scales"),
    [
        (tag(), True),
        (tag(value="''"), True),
        (f"!If [C, !Ref AWS::NoValue, {tag()}]", True),
        (tag(value="'False'"), False),
        (tag(value="!Ref P"), False),
        (tag(key=KEY + "-later"), False),
        (tag(key="Name", value=KEY), False),
        (KEY, False),
    ],
)
def test_desired_capacity_on_a_tagged_group(written, scales):
    text = group_template(HEAD, attributes=ROLLING, DesiredCapacity="'2'", Tags=f"[{written}]")
    found = found_ids(text, "--include-checks=I")
    assert ("I9552" in found) is scales
    assert "I9517" not in found  # the autoscaler does not use alarms


@pytest.mark.parametrize(("key", "expected"), [(KEY, []), ("Name", ["I9598"])])
def test_the_autoscaler_shrinks_a_group_whose_minimum_is_lowered(key, expected):
    before, after = (group_template(MinSize=size, Tags=f"[{tag(key)}]") for size in ("'2'", "'1'"))
    assert [finding["id"] for finding in findings_of(plan(before, after))] == expected
