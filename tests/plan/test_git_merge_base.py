"""Tests `--merge-base` on a branch that is behind its base branch."""

import pytest

from tests.support.cli import cfn_asg
from tests.support.git import commit_all, commit_files, git
from tests.support.git_plans import NEW, OLD, ROLLS, summary


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    start = commit_files(tmp_path, {"ours.yaml": OLD, "theirs.yaml": OLD})
    git(tmp_path, "branch", "base", commit_files(tmp_path, {"theirs.yaml": NEW}))
    git(tmp_path, "reset", "--hard", start)
    commit_files(tmp_path, {"ours.yaml": NEW})
    return tmp_path


def test_merge_base_leaves_out_the_changes_of_the_base_branch():
    assert summary(against="base") == {"ours.yaml": ROLLS, "theirs.yaml": ROLLS}
    assert summary(against="base", merge_base=True) == {"ours.yaml": ROLLS}
    assert cfn_asg("plan", "theirs.yaml", "--against", "base", "--merge-base", "--fail-on", ROLLS).code == 0


@pytest.mark.parametrize("against", [(), ("--against", "theirs.yaml")])
def test_merge_base_needs_a_revision(against):
    result = cfn_asg("plan", "ours.yaml", "--merge-base", *against)
    assert result.error.startswith("--merge-base: needs a git revision")


def test_merge_base_needs_a_common_ancestor(repository):
    git(repository, "checkout", "--orphan", "unrelated")
    commit_all(repository)
    assert "no common ancestor" in cfn_asg("plan", "--against", "base", "--merge-base").error
