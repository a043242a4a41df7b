"""Tests symbolic links. Each version follows the links as they are in that version."""

import os
from pathlib import Path

import pytest

from tests.support.git import commit_all, commit_files, write_files
from tests.support.git_plans import NEW, OLD, ROLLS, former_files, summary

pytestmark = pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    folder = tmp_path / "project"
    write_files(folder, {"v1/web.yaml": OLD, "v2/web.yaml": NEW})
    monkeypatch.chdir(folder)
    link("prod.yaml", "v1/web.yaml")
    link("current", "v1")
    commit_all(folder)
    return folder


def link(name, target):
    Path(name).unlink(missing_ok=True)
    Path(name).symlink_to(target)


@pytest.mark.parametrize("name", ["prod.yaml", "current/web.yaml"])
def test_an_edit_behind_a_link_is_planned_once(name):
    assert summary(name) == {name: "unchanged"}
    Path("v1/web.yaml").write_text(NEW)
    assert summary(name) == {name: ROLLS}
    assert summary() == {"v1/web.yaml": ROLLS}


@pytest.mark.parametrize(
    ("changed", "target", "name"),
    [("prod.yaml", "v2/web.yaml", "prod.yaml"), ("current", "v2", "current/web.yaml")],
)
def test_a_repointed_link_is_compared_with_its_old_target(changed, target, name):
    link(changed, target)
    assert summary() == summary(name) == {name: ROLLS}
    assert former_files() == {name: "v1/web.yaml"}


def test_a_link_to_a_repointed_link(repository):
    link("live.yaml", "current/web.yaml")
    commit_all(repository)
    link("current", "v2")
    assert summary() == {"current/web.yaml": ROLLS, "live.yaml": ROLLS}


def test_a_link_that_becomes_a_file_and_the_reverse():
    Path("prod.yaml").unlink()
    Path("prod.yaml").write_text(NEW)
    link("v2/web.yaml", "../v1/web.yaml")
    assert summary() == {"prod.yaml": ROLLS, "v2/web.yaml": ROLLS}


@pytest.mark.parametrize("target", ["v3/web.yaml", "prod.yaml"])
def test_a_broken_link_is_not_a_deletion(target):
    link("prod.yaml", target)
    assert summary() == summary("prod.yaml") == {"prod.yaml": "bad-input"}


def test_a_link_to_its_own_folder_is_not_followed_for_ever():
    link("current", ".")
    assert former_files()["current/v1/web.yaml"] == "current/web.yaml"


def test_a_link_to_outside_the_repository_has_no_old_version(repository):
    write_files(repository.parent, {"shared/web.yaml": OLD})
    link("prod.yaml", "../shared/web.yaml")
    link("current", "../shared")
    commit_all(repository)
    assert summary("prod.yaml") == {"prod.yaml": "unknown"}
    link("current", "v2")
    assert summary()["current"] == "old-version"


def test_a_repository_that_is_reached_through_a_link(repository):
    alias = repository.parent / "alias"
    link(alias, repository)
    commit_files(repository, {"v1/web.yaml": NEW})
    assert list(summary(alias / "prod.yaml", against="HEAD~1").values()) == [ROLLS]
