"""Tests which deleted file is used as the old version of a new file."""

import shutil
from pathlib import Path

import pytest

from tests.support.cli import cfn_asg
from tests.support.fleet import fleet
from tests.support.git import commit_files, git, write_files
from tests.support.git_plans import NEW, OLD, ROLLS, former_files, summary


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def service(name, size):
    tags = "".join(
        f"\n  - {{Key: {name}{number}, Value: {name}, PropagateAtLaunch: true}}" for number in range(3)
    )
    text = fleet(f"Description: {name}", image=f"ami-{size:017}", data=f"InstanceType: m{size}.large")
    return f"{text}\nMetadata:\n  Labels:{tags}\n"


@pytest.mark.parametrize("is_staged", [True, False])
def test_services_that_share_only_common_names_are_not_paired(repository, is_staged):
    commit_files(repository, {"billing/template.yaml": service("billing", 5)})
    shutil.rmtree("billing")
    write_files(repository, {"search/template.yaml": service("search", 6)})
    if is_staged:
        git(repository, "add", "--all")
    assert summary() == {"billing/template.yaml": "delete", "search/template.yaml": "create"}
    assert summary("search/template.yaml") == {"search/template.yaml": "create"}


@pytest.mark.parametrize("form", ["text", "markdown", "json"])
def test_every_format_names_the_file_that_was_paired(repository, form):
    commit_files(repository, {"former.yaml": OLD})
    git(repository, "mv", "former.yaml", "web.yaml")
    assert "former.yaml" in cfn_asg("plan", "--against", "HEAD", "--format", form).out


def test_a_file_that_stays_has_no_former_file(repository):
    commit_files(repository, {"web.yaml": OLD})
    Path("web.yaml").write_text(NEW)
    assert former_files() == {"web.yaml": None}


def test_similar_files_in_a_moved_folder_keep_their_own_old_versions(repository):
    commit_files(repository, {"old/prod/web.yaml": OLD, "old/test/web.yaml": NEW})
    git(repository, "mv", "old", "new")
    Path("new/prod/web.yaml").write_text(NEW)
    assert summary() == {"new/prod/web.yaml": ROLLS, "new/test/web.yaml": "unchanged"}
    assert former_files("new/prod/web.yaml") == {"new/prod/web.yaml": "old/prod/web.yaml"}


def test_a_deleted_file_is_the_old_version_of_only_one_copy(repository):
    commit_files(repository, {"web.yaml": OLD})
    Path("web.yaml").unlink()
    write_files(repository, {"stacks/web.yaml": OLD, "stacks/copy.yaml": OLD})
    assert summary() == {"stacks/web.yaml": "unchanged", "stacks/copy.yaml": "create"}
    assert summary("stacks/copy.yaml") == {"stacks/copy.yaml": "create"}


def test_a_file_that_is_named_by_both_names_is_planned_once(repository):
    commit_files(repository, {"former.yaml": OLD})
    git(repository, "mv", "former.yaml", "web.yaml")
    assert summary("former.yaml", "web.yaml") == {"web.yaml": "unchanged"}
