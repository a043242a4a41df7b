"""The entry point of the GitHub action, which `action.yml` runs.

It checks and plans the templates, and writes the job summary, the annotations and the pull request comment.
The action is outside the `cfnlint_asg` package so that the package itself never uses the network.
"""

import os
from http import HTTPStatus
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError

import action_inputs as inputs
from check_and_plan import ActionResult, check_and_plan
from pull_request_comment import PullRequestComment
from rate_limits import RateLimitError

from cfnlint_asg.cli.exceptions_to_exit_codes import allow_deep_templates, run_and_exit
from cfnlint_asg.inputs import ArgumentError
from cfnlint_asg.render.check.one_line_formats import workflow_command
from cfnlint_asg.render.stdout_and_escaping import write

_MAX_KEY_LENGTH = 40
_NO_PERMISSION = (
    "The token cannot write to this pull request. That happens in a pull request from a fork, "
    "or if the workflow lacks the permission pull-requests: write."
)


def run() -> int:
    allow_deep_templates()
    event, wants_comment, key = inputs.event(), inputs.flag("comment"), inputs.text("comment_key") or ""
    if len(key.encode()) > _MAX_KEY_LENGTH:
        raise ArgumentError("comment-key", f"is longer than {_MAX_KEY_LENGTH} bytes")
    result = check_and_plan(event)
    with open(os.environ["GITHUB_STEP_SUMMARY"], "a", encoding="utf-8") as summary:
        summary.write(f"{result.job_summary}\n")
    for line in result.leading_annotations:
        write(line)
    try:
        if wants_comment and "pull_request" in event:
            _post_comment(event["pull_request"], key, result)
    finally:
        for line in result.other_annotations:
            write(line)
    return int(result.fails)


def _post_comment(pull_request: dict[str, Any], key: str, result: ActionResult) -> None:
    """Post or update the pull request comment. A failure is logged, and never fails the check."""
    try:
        comment = PullRequestComment(pull_request["number"], inputs.text("token") or "", key)
        comment.create_or_update(result.comment, may_create=result.should_create_comment)
    except (RateLimitError, OSError, HTTPException, ValueError) as error:
        is_forbidden = isinstance(error, HTTPError) and error.code == HTTPStatus.FORBIDDEN
        sentences = [f"The comment was not written: {_describe_failure(error)}."]
        if is_forbidden:
            sentences.append(_NO_PERMISSION)
        message = " ".join([*sentences, "The plan is in the job summary."])
        write(workflow_command("notice" if is_forbidden else "warning", message, title="cfn-asg"))


def _describe_failure(error: Exception) -> str:
    """Describe why the request to GitHub failed."""
    if isinstance(error, RateLimitError):
        return "the token has reached GitHub's rate limit, so run the job again later"
    if isinstance(error, HTTPError):
        return f"GitHub responded with status {error.code}"
    return f"there was no valid response from GitHub ({type(error).__name__})"


if __name__ == "__main__":
    run_and_exit("cfn-asg", run)
