"""Tests the names by which `--capacity`, `--groups` and cfn-asg.toml identify a group."""

import json
from pathlib import Path

import pytest

from cfnlint_asg import api
from tests.support.edited_files import NEW_IMAGE, plan_folders, plan_in_git, plan_template
from tests.support.fleet import fleet
from tests.support.planning import ROLLING
from tests.support.projects import nested, parent

pytestmark = pytest.mark.usefixtures("in_empty_folder")

WEB = fleet(image=NEW_IMAGE)
CONFIG = '[[stack]]\nname = "site"\ntemplate = "root.yaml"\n'
LONG_ID = "App" * 20


def project(logical_id="App", config=CONFIG):
    return {"root.yaml": parent(nested(logical_id, "web.yaml")), "web.yaml": WEB, "cfn-asg.toml": config}


DEEP = project("Middle") | {
    "root.yaml": parent(nested("Middle", "middle.yaml")),
    "middle.yaml": parent(nested("App", "web.yaml")),
}


def size_in(result):
    return result.outcomes[0].forecast.capacity


@pytest.mark.parametrize("name", ["Web", "App/Web", "site/App/Web"])
def test_the_names_of_a_group_in_a_nested_stack(name):
    assert size_in(plan_folders(project(), capacity={name: 3})) == 3


@pytest.mark.parametrize(("path", "is_accepted"), [("Site/Fleet/ASG", True), ("Site/Fleet/Other", False)])
def test_only_a_default_child_can_be_named_by_its_construct(path, is_accepted):
    template = fleet(image=NEW_IMAGE, attributes=f"{ROLLING}\nMetadata: {{'aws:cdk:path': {path}}}")
    if is_accepted:
        assert size_in(plan_template(template, capacity={"Site/Fleet": 3})) == 3
    else:
        with pytest.raises(api.InputError, match="no template has a group Site/Fleet"):
            plan_template(template, capacity={"Site/Fleet": 3})


@pytest.mark.parametrize("size", [-1, "3", True])
def test_a_size_must_be_a_whole_number(size):
    with pytest.raises(api.InputError, match="is not a whole number"):
        plan_template(WEB, capacity={"Web": size})


def test_a_declared_capacity_must_name_a_group_even_with_keep_going():
    files = project(config=CONFIG + "capacity = {Api = 3}")
    assert "has no group Api" in plan_folders(files, keep_going=True).failures[0].reason


def test_an_unused_name_is_an_error_unless_git_selects_the_templates():
    assert size_in(plan_in_git({"web.yaml": WEB}, capacity={"Api": 3})) == 2
    with pytest.raises(api.InputError, match="no template has a group Api"):
        api.plan("web.yaml", against="HEAD", capacity={"Api": 3})
    with pytest.raises(api.InputError, match="no template has a group Api"):
        plan_folders({"web.yaml": WEB}, capacity={"Api": 3})


def test_an_unused_name_is_accepted_if_an_old_version_is_unreadable():
    result = plan_in_git({"web.yaml": WEB + "<<  B: [|>>"}, "web.yaml", capacity={"Api": 3})
    assert result.outcomes[0].action == "unknown"


@pytest.mark.parametrize(
    ("files", "stack_name", "matches"),
    [
        (project(), "site-App-X1", True),
        (project(), "site-Middle-X1-App-X2", False),
        (project(config=""), "any-App-X1", True),
        (project(config=""), "any-Ap-X1", False),
        (DEEP, "site-Middle-X1-App-X2", True),
        (DEEP, "other-Middle-X1-App-X2", False),
        (project(LONG_ID), f"site-{LONG_ID[:52]}-X1", True),
        (project(LONG_ID), f"site-{LONG_ID[:51]}-X1", False),
        (project(LONG_ID), f"site-{'B' * 52}-X1", False),
    ],
)
def test_a_listed_group_must_be_in_a_stack_with_a_matching_name(files, stack_name, matches):
    tags = {"logical-id": "Web", "stack-name": stack_name}
    listed = [{"Key": f"aws:cloudformation:{key}", "Value": value} for key, value in tags.items()]
    group = {"AutoScalingGroupName": "web", "DesiredCapacity": 3, "Tags": listed}
    Path("groups.json").write_text(json.dumps({"AutoScalingGroups": [group]}))
    assert size_in(plan_folders(files, groups="groups.json")) == (3 if matches else 2)
