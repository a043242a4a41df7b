"""Tests repeated keys. They never stop a run, and their value is unknown unless the copies agree."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.checking import CROSSED, check, found_ids, shown, with_file
from tests.support.cli import cfn_asg
from tests.support.fleet import fleet
from tests.support.planning import NEW_IMAGE, OLD_IMAGE, outcome, plan
from tests.support.templates import parse


def repeated(value):
    return CROSSED.replace("MinSize: '5'", f"MinSize: '5'\n      MinSize: {value}")


def test_copies_that_agree_are_one_value():
    document = check(repeated("5"))
    assert ([found["line"] for found in document["findings"]], document["not_examined"]) == ([7], [])
    assert document["notes"][0]["note"] == "line 5: the key MinSize is repeated on line 6 with the same value"


def test_copies_that_differ_are_unknown():
    result = shown(repeated("6"))
    assert (result.code, found_ids(repeated("6"))) == (0, [])
    assert "line 5: the key MinSize is repeated on line 6 with another value" in result.out


def test_a_repeated_key_in_json_is_unknown():
    text = json.dumps(parse(CROSSED), indent=1).replace('"MinSize": "5",', '"MinSize": "5",\n"MinSize": "1",')
    document = check(text)
    assert document["findings"] == []
    assert document["not_examined"][0]["reason"].startswith("line 6: the key MinSize is repeated on line 7")


def test_the_rest_of_the_template_is_checked():
    assert found_ids(f"Description: a\nDescription: b\n{CROSSED}") == ["E9551"]


def test_a_plan_is_unknown_only_where_the_key_matters():
    assert (
        outcome(f"Description: a\nDescription: b\n{fleet()}", fleet(image=NEW_IMAGE))["action"]
        == "rolling-update"
    )
    result = outcome(fleet(), fleet(data=f"ImageId: {NEW_IMAGE}"))
    assert result["action"] == "unknown"
    assert "the key ImageId is repeated" in result["notes"][0]


LAUNCH_TYPE, QUEUE_TYPE = "Type: AWS::EC2::LaunchTemplate", "Type: AWS::SQS::Queue"
ANCHORS = f"Metadata: {{old: &old {{ImageId: {OLD_IMAGE}}}, new: &new {{ImageId: {NEW_IMAGE}}}}}"
IMAGES = f"Mappings: {{Images: {{%s'123': {{Id: {OLD_IMAGE}}}}}}}"
LOOKUP = "!FindInMap [Images, '123', Id]"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (fleet(), fleet().replace(LAUNCH_TYPE, f"{LAUNCH_TYPE}\n    {QUEUE_TYPE}")),
        (fleet(), fleet().replace(LAUNCH_TYPE, f"{QUEUE_TYPE}\n    {LAUNCH_TYPE}")),
        (fleet(), fleet(ANCHORS).replace(f"  ImageId: {OLD_IMAGE}", "  <<: *new\n        <<: *old")),
        (fleet(IMAGES % "", image=LOOKUP), fleet(IMAGES % f"123: {{Id: {NEW_IMAGE}}}, ", image=LOOKUP)),
    ],
)
def test_other_ways_to_repeat_a_key(before, after):
    result = outcome(before, after)
    assert (result["action"], "is repeated" in result["notes"][0]) == ("unknown", True)


@pytest.mark.parametrize("form", ["text", "markdown", "json"])
def test_drift_names_the_key(tmp_path, form):
    (tmp_path / "drifts.json").write_text("[]")
    arguments = ("drift", tmp_path / "drifts.json", "--format", form, "--template")
    assert (
        "the key MinSize is repeated" in with_file(repeated("6"), lambda path: cfn_asg(*arguments, path)).out
    )


HEAD = "Parameters: {Env: {Type: String, Default: dev}}\nConditions: {IsProd: !Equals [!Ref Env, prod]}"
VERSIONS = [
    json.loads(json.dumps(parse(text)))
    for text in (
        fleet(HEAD),
        fleet(HEAD, image=NEW_IMAGE, MinSize="'5'"),
        fleet(
            HEAD, image=f"!If [IsProd, {NEW_IMAGE}, {OLD_IMAGE}]", attributes="Condition: IsProd", MaxSize=1
        ),
        fleet(
            HEAD.replace("prod", "dev"),
            attributes="UpdatePolicy: {AutoScalingRollingUpdate: {PauseTime: 5m}}",
        ),
    )
]


def shared_paths(one, other, path=()):
    for key in (
        [key for key in one if key in other] if isinstance(one, dict) and isinstance(other, dict) else ()
    ):
        yield (*path, key)
        yield from shared_paths(one[key], other[key], (*path, key))


def written(node, other, path, copies):
    """Return `node` as JSON, with the given copies of the path's last key: 0 from `node`, 1 from `other`."""
    key, *rest = path
    values = (
        [written(node[key], other[key], rest, copies)]
        if rest
        else [json.dumps((node, other)[n][key]) for n in copies]
    )
    entries = (
        f'"{name}": {value}'
        for name in node
        for value in (values if name == key else [json.dumps(node[name])])
    )
    return f"{{{', '.join(entries)}}}"


@pytest.mark.search
@settings(max_examples=150)
@given(st.permutations(VERSIONS), st.data())
def test_no_result_depends_on_which_copy_is_used(versions, data):
    one, other = versions[:2]
    path = data.draw(st.sampled_from(list(shared_paths(one, other))))
    both, *choices = (written(one, other, path, copies) for copies in ((0, 1), (0,), (1,)))

    def actions(text):
        return {result["action"] for group in plan(json.dumps(one), text) for result in group["outcomes"]}

    for choice in choices:
        assert set(found_ids(both)) <= set(found_ids(choice))
        assert "unknown" in actions(both) or actions(choice) <= actions(both) | {"unchanged"}
