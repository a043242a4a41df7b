"""Finds the base version that the action's plan compares with, from the `against` input or the event."""

import base64
import os
import re
import subprocess
from contextlib import ExitStack, suppress
from typing import Any, NamedTuple

import action_inputs as inputs

from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.git_command_runner import GitRepository

_FETCH_TIMEOUT_SECONDS = 120
_FETCH_DEPTH_ADVICE = "set fetch-depth: 0 for actions/checkout"


class BaseVersion(NamedTuple):
    """The old version of the templates, which the plan compares the checkout with."""

    name: str
    """A git revision, a file or a folder."""
    takes_merge_base: bool
    is_unavailable: bool = False
    """True if a force push replaced this commit and the commit could not be fetched."""


def find_base(event: dict[str, Any], paths: list[str]) -> BaseVersion | None:
    """Return the base version, or None if the event has none, as with a schedule or a branch's first push."""
    against, pull_request = inputs.text("against"), event.get("pull_request")
    before = "" if pull_request else event.get("before") or ""
    with ExitStack() as processes:
        repository = GitRepository.around(os.curdir, processes, is_current=True)
        if before.strip("0") and against in (None, before):
            return _commit_before_push(repository, before, bool(event.get("forced")))
        if against:
            return BaseVersion(against, not is_on_disk(against, paths))
        if pull_request:
            if repository and _lacks_pull_request_commits(repository, pull_request):
                cause = (
                    "does not contain the pull request's commits; run the workflow on the pull_request event"
                )
                raise InputError("the checkout", cause)
            # Prefer the branch: the event's base commit can be older than the one in GitHub's test merge.
            return _first_with_merge_base(
                repository, f"origin/{pull_request['base']['ref']}", pull_request["base"]["sha"]
            )
        queue_base = event.get("merge_group", {}).get("base_sha")
        return _first_with_merge_base(repository, queue_base) if queue_base else None


def is_on_disk(against: str, paths: list[str]) -> bool:
    """Return whether `against` is the path of a file or folder, as opposed to a git revision.

    A branch can have the same name as the folder that is being planned. The name then means the branch.
    """
    is_other_folder = len(paths) == 1 and os.path.realpath(against) != os.path.realpath(paths[0])
    return os.path.isfile(against) or (is_other_folder and os.path.isdir(against) and os.path.isdir(paths[0]))


def _lacks_pull_request_commits(repository: GitRepository, pull_request: dict[str, Any]) -> bool:
    """Return whether the checkout is missing the pull request's commits, so that a plan would see no change.

    A shallow clone may not contain the head commit at all. The name of the event then decides.
    """
    head = repository.commit_of(pull_request.get("head", {}).get("sha", ""))
    if head is None:
        return os.environ.get("GITHUB_EVENT_NAME") == "pull_request_target"
    return repository.merge_base(head) != head


def _first_with_merge_base(repository: GitRepository | None, *revisions: str) -> BaseVersion:
    """Return the first of the revisions that has a merge base with the checkout."""
    for revision in revisions:
        if repository and (commit := repository.commit_of(revision)) and repository.merge_base(commit):
            return BaseVersion(revision, takes_merge_base=True)
    raise InputError("the checkout", f"has no merge base with {revisions[0]}; {_FETCH_DEPTH_ADVICE}")


def _commit_before_push(repository: GitRepository | None, commit: str, is_forced: bool) -> BaseVersion:
    """Return the commit that the branch pointed to before a push, and fetch the commit if necessary.

    The plan uses the commit itself, because a merge base would hide the changes that a force push removed.
    """
    if repository and not repository.commit_of(commit):
        _fetch(repository, commit)
    is_present = bool(repository and repository.commit_of(commit))
    if not (is_present or is_forced):
        raise InputError(
            "the checkout", f"does not contain {commit}, the commit before the push; {_FETCH_DEPTH_ADVICE}"
        )
    return BaseVersion(commit, takes_merge_base=False, is_unavailable=not is_present)


def _fetch(repository: GitRepository, commit: str) -> None:
    """Fetch a commit by its hash. Even a full clone lacks a commit that a force push has replaced."""
    if not re.fullmatch("[0-9a-f]{40,64}", commit):
        return
    depth = ["--depth=1"] if repository.is_shallow() else []  # Later steps may need the full clone.
    options = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", *depth]
    with suppress(subprocess.TimeoutExpired):  # The caller reports that the commit is still missing.
        subprocess.run(
            ["git", "fetch", *options, "origin", commit],
            cwd=repository.root,
            env={**os.environ, "GIT_TERMINAL_PROMPT": "0", **_credentials()},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_FETCH_TIMEOUT_SECONDS,
        )


def _credentials() -> dict[str, str]:
    """Return environment variables that make git send the token to GitHub and to no other server.

    Using the environment keeps the token out of files and command lines.
    """
    server, token = os.environ.get("GITHUB_SERVER_URL"), inputs.text("token")
    if not (server and token):
        return {}
    secret = base64.b64encode(f"x-access-token:{token}".encode()).decode()
    first = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
    variables = {"GIT_CONFIG_COUNT": str(first + 2)}
    # The empty value clears the header that actions/checkout may have stored, so git sends only one.
    for number, header in enumerate(("", f"Authorization: Basic {secret}"), first):
        variables[f"GIT_CONFIG_KEY_{number}"] = f"http.{server.rstrip('/')}/.extraheader"
        variables[f"GIT_CONFIG_VALUE_{number}"] = header
    return variables
