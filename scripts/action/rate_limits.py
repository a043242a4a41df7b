"""Detects GitHub's rate limit responses, and retries a request for a limited time.

The waiting times follow https://docs.github.com/en/rest/using-the-rest-api/rate-limits-for-the-rest-api.
"""

import re
import time
from collections.abc import Callable
from http import HTTPStatus
from urllib.error import HTTPError

_MAX_RETRIES = 3
_MAX_TOTAL_WAIT_SECONDS = 180
_DEFAULT_WAIT_SECONDS = 60
_MAX_MESSAGE_BYTES = 10_000
_MESSAGE = re.compile(rb"rate limit|abuse detection", re.IGNORECASE)


class RateLimitError(Exception):
    """GitHub rejected a request because of a rate limit. `seconds` is the wait it asked for, if any."""

    def __init__(self, seconds: float | None) -> None:
        super().__init__("rate limit")
        self.seconds = seconds


def raise_for_rate_limit(error: HTTPError) -> None:
    """Raise `RateLimitError` if the response reports a rate limit.

    The status is not enough to decide, because GitHub also responds with 403 when a permission is missing.
    """
    if error.code not in (HTTPStatus.FORBIDDEN, HTTPStatus.TOO_MANY_REQUESTS):
        return
    retry_after, reset = (
        error.headers.get(name, "").strip() for name in ("retry-after", "x-ratelimit-reset")
    )
    is_used_up = error.headers.get("x-ratelimit-remaining", "").strip() == "0"
    if retry_after.isdecimal():
        raise RateLimitError(int(retry_after)) from error
    if is_used_up and reset.isdecimal():
        raise RateLimitError(max(int(reset) - time.time(), 0) + 1) from error
    is_limit = retry_after or is_used_up or error.code == HTTPStatus.TOO_MANY_REQUESTS
    if is_limit or _MESSAGE.search(error.read(_MAX_MESSAGE_BYTES)):
        raise RateLimitError(None) from error


def retry_rate_limited(attempt: Callable[[], None]) -> None:
    """Call `attempt`, and wait and retry after each `RateLimitError`.

    If the next wait would exceed the total time allowed, the error is raised without waiting.
    """
    waited = 0.0
    for retry in range(_MAX_RETRIES):
        try:
            return attempt()
        except RateLimitError as error:
            seconds = _DEFAULT_WAIT_SECONDS * 2**retry if error.seconds is None else error.seconds
            waited += seconds
            if waited > _MAX_TOTAL_WAIT_SECONDS:
                raise
            time.sleep(seconds)
    return attempt()
