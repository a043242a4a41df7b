"""Tests working trees that differ from what git stores: sparse and partial clones, LFS and filters."""

from pathlib import Path

import pytest

from tests.support.cli import cfn_asg
from tests.support.git import commit_all, commit_files, git, write_files
from tests.support.git_plans import NEW, OLD, ROLLS, summary


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    folder = tmp_path / "project"
    commit_files(folder, {"web/stack.yaml": OLD, "api/stack.yaml": OLD, ".gitignore": "build/\n"})
    monkeypatch.chdir(folder)
    return folder


def pointer(digit):
    return f"version https://git-lfs.github.com/spec/v1\noid sha256:{digit * 64}\nsize 400\n"


@pytest.mark.parametrize("index", ["--sparse-index", "--no-sparse-index"])
def test_a_file_outside_a_sparse_checkout_is_read_from_git(repository, index):
    commit_files(repository, {"api/stack.yaml": NEW})
    git(repository, "sparse-checkout", "set", "--cone", index, "web")
    assert not Path("api").exists()
    assert summary() == {}
    assert summary("api/stack.yaml") == {"api/stack.yaml": "unchanged"}
    assert summary(against="HEAD~1") == {"api/stack.yaml": ROLLS}


def test_a_partial_clone_fetches_nothing(repository, monkeypatch):
    commit_files(repository, {"web/stack.yaml": NEW, "api/stack.yaml": NEW})
    git(repository, "config", "uploadpack.allowFilter", "true")
    git(repository.parent, "clone", "--filter=blob:none", repository.as_uri(), "clone")
    monkeypatch.chdir(repository.parent / "clone")
    assert set(summary(against="HEAD~1").values()) == {"unknown"}
    git(".", "diff", "--stat", "HEAD~1")  # what the manual advises
    assert set(summary(against="HEAD~1").values()) == {ROLLS}


@pytest.mark.parametrize("flag", ["--assume-unchanged", "--skip-worktree"])
def test_an_edit_is_found_although_an_index_flag_hides_it_from_git(repository, flag):
    git(repository, "update-index", flag, "web/stack.yaml")
    assert summary() == {}
    Path("web/stack.yaml").write_text(NEW)
    assert summary() == {"web/stack.yaml": ROLLS}


def test_an_ignored_file_is_rejected(repository):
    write_files(repository, {"build/web.yaml": NEW})
    result = cfn_asg("plan", "build/web.yaml", "--against", "HEAD")
    assert (result.code, result.out) == (1, "")
    assert result.error.startswith("build/web.yaml: is ignored by git")
    assert summary() == {}


def test_a_tracked_file_counts_although_a_pattern_ignores_it(repository):
    Path(".gitignore").write_text("*.yaml\n")
    Path("web/stack.yaml").write_text(NEW)
    assert summary() == summary("web/stack.yaml") == {"web/stack.yaml": ROLLS}


def test_git_lfs_pointers(repository):
    commit_files(repository, {"web/stack.yaml": pointer("1"), "a.json": pointer("2"), "b.json": pointer("3")})
    write_files(repository, {"web/stack.yaml": NEW, "a.json": pointer("4"), "b.json": '{"rows": []}'})
    assert summary() == {"web/stack.yaml": "unknown", "a.json": "not-checked-out"}


def test_files_that_a_filter_has_encrypted(repository):
    Path(".gitattributes").write_text("*.yaml filter=crypt\n")
    commit_files(repository, {"web/stack.yaml": "U2FsdGVkX1", "api/stack.yaml": "U2FsdGVkX2"})
    write_files(repository, {"web/stack.yaml": NEW, "api/stack.yaml": "U2FsdGVkX3"})
    assert summary() == {"web/stack.yaml": "unknown", "api/stack.yaml": "not-checked-out"}


def test_a_template_with_an_unusual_suffix(repository):
    write_files(repository, {"web.cfn": OLD, "guide.md": f"Write this:\n\n```\n{OLD}```\n"})
    commit_all(repository)
    write_files(repository, {"web.cfn": NEW, "guide.md": f"Write this:\n\n```\n{NEW}```\n", "web.cfn~": OLD})
    assert summary() == {"web.cfn": ROLLS}
