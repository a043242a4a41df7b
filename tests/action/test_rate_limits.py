"""The comment, when GitHub answers with a rate limit."""

import pytest

from tests.action.runner import NOW, PERSON, RENAMED, ROLLS

SECONDARY = (403, "You have exceeded a secondary rate limit.", {})
BRIEF = (403, "", {"Retry-After": "5"})


def used_up(status, seconds):
    return status, "", {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": str(NOW + seconds)}


@pytest.mark.parametrize(
    ("limits", "seconds"),
    [
        ({"POST": [BRIEF, (429, "", {"retry-after": "7"})]}, [5, 7]),
        ({"GET": [used_up(403, 30)], "POST": [used_up(429, -30)]}, [31, 1]),
        ({"POST": [SECONDARY, (429, "", {})]}, [60, 120]),
        ({"POST": [(403, "", {"Retry-After": "soon"})]}, [60]),
    ],
)
def test_the_comment_is_written_after_the_wait(action, github, waits, limits, seconds):
    github.limits = {method: list(answers) for method, answers in limits.items()}
    result = action(ROLLS)
    assert (result.code, len(github.comments), waits, "not written" in result.log) == (0, 1, seconds, False)


@pytest.mark.parametrize(
    ("answer", "seconds"), [(used_up(403, 3600), []), (SECONDARY, [60, 120]), (BRIEF, [5, 5, 5])]
)
def test_a_limit_that_lasts_is_no_missing_permission(action, github, waits, answer, seconds):
    github.limits = {"POST": [answer] * 10}
    result = action(ROLLS)
    assert (result.code, github.comments, waits) == (0, [], seconds)
    (message,) = [line for line in result.log.splitlines() if "not written" in line]
    assert (message.split()[0], "rate limit" in message, "may not write" in message) == (
        "::warning",
        True,
        False,
    )


def test_a_retry_finds_the_comment_that_has_arrived_meanwhile(action, github):
    github.limits, github.limited_posts_arrive = {"POST": [BRIEF]}, True
    action(ROLLS)
    assert len(github.comments) == 1


def test_a_limit_while_asking_for_the_tokens_user_makes_no_second_comment(action, github, waits):
    github.user = PERSON
    action(ROLLS)
    github.limits = {"/user": [BRIEF], "PATCH": [BRIEF]}
    action(RENAMED)
    assert (["is replaced" in comment["body"] for comment in github.comments], waits) == ([True], [5, 5])
