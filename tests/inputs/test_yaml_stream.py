"""Tests the AWS CLI's `--output yaml-stream`, which prints a list with one item for each page."""

import json
from pathlib import Path

import pytest
import yaml

from tests.support.cli import cfn_asg
from tests.support.fleet import fleet
from tests.support.git import write_files
from tests.support.linting import ROOT
from tests.support.planning import NEW_IMAGE, OLD_IMAGE
from tests.support.projects import WEB, only_outcome, planned

DRIFTS, GROUPS = (ROOT / f"examples/drift/{name}.json" for name in ("drifts", "groups"))


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def streamed(name, *pages):
    Path(name).write_text("".join(yaml.safe_dump([page]) for page in pages))
    return name


def drift(drifts, groups):
    return cfn_asg("drift", drifts, "--groups", groups, "--format=json")


@pytest.mark.parametrize("is_queried", [False, True])
def test_the_pages_of_a_drift_report_and_of_the_groups_are_joined(is_queried):
    def in_pages(file, key):
        items = json.loads(file.read_text())[key]
        pages = [{key: [], "NextToken": "a"}, {key: items[:1], "NextToken": "b"}, {key: items[1:]}]
        return streamed(f"{key}.yaml", *(page[key] if is_queried else page for page in pages))

    files = in_pages(DRIFTS, "StackResourceDrifts"), in_pages(GROUPS, "AutoScalingGroups")
    assert drift(*files) == drift(DRIFTS, GROUPS)


def test_a_stream_that_ends_before_the_last_page_is_incomplete():
    groups = streamed("groups.yaml", {**json.loads(GROUPS.read_text()), "NextToken": "a"})
    assert "groups.yaml" in json.loads(drift(DRIFTS, groups).out)["incomplete"][0]


def test_the_drift_of_one_resource():
    entry = json.loads(DRIFTS.read_text())["StackResourceDrifts"][0]
    Path("one.json").write_text(json.dumps({"StackResourceDrift": entry}))
    result = drift(streamed("one.yaml", {"StackResourceDrift": entry}), GROUPS)
    assert (result, result.error) == (drift("one.json", GROUPS), "")


STACK = {"StackName": "web", "Parameters": [{"ParameterKey": "Image", "ParameterValue": OLD_IMAGE}]}


@pytest.mark.parametrize("page", [{"Stacks": [STACK]}, [STACK], STACK, STACK["Parameters"]])
@pytest.mark.parametrize(("image", "action"), [(OLD_IMAGE, "unchanged"), (NEW_IMAGE, "rolling-update")])
def test_describe_stacks(page, image, action):
    write_files(Path.cwd(), {"web.yaml": WEB})
    options = f"--against-parameter-file={streamed('stack.yaml', page)}", f"--parameters=Image={image}"
    assert only_outcome(planned("web.yaml", *options, against="web.yaml"))["action"] == action


@pytest.mark.parametrize("page", [{"StagesAvailable": ["Original"], "TemplateBody": fleet()}, fleet()])
def test_get_template_of_a_yaml_template(page):
    write_files(Path.cwd(), {"web.yaml": fleet(image=NEW_IMAGE)})
    assert only_outcome(planned("web.yaml", against=streamed("old.yaml", page)))["action"] == "rolling-update"


@pytest.mark.parametrize("start", ["- TemplateBody: ", "TemplateBody: ", "- ", ""])
def test_get_template_of_a_json_template_needs_json(start):
    old = f"{start}!!omap\n  - Resources: !!omap\n    - Topic: !!omap\n      - Type: AWS::SNS::Topic\n"
    write_files(Path.cwd(), {"web.yaml": fleet(), "old.yaml": old})
    result = cfn_asg("plan", "web.yaml", "--against=old.yaml")
    assert (result.code, "run get-template with --output json" in result.error) == (1, True)
