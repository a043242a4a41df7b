"""Tests that an unreadable version of one file does not stop the other files from being planned."""

import json
from pathlib import Path

import pytest

from cfnlint_asg import api
from tests.support.cli import cfn_asg
from tests.support.git import commit_all, commit_files, write_files
from tests.support.git_plans import NEW, OLD, ROLLS, summary

each_breakage = pytest.mark.parametrize(
    "broken",
    [(OLD + "  Broken: [").encode(), b"", OLD.encode() + b"# caf\xe9", b"<<<<<<< ours\n" + OLD.encode()],
    ids=["syntax", "empty", "encoding", "conflict"],
)


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    commit_files(tmp_path, {"api.yaml": OLD, "web.yaml": OLD})
    monkeypatch.chdir(tmp_path)
    return tmp_path


@each_breakage
def test_an_unreadable_old_version_is_unknown(repository, broken):
    Path("api.yaml").write_bytes(broken)
    commit_all(repository)
    write_files(repository, {"api.yaml": NEW, "web.yaml": NEW})
    assert summary() == summary("api.yaml", "web.yaml") == {"api.yaml": "unknown", "web.yaml": ROLLS}
    result = cfn_asg("plan", "api.yaml", "--against", "HEAD")
    assert (result.code, "HEAD:api.yaml" in result.out) == (0, True)


def test_an_unreadable_file_that_is_deleted_is_not_examined(repository):
    commit_files(repository, {"api.yaml": OLD + "  Broken: ["})
    Path("api.yaml").unlink()
    assert summary() == {"api.yaml": "old-version"}


def test_an_old_version_that_the_user_named_is_bad_input():
    Path("api.yaml").write_text(OLD + "  Broken: [")
    assert cfn_asg("plan", "web.yaml", "--against", "api.yaml").error.startswith(
        "api.yaml: is not valid YAML"
    )


@each_breakage
@pytest.mark.parametrize("named", [(), ("api.yaml", "web.yaml")])
def test_an_unreadable_new_version_fails_after_the_others_are_planned(broken, named, capsys):
    Path("api.yaml").write_bytes(broken)
    Path("web.yaml").write_text(NEW)
    result = cfn_asg("plan", *named, "--against", "HEAD", "--format", "json", "--fail-on", ROLLS)
    document = json.loads(result.out)
    assert result.code == 1
    assert [group["file"] for group in document["groups"]] == ["web.yaml"]
    assert [entry["file"] for entry in document["not_examined"]] == ["api.yaml"]
    assert capsys.readouterr().err.startswith("cfn-asg: api.yaml: ")


def test_the_api_raises_unless_keep_going_is_set():
    Path("api.yaml").write_text(OLD + "  Broken: [")
    with pytest.raises(api.InputError, match=r"api\.yaml: is not valid YAML"):
        api.plan(against="HEAD")
    assert [failure.file for failure in api.plan(against="HEAD", keep_going=True).failures] == ["api.yaml"]
