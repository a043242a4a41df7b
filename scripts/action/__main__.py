"""The script of `action.yml`. It is no part of the package, which never uses the network."""

import os
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError

import action_inputs as inputs
from pull_request import PullRequest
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
    for line in result.annotations:
        write(line)
    with open(os.environ["GITHUB_STEP_SUMMARY"], "a", encoding="utf-8") as summary:
        summary.write(f"{result.job_summary}\n")
    if wants_comment and "pull_request" in event:
        _comment(event["pull_request"], key, result)
    return int(result.fails)


def _comment(pull_request: dict[str, Any], key: str, result: Review) -> None:
    """The check stands or falls by the templates, whether or not GitHub takes the comment."""
    try:
        target = PullRequest(pull_request["number"], inputs.text("token") or "", key)
        target.keep_comment(result.comment, may_create=result.deserves_comment)
    except (OSError, HTTPException, ValueError) as error:
        status = error.code if isinstance(error, HTTPError) else None
        cause = f"GitHub answered {status}" if status else f"no answer from GitHub ({type(error).__name__})"
        if status == 403:
            cause += ": the token may not write, as in a fork or without pull-requests: write"
        message = f"The comment was not written; {cause}. The plan is in the job's summary."
        write(command("notice" if status == 403 else "warning", message, title="cfn-asg"))


if __name__ == "__main__":
    finish("cfn-asg", run)
