"""The arguments of `cfn-asg plan`: parameter files, live group sizes and usage errors."""

import json
from pathlib import Path

import pytest

from tests.support.cli import cfn_asg
from tests.support.fleet import fleet
from tests.support.planning import plan_groups

HEAD = "Parameters: {Size: {Type: Number, Default: 2, AllowedValues: [2, 3, 4]}}"


@pytest.fixture(autouse=True)
def _template(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("web.yaml").write_text(fleet(HEAD, MinSize="!Ref Size", MaxSize=50))
    Path("other.json").write_text('{"Size": 3}')


def capacity(*arguments):
    return plan_groups("web.yaml", *arguments)[0]["outcomes"][0]["capacity"]


def live(logical_id, size):
    tags = [{"Key": "aws:cloudformation:logical-id", "Value": logical_id}]
    return {"AutoScalingGroupName": f"stack-{size}", "DesiredCapacity": size, "Tags": tags}


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        (
            [
                {"ParameterKey": "Size", "ParameterValue": "3"},
                {"ParameterKey": "Other", "ParameterValue": ""},
            ],
            3,
        ),
        ({"Parameters": {"Size": 3}, "Tags": {}}, 3),
        (["Size=3"], 3),
        ([{"ParameterKey": "Size", "UsePreviousValue": True}], None),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_parameter_files(document, expected, encoding):
    Path("p.json").write_text(json.dumps(document), encoding=encoding)
    assert capacity("--parameter-file", "p.json") == expected
    assert capacity("--parameter-file", "p.json", "--parameters", "ParameterKey=Size,ParameterValue=4") == 4


def test_live_sizes_are_matched_by_tag():
    Path("g.json").write_text(json.dumps({"AutoScalingGroups": [live("Api", 7), live("Web", 12)]}))
    assert capacity("--groups", "g.json") == 12
    assert capacity("--groups", "g.json", "--capacity", "Web=30") == 30


def test_a_group_missing_from_the_live_data_is_reported():
    Path("g.json").write_text(json.dumps([live("Api", 7)]))
    assert "g.json has no group with this logical id" in cfn_asg("plan", "web.yaml", "--groups", "g.json").out


def test_two_live_groups_with_the_same_logical_id_are_an_error():
    Path("g.json").write_text(json.dumps([live("Web", 7), live("Web", 12)]))
    assert cfn_asg("plan", "web.yaml", "--groups", "g.json").error.startswith(
        "g.json: 2 groups of different sizes"
    )


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("", "name a command"),
        ("plan", "name a TEMPLATE"),
        ("plan web.yaml --format xml", "--format"),
        ("plan web.yaml --nope", "--nope"),
        ("plan web.yaml --fail-on explode", "--fail-on: explode"),
        ("plan web.yaml --capacity Web=-1", "--capacity"),
        ("plan web.yaml --capacity Wbe=3", "no template has a group Wbe"),
        ("plan web.yaml --parameters Size", "--parameters"),
        ("plan web.yaml --parameters Sise=3", "no template has a parameter Sise"),
        ("plan web.yaml --parameters Size=9", "web.yaml: the value given for parameter Size"),
        ("plan web.yaml --region europe", "--region"),
        ("plan web.yaml --parameter-file other.json", "other.json: is not a parameter file"),
        ("plan web.yaml --groups other.json", "other.json: is not the output of aws autoscaling"),
        ("plan web.yaml --groups web.yaml", "web.yaml: is a CloudFormation template"),
        ("plan web.yaml --against old.yaml", "old.yaml: is not a file"),
        ("plan --against web.yaml", "exactly one TEMPLATE"),
        ("rule E1234", "E1234: no such rule"),
    ],
)
def test_wrong_usage_names_the_argument(arguments, named):
    result = cfn_asg(*arguments.split())
    assert (result.code, result.out) == (1, "")
    assert named in result.error
