"""What the runner tells the action: the inputs of `action.yml`, and the event."""

import json
import os
import re
from contextlib import ExitStack
from typing import Any

from cfnlint_asg.inputs import ArgumentError, InputError
from cfnlint_asg.inputs.git import Repository


def text(name: str) -> str | None:
    return os.environ.get(f"INPUT_{name.upper()}", "").strip() or None


def lines(name: str) -> list[str]:
    return [line.strip() for line in (text(name) or "").splitlines() if line.strip()]


def words(name: str) -> list[str]:
    return re.findall(r"[^,\s]+", text(name) or "")


def flag(name: str) -> bool:
    value = (text(name) or "false").lower()
    if value not in ("true", "false"):
        raise ArgumentError(name, "must be true or false")
    return value == "true"


def event() -> dict[str, Any]:
    with open(os.environ["GITHUB_EVENT_PATH"], encoding="utf-8") as file:
        payload: dict[str, Any] = json.load(file)
    return payload


def base_revision(payload: dict[str, Any]) -> str | None:
    """None for an event that has no base: a schedule, a branch's first push, or one that has rewritten it."""
    if pull_request := payload.get("pull_request"):
        # The commit in the event can be older than the one that GitHub has merged into.
        candidates = [f"origin/{pull_request['base']['ref']}", pull_request["base"]["sha"]]
    else:
        commit = payload.get("merge_group", {}).get("base_sha") or payload.get("before") or ""
        candidates = [commit] if commit.strip("0") else []
    with ExitStack() as processes:
        repository = Repository.around(os.curdir, processes, is_current=True)
        if repository and pull_request and _lacks_head(repository, pull_request):
            raise InputError("the checkout", "does not hold the pull request's commits; use on: pull_request")
        for revision in candidates:
            if repository and (commit := repository.commit_of(revision)) and repository.merge_base(commit):
                return str(revision)
    if candidates and not payload.get("forced"):
        cause = f"has no merge base with {candidates[0]}; give actions/checkout fetch-depth: 0"
        raise InputError("the checkout", cause)
    return None


def _lacks_head(repository: Repository, pull_request: dict[str, Any]) -> bool:
    """With the base checked out, the plan would see no change. A shallow clone cannot tell by itself."""
    head = repository.commit_of(pull_request.get("head", {}).get("sha", ""))
    if head is None:
        return os.environ.get("GITHUB_EVENT_NAME") == "pull_request_target"
    return repository.merge_base(head) != head
