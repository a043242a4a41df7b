"""Tests plans against a git revision."""

import json
from pathlib import Path

import pytest

from tests.support.cli import cfn_asg
from tests.support.fleet import fleet
from tests.support.git import commit_all, git
from tests.support.planning import NEW_IMAGE, plan_groups
from tests.support.templates import parse


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("stacks").mkdir()
    Path("stacks/my web.yaml").write_text(fleet())
    Path("stacks/api.yaml").write_text(fleet().replace("Web:", "Api:"))
    Path("package.json").write_text("{}")
    commit_all(tmp_path)
    return tmp_path


def actions(*files):
    groups = plan_groups(*files, "--against", "HEAD")
    return [
        (Path(group["file"]).as_posix(), group["logical_id"], group["outcomes"][0]["action"])
        for group in groups
    ]


def test_nothing_changed():
    verdict = "No Auto Scaling group is affected; no changed file was found.\n"
    assert cfn_asg("plan", "--against", "HEAD") == (0, verdict, "")
    assert actions("stacks/api.yaml") == [("stacks/api.yaml", "Api", "unchanged")]


def test_every_changed_template_is_found_and_other_files_are_skipped():
    Path("stacks/my web.yaml").write_text(fleet(image=NEW_IMAGE))
    Path("stacks/api.yaml").unlink()
    Path("-jobs ü.json").write_text(fleet().replace("Web:", "Jobs:"), encoding="utf-16")
    Path("package.json").write_text("{broken")
    Path("drifts.json").write_text('{"ResourceType": "AWS::AutoScaling::AutoScalingGroup"}')
    assert actions() == [
        ("-jobs ü.json", "Jobs", "create"),
        ("stacks/api.yaml", "Api", "delete"),
        ("stacks/my web.yaml", "Web", "rolling-update"),
    ]
    assert actions("stacks/api.yaml") == [("stacks/api.yaml", "Api", "delete")]


@pytest.mark.parametrize("staged", [True, False])
def test_a_renamed_file_is_compared_with_its_old_version(repository, staged):
    Path("stacks/my web.yaml").unlink()
    Path("front.yaml").write_text(fleet(image=NEW_IMAGE))
    if staged:
        git(repository, "add", "--all")
    assert actions() == actions("front.yaml") == [("front.yaml", "Web", "rolling-update")]


def test_from_a_subfolder_and_from_outside(repository, monkeypatch):
    Path("stacks/my web.yaml").write_text(fleet(image=NEW_IMAGE))
    monkeypatch.chdir("stacks")
    assert actions() == actions("my web.yaml") == [("my web.yaml", "Web", "rolling-update")]
    monkeypatch.chdir(repository.parent)
    assert actions(repository / "stacks/my web.yaml")[0][2] == "rolling-update"


def test_a_broken_template_fails_the_run():
    Path("stacks/api.yaml").write_text(fleet() + "  Broken: [")
    assert cfn_asg("plan", "--against", "HEAD").error.startswith(
        f"{Path('stacks/api.yaml')}: is not valid YAML"
    )


@pytest.mark.parametrize(
    "revision", ["nope", "--output=made", "$(touch made)", "HEAD; touch made", "HEAD..HEAD", "^HEAD", ""]
)
def test_a_revision_is_never_an_option_or_a_command(revision):
    result = cfn_asg("plan", "stacks/api.yaml", f"--against={revision}")
    assert result.error.startswith(f"{revision}: is neither a file nor a git revision")
    assert not Path("made").exists()


def test_a_file_in_neither_version():
    assert cfn_asg("plan", "gone.yaml", "--against", "HEAD").error.startswith("gone.yaml: cannot be read")


def test_a_file_that_is_renamed_with_its_group(repository):
    padding = "".join(f"# line {number}\n" for number in range(10))
    Path("stacks/api.yaml").write_text(padding + fleet().replace("Web:", "Api:"))
    commit_all(repository)
    git(repository, "mv", "stacks/api.yaml", "stacks/rest.yaml")
    Path("stacks/rest.yaml").write_text(padding + fleet().replace("Web:", "Rest:"))
    assert actions() == [("stacks/rest.yaml", "Rest", "replace-group")]


def test_a_file_that_is_rewritten_as_json():
    Path("stacks/my web.yaml").unlink()
    Path("stacks/my web.json").write_text(json.dumps(parse(fleet()), indent=2))
    assert actions() == [("stacks/my web.json", "Web", "unchanged")]


def test_a_repository_can_be_named_from_outside(repository, tmp_path_factory, monkeypatch):
    Path("stacks/my web.yaml").write_text(fleet(image=NEW_IMAGE))
    monkeypatch.chdir(tmp_path_factory.mktemp("outside"))
    assert ("Web", "rolling-update") in [found[1:] for found in actions(repository)]
