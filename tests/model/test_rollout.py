"""The batch arithmetic."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cfnlint_asg.model.policies.rollout import Rollout, refresh_rollouts, rolling_rollout

# What CloudFormation did with MaxSize 9, MinInstancesInService 3 and MaxBatchSize 9, as logged in 2024 by the
# Guardian's engineers: https://github.com/guardian/testing-asg-rolling-update, in observations/.
LOGGED = {
    "healthy-to-healthy-partially-scaled": Rollout(running=6, batch=6, lowest=3, peak=9),
    "healthy-to-healthy-fully-scaled": Rollout(running=9, batch=6, lowest=3, peak=9),
    "healthy-scale-out-mid-deploy": Rollout(running=3, batch=3, lowest=3, peak=6),
}


@st.composite
def valid_updates(draw):
    max_size = draw(st.integers(1, 200))
    return {
        "running": draw(st.integers(1, max_size)),
        "max_size": max_size,
        "keep": draw(st.integers(0, max_size - 1)),
        "max_batch": draw(st.integers(1, 100)),
    }


@pytest.mark.parametrize("logged", LOGGED.values(), ids=LOGGED)
def test_reproduces_the_logged_updates(logged):
    assert rolling_rollout(logged.running, max_size=9, keep=3, max_batch=9) == logged


@pytest.mark.parametrize(("keep", "max_batch"), [(4, 1), (5, 1), (-1, 1), (2, 0)])
def test_no_answer_for_invalid_settings(keep, max_batch):
    assert rolling_rollout(running=2, max_size=4, keep=keep, max_batch=max_batch) is None


def test_an_empty_group_has_no_batches():
    assert rolling_rollout(running=0, max_size=4, keep=2, max_batch=1).batches == 0


@given(valid_updates())
def test_stays_within_every_limit(update):
    rollout = rolling_rollout(**update)
    assert 1 <= rollout.batch <= update["max_batch"]
    assert min(update["keep"], rollout.running) <= rollout.lowest <= rollout.running
    assert rollout.running <= rollout.peak <= update["max_size"]


@given(valid_updates())
def test_batches_just_cover_the_group(update):
    rollout = rolling_rollout(**update)
    assert (rollout.batches - 1) * rollout.batch < rollout.running <= rollout.batches * rollout.batch


@given(valid_updates())
def test_launches_first_only_to_protect_the_floor(update):
    rollout = rolling_rollout(**update)
    assert rollout.launches_first == (rollout.running - rollout.batch < update["keep"])


@given(valid_updates())
def test_empties_only_without_a_floor_and_in_one_batch(update):
    is_emptied = rolling_rollout(**update).lowest == 0
    assert is_emptied == (update["keep"] == 0 and update["max_batch"] >= update["running"])


@given(valid_updates())
def test_gentler_settings_never_deepen_the_dip(update):
    lowest = rolling_rollout(**update).lowest
    smaller_batch = {**update, "max_batch": max(1, update["max_batch"] - 1)}
    higher_floor = {**update, "keep": min(update["keep"] + 1, update["max_size"] - 1)}
    assert rolling_rollout(**smaller_batch).lowest >= lowest
    assert rolling_rollout(**higher_floor).lowest >= lowest


@given(st.integers(1, 200), st.integers(0, 100), st.integers(100, 200), st.booleans())
def test_a_refresh_always_makes_progress(running, least, most, launches_first):
    gentlest, boldest = refresh_rollouts(running, least, most, launches_first)
    assert 1 <= gentlest.batch <= boldest.batch <= running
    for reading in (gentlest, boldest):
        assert 0 <= reading.lowest <= running <= reading.peak
