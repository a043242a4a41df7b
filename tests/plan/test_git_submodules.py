"""Tests templates in a submodule, which is compared at the commit that the revision records for it."""

from pathlib import Path

import pytest

from tests.support.cli import cfn_asg
from tests.support.git import commit_all, commit_files, git
from tests.support.git_plans import NEW, OLD, ROLLS, summary

LOCAL = ("-c", "protocol.file.allow=always")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    library, project = tmp_path / "library", tmp_path / "project"
    commit_files(library, {"web.yaml": OLD})
    commit_files(project, {"README": "A project"})
    git(project, *LOCAL, "submodule", "add", library.as_uri(), "infra")
    commit_all(project)
    git(project, "tag", "deployed")
    monkeypatch.chdir(project)
    return project


def bump(project):
    commit_files(project.parent / "library", {"web.yaml": NEW})
    git(project, *LOCAL, "submodule", "update", "--remote")
    commit_all(project)


def clone(project, monkeypatch, *options):
    git(project.parent, *LOCAL, "clone", *options, project.as_uri(), "clone")
    monkeypatch.chdir(project.parent / "clone")


def test_a_bump_is_planned_whether_found_or_named(project):
    bump(project)
    assert summary(against="deployed") == {"infra/web.yaml": ROLLS}
    assert summary("infra/web.yaml", against="deployed") == {"infra/web.yaml": ROLLS}
    assert summary() == {}


def test_an_edit_that_is_not_committed():
    Path("infra/web.yaml").write_text(NEW)
    assert summary() == {"infra/web.yaml": ROLLS}


def test_from_inside_the_revision_is_the_submodules_own(project, monkeypatch):
    bump(project)
    monkeypatch.chdir("infra")
    assert summary(against="HEAD~1") == {"web.yaml": ROLLS}


def test_removing_a_submodule_deletes_its_groups(project):
    git(project, "rm", "infra")
    assert summary() == {"infra/web.yaml": "delete"}


def test_a_moved_submodule_keeps_its_groups(project):
    git(project, "mv", "infra", "stacks")
    assert summary() == {"stacks/web.yaml": "unchanged"}


def test_a_submodule_that_is_not_checked_out_matters_only_if_it_was_bumped(project, monkeypatch):
    bump(project)
    clone(project, monkeypatch)
    assert summary() == {}
    assert summary(against="deployed") == {"infra": "not-checked-out"}
    assert cfn_asg("plan", "--against", "deployed", "--fail-on", "unknown").code == 2


def test_a_named_file_in_a_submodule_that_is_not_checked_out_is_rejected(project, monkeypatch):
    clone(project, monkeypatch)
    result = cfn_asg("plan", "infra/web.yaml", "--against", "HEAD")
    assert result.error == "infra/web.yaml: is in a submodule that is not checked out"


def test_a_shallow_submodule_lacks_the_old_commit(project, monkeypatch):
    bump(project)
    clone(project, monkeypatch, "--recurse-submodules", "--shallow-submodules")
    assert summary(against="deployed") == {"infra": "old-version"}
    assert summary("infra/web.yaml", against="deployed")["infra/web.yaml"] == "unknown"


def test_a_bump_that_was_pulled_but_not_checked_out_is_no_all_clear(project):
    bump(project)
    git(project / "infra", "checkout", "HEAD~1")
    assert summary(against="deployed") == {"infra": "not-checked-out"}
    assert summary("infra/web.yaml", against="deployed")["infra"] == "not-checked-out"


def test_a_nested_repository_that_is_not_a_submodule_has_its_own_revisions(project):
    commit_files(project / "other", {"web.yaml": OLD})
    Path("other/web.yaml").write_text(NEW)
    assert summary("other/web.yaml") == {"other/web.yaml": ROLLS}
    assert summary() == {}
