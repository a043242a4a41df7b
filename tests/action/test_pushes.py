"""For a push event, the action compares with the commit that the branch pointed to before the push."""

import base64

import pytest

from tests.action.constants import RENAMED, TOKEN
from tests.support.git import commit_files, git

FORCE_PUSH_OF_MISSING_COMMIT = {"before": "2" * 40, "forced": True}


@pytest.mark.parametrize("is_named", [False, True])
def test_a_force_push_to_an_ancestor_is_compared_with_the_replaced_commit(action, checkout, is_named):
    before = commit_files(checkout, RENAMED)
    git(checkout, "reset", "--quiet", "--hard", "HEAD~")
    result = action(
        {}, {"before": before, "forced": True}, fail_on="replace-group", against=before * is_named
    )
    assert (result.code, "1 group is replaced" in result.summary) == (1, True)


@pytest.mark.parametrize("is_shallow", [False, True])
def test_a_commit_that_the_checkout_lacks_is_fetched(action, checkout, tmp_path, is_shallow):
    origin = checkout.rename(tmp_path / "origin")
    before = commit_files(origin, RENAMED)
    git(origin, "reset", "--quiet", "--hard", "HEAD~")
    git(tmp_path, "clone", "--quiet", *["--depth=1"] * is_shallow, origin.as_uri(), checkout.name)
    assert "1 group is replaced" in action({}, {"before": before, "forced": True}).summary
    assert (checkout / ".git/shallow").exists() == is_shallow


def test_a_commit_that_cannot_be_fetched_counts_as_unknown(action):
    result = action({}, FORCE_PUSH_OF_MISSING_COMMIT)
    assert (result.code, "could not be fetched" in result.summary, "is affected" in result.summary) == (
        0,
        True,
        False,
    )
    assert "::warning title=Not examined::" in result.log
    assert action({}, FORCE_PUSH_OF_MISSING_COMMIT, fail_on="unknown").code == 1
    assert action({}, FORCE_PUSH_OF_MISSING_COMMIT, paths="infar").code == 1


def test_an_ordinary_push_fails_without_the_commit_before_it(action):
    result = action({}, {"before": "2" * 40})
    assert (result.code, "fetch-depth: 0" in result.log) == (1, True)


@pytest.mark.parametrize("is_github", [True, False])
def test_the_fetch_sends_the_token_once_and_only_to_github(action, github, checkout, monkeypatch, is_github):
    monkeypatch.setenv("no_proxy", "localhost")
    server = github.url if is_github else github.url.replace("127.0.0.1", "localhost")
    git(checkout, "remote", "add", "origin", f"{server}/team/infra")
    git(checkout, "config", f"http.{github.url}/.extraheader", "AUTHORIZATION: basic stored-by-the-checkout")
    action({}, FORCE_PUSH_OF_MISSING_COMMIT)
    secret = base64.b64encode(f"x-access-token:{TOKEN}".encode()).decode()
    assert github.git_credentials == [[f"Basic {secret}"] if is_github else None]
    assert secret not in (checkout / ".git/config").read_text()
