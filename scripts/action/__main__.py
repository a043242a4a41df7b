"""The script of `action.yml`. It is no part of the package, which never uses the network."""

import os
from http import HTTPStatus
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError

import action_inputs as inputs
from pull_request import PullRequest
from rate_limits import RateLimitError
from review import Review, review

from cfnlint_asg.cli.process import allow_deep_templates, finish
from cfnlint_asg.inputs import ArgumentError
from cfnlint_asg.render.check.lines import command
from cfnlint_asg.render.output import write

_MAX_KEY_LENGTH = 40


def run() -> int:
    allow_deep_templates()
    event, wants_comment, key = inputs.event(), inputs.flag("comment"), inputs.text("comment_key") or ""
    if len(key.encode()) > _MAX_KEY_LENGTH:
        raise ArgumentError("comment-key", f"is longer than {_MAX_KEY_LENGTH} bytes")
    result = review(event)
    with open(os.environ["GITHUB_STEP_SUMMARY"], "a", encoding="utf-8") as summary:
        summary.write(f"{result.job_summary}\n")
    for line in result.leading_annotations:
        write(line)
    try:
        if wants_comment and "pull_request" in event:
            _comment(event["pull_request"], key, result)
    finally:
        for line in result.other_annotations:
            write(line)
    return int(result.fails)


def _comment(pull_request: dict[str, Any], key: str, result: Review) -> None:
    """The check stands or falls by the templates, whether or not GitHub takes the comment."""
    try:
        target = PullRequest(pull_request["number"], inputs.text("token") or "", key)
        target.keep_comment(result.comment, may_create=result.deserves_comment)
    except (RateLimitError, OSError, HTTPException, ValueError) as error:
        is_forbidden = isinstance(error, HTTPError) and error.code == HTTPStatus.FORBIDDEN
        advice = ": the token may not write, as in a fork or without pull-requests: write" * is_forbidden
        message = f"The comment was not written; {_cause(error)}{advice}. The plan is in the job's summary."
        write(command("notice" if is_forbidden else "warning", message, title="cfn-asg"))


def _cause(error: Exception) -> str:
    if isinstance(error, RateLimitError):
        return "the token has reached GitHub's rate limit, so run the job again later"
    if isinstance(error, HTTPError):
        return f"GitHub answered {error.code}"
    return f"no answer from GitHub ({type(error).__name__})"


if __name__ == "__main__":
    finish("cfn-asg", run)
