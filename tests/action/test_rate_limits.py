"""The action waits and retries when GitHub responds to a comment request with a rate limit."""

import pytest

from tests.action.constants import IMAGE_CHANGE, NOW, PERSON, RENAMED

SECONDARY_LIMIT = (403, "You have exceeded a secondary rate limit.", {})
SHORT_LIMIT = (403, "", {"Retry-After": "5"})


def exhausted_limit(status, seconds):
    return status, "", {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": str(NOW + seconds)}


@pytest.mark.parametrize(
    ("limits", "seconds"),
    [
        ({"POST": [SHORT_LIMIT, (429, "", {"retry-after": "7"})]}, [5, 7]),
        ({"GET": [exhausted_limit(403, 30)], "POST": [exhausted_limit(429, -30)]}, [31, 1]),
        ({"POST": [SECONDARY_LIMIT, (429, "", {})]}, [60, 120]),
        ({"POST": [(403, "", {"Retry-After": "soon"})]}, [60]),
    ],
)
def test_the_comment_is_written_after_the_wait(action, github, waits, limits, seconds):
    github.limits = {method: list(answers) for method, answers in limits.items()}
    result = action(IMAGE_CHANGE)
    assert (result.code, len(github.comments), waits, "not written" in result.log) == (0, 1, seconds, False)


@pytest.mark.parametrize(
    ("answer", "seconds"),
    [(exhausted_limit(403, 3600), []), (SECONDARY_LIMIT, [60, 120]), (SHORT_LIMIT, [5, 5, 5])],
)
def test_a_lasting_rate_limit_is_not_reported_as_a_missing_permission(action, github, waits, answer, seconds):
    github.limits = {"POST": [answer] * 10}
    result = action(IMAGE_CHANGE)
    assert (result.code, github.comments, waits) == (0, [], seconds)
    (message,) = [line for line in result.log.splitlines() if "not written" in line]
    assert (message.split()[0], "rate limit" in message, "cannot write" in message) == (
        "::warning",
        True,
        False,
    )


def test_a_retry_finds_a_comment_that_was_saved_despite_the_rate_limit(action, github):
    github.limits, github.saves_rate_limited_posts = {"POST": [SHORT_LIMIT]}, True
    action(IMAGE_CHANGE)
    assert len(github.comments) == 1


def test_a_rate_limit_on_the_user_lookup_creates_no_second_comment(action, github, waits):
    github.user = PERSON
    action(IMAGE_CHANGE)
    github.limits = {"/user": [SHORT_LIMIT], "PATCH": [SHORT_LIMIT]}
    action(RENAMED)
    assert (["is replaced" in comment["body"] for comment in github.comments], waits) == ([True], [5, 5])
