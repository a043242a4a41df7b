"""Tests the simulation of rolling updates and instance refreshes."""

import math
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cfnlint_asg.model.update_policies.rollout_simulator import refresh_rollouts, rolling_rollout

# What CloudFormation did with MaxSize 9, MinInstancesInService 3 and MaxBatchSize 9, as logged in 2024 by the
# Guardian's engineers: https://github.com/guardian/testing-asg-rolling-update, in observations/.
# Each entry has the number of running instances, and then the batch size, the lowest capacity and the peak.
LOGGED = {
    "healthy-to-healthy-partially-scaled": (6, (6, 3, 9)),
    "healthy-to-healthy-fully-scaled": (9, (6, 3, 9)),
    "healthy-scale-out-mid-deploy": (3, (3, 3, 6)),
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


def numbers(rollout):
    return rollout.batch_size, rollout.lowest, rollout.peak


def sizes(rollout):
    return [batch.size for batch in rollout.batches for _ in range(batch.repeats)]


@pytest.mark.parametrize(("running", "logged"), LOGGED.values(), ids=LOGGED)
def test_reproduces_the_logged_updates(running, logged):
    assert numbers(rolling_rollout(running, max_size=9, keep=3, max_batch=9)) == logged


@pytest.mark.parametrize(("keep", "max_batch"), [(4, 1), (5, 1), (-1, 1), (2, 0)])
def test_no_rollout_for_invalid_settings(keep, max_batch):
    assert rolling_rollout(running=2, max_size=4, keep=keep, max_batch=max_batch) is None


def test_an_empty_group_has_no_batches():
    assert rolling_rollout(running=0, max_size=0, keep=0, max_batch=1).batch_count == 0


@given(valid_updates())
def test_stays_within_every_limit(update):
    rollout = rolling_rollout(**update)
    assert 1 <= rollout.batch_size <= update["max_batch"]
    assert min(update["keep"], rollout.running) <= rollout.lowest <= rollout.running
    assert rollout.running <= rollout.peak <= update["max_size"]


@given(valid_updates())
def test_uses_the_fewest_batches_that_cover_the_group(update):
    rollout = rolling_rollout(**update)
    assert (
        (rollout.batch_count - 1) * rollout.batch_size
        < rollout.running
        <= rollout.batch_count * rollout.batch_size
    )


@given(valid_updates())
def test_launches_first_only_to_keep_the_minimum_in_service(update):
    rollout = rolling_rollout(**update)
    assert (rollout.peak > rollout.running) == (rollout.running - rollout.batch_size < update["keep"])


@given(valid_updates())
def test_empties_only_without_a_minimum_and_in_one_batch(update):
    is_emptied = rolling_rollout(**update).lowest == 0
    assert is_emptied == (update["keep"] == 0 and update["max_batch"] >= update["running"])


@given(valid_updates())
def test_a_smaller_batch_or_higher_minimum_never_lowers_the_capacity_further(update):
    lowest = rolling_rollout(**update).lowest
    smaller_batch = {**update, "max_batch": max(1, update["max_batch"] - 1)}
    higher_minimum = {**update, "keep": min(update["keep"] + 1, update["max_size"] - 1)}
    assert rolling_rollout(**smaller_batch).lowest >= lowest
    assert rolling_rollout(**higher_minimum).lowest >= lowest


# https://docs.aws.amazon.com/autoscaling/ec2/userguide/asg-adding-checkpoints-instance-refresh.html
@pytest.mark.parametrize(
    ("running", "least", "checkpoints", "expected"),
    [
        (10, 80, [20, 50], [2, 2, 1]),
        (10, 80, [20, 50, 100], [2, 2, 1, 2, 2, 1]),
        (2, 50, [10, 40, 100], [1, 1]),  # the first instance passes two checkpoints
    ],
)
def test_reproduces_the_examples_of_aws(running, least, checkpoints, expected):
    (rollout,) = refresh_rollouts(running, least, 100, checkpoints, launches_first_if_tight=True)
    assert sizes(rollout) == expected


@pytest.mark.parametrize(
    ("running", "least", "most", "checkpoints", "launches_first", "expected"),
    [
        (8, 0, 100, [25, 50, 75, 100], True, {(2, 6, 8)}),
        (8, 0, 100, [10, 100], True, {(7, 1, 8)}),
        (8, 0, 100, [], True, {(8, 0, 8)}),
        (3, 50, 100, [], True, {(1, 2, 3)}),
        (1, 90, 100, [], True, {(1, 1, 2)}),
        (1, 90, 100, [], False, {(1, 0, 1)}),
        (5, 90, 100, [], True, {(1, 5, 6)}),
        (4, 100, 100, [], True, {(1, 4, 5)}),
        (4, 100, 200, [], True, {(4, 4, 8)}),
        (10, 90, 110, [], True, {(2, 9, 11)}),
        (45, 100, 110, [], True, {(4, 45, 49), (5, 45, 50)}),
        (8, 50, 150, [25, 50, 75, 100], True, {(2, 6, 8), (2, 8, 10)}),
        (5, 90, 100, [], False, {(1, 4, 5)}),
        (200, 50, 100, [], True, {(100, 100, 200)}),
        (0, 90, 110, [50, 100], False, {(0, 0, 0)}),
    ],
)
def test_the_numbers_of_a_refresh(running, least, most, checkpoints, launches_first, expected):
    assert set(map(numbers, refresh_rollouts(running, least, most, checkpoints, launches_first))) == expected


@given(
    st.integers(1, 200),
    st.integers(0, 100),
    st.integers(100, 200),
    st.sets(st.integers(1, 100), max_size=5).map(sorted),
    st.booleans(),
)
def test_a_refresh_keeps_its_bounds_at_every_step(running, least, most, checkpoints, launches_first):
    for rollout in refresh_rollouts(running, least, most, checkpoints, launches_first):
        steps = [step for batch in rollout.batches for at in range(batch.repeats) for step in batch.steps(at)]
        totals = [running, *map(sum, steps)]
        assert (rollout.lowest, rollout.peak) == (min(totals), max(totals))
        assert rollout.lowest * 100 >= running * least or (
            not launches_first and rollout.lowest == running - 1
        )
        assert (rollout.peak - 1) * 100 < running * most or rollout.peak == running + 1
        stops = [math.ceil(running * percent / 100) for percent in checkpoints or [100]]
        assert set(stops) <= set(accumulate(sizes(rollout)))
        assert steps[-1] == (running - stops[-1], stops[-1])
        assert 1 <= rollout.batch_size <= running


def test_a_huge_group_is_simulated_in_a_few_steps():
    rollout = rolling_rollout(running=10**12, max_size=10**12, keep=0, max_batch=7)
    assert (len(rollout.batches), rollout.batch_count) == (2, 10**12 // 7 + 1)
