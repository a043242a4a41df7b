"""Seeded fuzz tests: only InputError may be raised, and an unequal value never gets the verdict `false`."""

import copy
import json
from datetime import datetime

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from cfnlint_asg.cloudformation.raw_template_inspection import value_at
from cfnlint_asg.drift.property_paths import parse_path
from cfnlint_asg.inputs.aws_cli_timestamps import parse_time
from cfnlint_asg.schemas import load_schema
from tests.drift.builders import DRIFTS, ECS, GROUPS, difference, entry, live, sample, tag, web
from tests.support.cli import cfn_asg

NAMES = ["Tags", "Key", "Value", "DesiredCapacity", "MinSize", "VPCZoneIdentifier", "MetricsCollection"]
NAMES += ["EnabledMetrics", "LaunchTemplate", "Version", "TrafficSources", "AutoScalingGroupName"]
PATHS = st.lists(st.sampled_from([*NAMES, "0", "1", "99"]), max_size=4).map(
    lambda steps: "/" + "/".join(steps)
)
WORDS = st.sampled_from(
    [*NAMES, "null", "", "7", "fleet-Web", "AmazonECSManaged", "DELETED", "REMOVE", "\ud800"]
)
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | WORDS | PATHS
VALUES = st.recursive(
    SCALARS | st.just(ECS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(NAMES), inner, max_size=3),
    max_leaves=6,
)
OUTPUT = Draft202012Validator(load_schema("drift_output"))


@given(st.text() | st.text("/.[]~01$#A-"))
@example("/" + "9" * 5000)
@example("/Tags/²")
@example("Tags[-1]")
def test_any_text_can_be_parsed_as_a_path(text):
    path = parse_path(text)
    assert all(step != "" and (isinstance(step, str) or step >= 0) for step in path)
    assert value_at({"A": [1]}, path) in ({"A": [1]}, [1], 1, None)


@given(st.lists(st.sampled_from(NAMES) | st.integers(0, 999), min_size=1, max_size=6))
def test_all_spellings_of_a_path_agree(steps):
    pointer = "".join(f"/{step}" for step in steps)
    brackets = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps)
    spellings = [pointer, pointer[1:], f"/Properties{pointer}", pointer[1:].replace("/", "."), f"${brackets}"]
    assert {parse_path(text) for text in spellings} == {tuple(steps)}


@given(SCALARS | st.from_regex(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d", fullmatch=True))
@example("0001-01-01T00:00:00+23:00")
@example(99_999_999_999)
def test_parse_time_never_raises(value):
    assert isinstance(parse_time(value), datetime | None)


def containers_and_keys(node):
    if isinstance(node, dict | list):
        for step in node if isinstance(node, dict) else range(len(node)):
            yield node, step
            yield from containers_and_keys(node[step])


def check(*arguments):
    result = cfn_asg("drift", *arguments, "--format", "json")
    if result.code == 1:
        assert result.error.isprintable()
        return
    OUTPUT.validate(json.loads(result.out, parse_constant=pytest.fail))
    for output_format in ("text", "markdown"):
        assert cfn_asg("drift", *arguments, "--format", output_format).code == result.code


@settings(max_examples=200)
@given(data=st.data())
def test_mutated_samples_give_valid_output_or_an_input_error(save, data):
    entries, groups = sample(DRIFTS)["StackResourceDrifts"], sample(GROUPS)["AutoScalingGroups"]
    for kind in ("AutoScaling::ScalingPolicy", "AutoScaling::ScheduledAction", "ECS::CapacityProvider"):
        entries.append(
            entry("M", f"AWS::{kind}", properties={"AutoScalingGroupName": "fleet-Ecs", "MinSize": 7})
        )
    for item in entries:
        item.update({key: json.loads(item[key]) for key in item if key.endswith("Properties")})
    for _ in range(data.draw(st.integers(1, 4))):
        places = [*containers_and_keys(entries), *containers_and_keys(groups)]
        node, step = places[data.draw(st.integers(0, len(places) - 1))]
        if data.draw(st.booleans()):
            del node[step]
        else:
            node[step] = copy.deepcopy(data.draw(VALUES | VALUES.map(json.dumps)))
    check(save("d.json", entries), "--groups", save("g.json", groups))


@settings(max_examples=200)
@given(path=PATHS, values=st.tuples(*[VALUES] * 5))
def test_random_differences_give_valid_output_or_an_input_error(save, path, values):
    expected, actual, now = ({path.split("/")[1]: value} for value in values[2:])
    report = save("d.json", [web(difference(path, *values[:2]), expected=expected, actual=actual)])
    check(report)
    check(report, "--groups", save("g.json", live(**now)))


@pytest.mark.parametrize(
    "value", [".nan", "!!binary aGk=", "!!set {a}", "{1: 2, null: 3}", "0x" + "f" * 5000], ids=len
)
def test_yaml_only_value_types_do_not_crash(save, value):
    groups = save("g.yaml", f"AutoScalingGroupName: fleet-Web\nDefaultInstanceWarmup: {value}")
    check(DRIFTS, "--groups", groups)


TAG_LISTS = st.dictionaries(st.sampled_from("ABC"), st.sampled_from("xy")).flatmap(
    lambda tags: st.permutations([tag(key, value) for key, value in tags.items()])
)


@settings(max_examples=150)
@given(expected=TAG_LISTS, actual=TAG_LISTS)
def test_tags_compared_by_position_are_clean_only_if_they_are_the_same(drift, expected, actual):
    differences = []
    for index in range(max(len(expected), len(actual))):
        expected_tag, actual_tag = value_at(expected, (index,)), value_at(actual, (index,))
        if expected_tag and actual_tag:
            fields = [field for field in expected_tag if expected_tag[field] != actual_tag[field]]
            differences += [difference(f"/Tags/{index}/{f}", expected_tag[f], actual_tag[f]) for f in fields]
        else:
            differences.append(difference(f"/Tags/{index}", expected_tag, actual_tag))
    group = web(*differences, expected={"Tags": expected}, actual={"Tags": actual})
    is_reordered = expected != actual and sorted(expected, key=str) == sorted(actual, key=str)
    assert (drift(group, live=live(Tags=actual)).code == 0) == is_reordered
