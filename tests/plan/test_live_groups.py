"""Tests which group in a `--groups` file gives a plan its live size."""

import json
from pathlib import Path

import pytest

from tests.support.fleet import fleet
from tests.support.git import write_files
from tests.support.planning import NEW_IMAGE
from tests.support.projects import only_outcome, planned

ELSEWHERE, DELETING = "it is in another region or account", "it is being deleted"
MANIFEST = {
    "version": "48.0.0",
    "artifacts": {
        "site": {
            "type": "aws:cloudformation:stack",
            "environment": "aws://111111111111/us-east-1",
            "properties": {"templateFile": "web.yaml"},
        }
    },
}


@pytest.fixture(autouse=True)
def _with_two_versions(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path, {"old.yaml": fleet(), "web.yaml": fleet(image=NEW_IMAGE)})


def arn(region="us-east-1", account="111111111111"):
    return {"AutoScalingGroupARN": f"arn:aws:autoscaling:{region}:{account}:autoScalingGroup:0:x"}


def group(size=4, tags=None, **fields):
    tags = {"logical-id": "Web", **(tags or {})}
    listed = [{"Key": f"aws:cloudformation:{key}", "Value": value} for key, value in tags.items()]
    return {"AutoScalingGroupName": "web-1", "DesiredCapacity": size, "Tags": listed, **fields}


def size_and_notes(groups, *options):
    Path("groups.json").write_text(json.dumps({"AutoScalingGroups": groups}))
    outcome = only_outcome(planned("web.yaml", "--groups=groups.json", *options, against="old.yaml"))
    return outcome["capacity"], [note for note in outcome["notes"] if "groups.json" in note]


@pytest.mark.parametrize(
    ("listed", "cause"),
    [
        (group(**arn(region="eu-west-1")), ELSEWHERE),
        (group(**arn(account="222222222222")), ELSEWHERE),
        (group(AvailabilityZones=["eu-west-1a"]), ELSEWHERE),
        (group(tags={"stack-id": "arn:aws:cloudformation:eu-west-1:111111111111:stack/site/0"}), ELSEWHERE),
        (group(tags={"stack-name": "other"}), "it belongs to another stack"),
        (group(Status="Delete in progress", **arn()), DELETING),
    ],
)
def test_an_ignored_group_gives_no_size_and_the_plan_says_why(listed, cause):
    Path("manifest.json").write_text(json.dumps(MANIFEST))
    note = f"groups.json lists the group web-1 with this logical id, but its size is not used: {cause}."
    assert size_and_notes([listed]) == (size_and_notes([])[0], [note])
    assert size_and_notes([listed, group(3, **arn())]) == (3, [])


def test_the_region_counts_only_when_it_is_known():
    listed = [group(**arn(region="eu-west-1"))]
    assert size_and_notes(listed) == size_and_notes(listed, "--region=eu-west-1") == (4, [])
    assert ELSEWHERE in size_and_notes(listed, "--region=us-east-1")[1][0]
    assert DELETING in size_and_notes([group(Status="Delete in progress")])[1][0]
