"""Simulates a rolling update or an instance refresh, batch by batch.

Every number that a plan or a rule reports about a rollout comes from this simulation.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class InServiceInstanceCounts(NamedTuple):
    """The number of old and new instances that are in service at one moment of a rollout."""

    old: int
    new: int


class RolloutCapacityLimits(NamedTuple):
    """The constraints on a rollout, in whole instances."""

    minimum: int
    """The fewest instances that must stay in service."""
    maximum: int
    """The most instances that may run at once. This is greater than `minimum`."""
    max_batch: int
    checkpoints: Sequence[int]
    """The total number of replaced instances at each checkpoint. The rollout ends at the last checkpoint."""
    prefers_launching: bool = False
    """Whether to launch first even if terminating first would keep enough instances in service."""


class RolloutBatch(NamedTuple):
    """One or more consecutive batches of a rollout that have the same size and the same order of steps."""

    start: InServiceInstanceCounts
    size: int
    launched_first: int
    """How many new instances are launched before the old instances are terminated."""
    repeats: int
    """The number of identical batches. Counting them keeps the simulation of a large group fast."""

    def steps(self, repeat: int = 0) -> Iterator[InServiceInstanceCounts]:
        """Yield the counts after the first launches, after the terminations, and after the other launches."""
        old, new = self.start.old - repeat * self.size, self.start.new + repeat * self.size
        yield InServiceInstanceCounts(old, new + self.launched_first)
        yield InServiceInstanceCounts(old - self.size, new + self.launched_first)
        yield InServiceInstanceCounts(old - self.size, new + self.size)


class SimulatedRollout(NamedTuple):
    """The simulated replacement of a group's `running` instances."""

    running: int
    batches: tuple[RolloutBatch, ...]

    @property
    def batch_size(self) -> int:
        """Return the size of the largest batch."""
        return max((batch.size for batch in self.batches), default=0)

    @property
    def batch_count(self) -> int:
        return sum(batch.repeats for batch in self.batches)

    @property
    def lowest(self) -> int:
        """Return the smallest number of instances in service at any time."""
        return min(self._totals())

    @property
    def peak(self) -> int:
        return max(self._totals())

    def _totals(self) -> list[int]:
        return [self.running, *(sum(step) for batch in self.batches for step in batch.steps())]


def simulate(running: int, limits: RolloutCapacityLimits) -> SimulatedRollout:
    total = max(running, limits.minimum)  # a group below the minimum is raised to it
    batches, replaced = [], 0
    for checkpoint in limits.checkpoints:
        while remaining := checkpoint - replaced:
            size = min(limits.max_batch, limits.maximum - limits.minimum, remaining)
            if limits.prefers_launching:
                launched_first = min(size, limits.maximum - total)
            else:
                launched_first = max(0, limits.minimum + size - total)
            start = InServiceInstanceCounts(running - replaced, total - running + replaced)
            batches.append(RolloutBatch(start, size, launched_first, repeats=remaining // size))
            replaced += remaining - remaining % size
    return SimulatedRollout(running, tuple(batches))


def rolling_rollout(running: int, max_size: int, keep: int, max_batch: int) -> SimulatedRollout | None:
    """Simulate a rolling update, or return None if its settings are invalid.

    AWS does not document the algorithm. This simulation matches the updates that the Guardian's engineers
    logged: https://github.com/guardian/testing-asg-rolling-update
    """
    if running and (max_batch < 1 or not 0 <= keep < max_size):
        return None
    return simulate(running, RolloutCapacityLimits(keep, max_size, max_batch, [running]))


def refresh_rollouts(
    running: int,
    min_percent: int,
    max_percent: int,
    checkpoint_percentages: Sequence[int],
    launches_first_if_tight: bool,
) -> list[SimulatedRollout]:
    """Simulate each way in which an instance refresh may proceed.

    AWS rounds the minimum and the checkpoints up. It does not say how it rounds the maximum. It also does not
    say whether it launches or terminates first when both orders would stay within the percentages.
    """
    minimum = instances_at(min_percent, running)
    checkpoints = [instances_at(percent, running) for percent in checkpoint_percentages or [100]]
    rollouts = []
    for maximum in (running * max_percent // 100, instances_at(max_percent, running)):
        bounds = (minimum, maximum)
        if running and minimum == maximum:  # one bound must be exceeded by one instance
            bounds = (minimum, maximum + 1) if launches_first_if_tight else (minimum - 1, maximum)
        for prefers_launching in (True, False):
            rollouts.append(
                simulate(running, RolloutCapacityLimits(*bounds, running, checkpoints, prefers_launching))
            )
    return list(dict.fromkeys(rollouts))


def instances_at(percent: int, running: int) -> int:
    """Return this percentage of the running instances, rounded up."""
    return -(-running * percent // 100)
