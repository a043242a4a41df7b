"""Simulates a rolling update or an instance refresh, batch by batch.

Every number that a plan or a rule gives about a rollout is read off the result.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class InService(NamedTuple):
    """The instances in service at one moment of a rollout."""

    old: int
    new: int


class Limits(NamedTuple):
    """What paces a rollout, in whole instances."""

    minimum: int
    """The fewest that must stay in service."""
    maximum: int
    """The most that may run at once. It is above the minimum."""
    max_batch: int
    checkpoints: Sequence[int]
    """How many instances have been replaced at each stop. The rollout ends at the last one."""
    prefers_launching: bool = False
    """Whether to launch first even where terminating first would keep the minimum."""


class Batch(NamedTuple):
    start: InService
    size: int
    launched_first: int
    repeats: int
    """How many batches in a row go this way, so that a large group takes no longer to simulate."""

    def steps(self, repeat: int = 0) -> Iterator[InService]:
        """After the first launches, after the terminations, and after the remaining launches."""
        old, new = self.start.old - repeat * self.size, self.start.new + repeat * self.size
        yield InService(old, new + self.launched_first)
        yield InService(old - self.size, new + self.launched_first)
        yield InService(old - self.size, new + self.size)


class Rollout(NamedTuple):
    running: int
    batches: tuple[Batch, ...]

    @property
    def batch_size(self) -> int:
        """That of the largest batch."""
        return max((batch.size for batch in self.batches), default=0)

    @property
    def batch_count(self) -> int:
        return sum(batch.repeats for batch in self.batches)

    @property
    def lowest(self) -> int:
        """The fewest instances in service at any time."""
        return min(self._totals())

    @property
    def peak(self) -> int:
        return max(self._totals())

    def _totals(self) -> list[int]:
        return [self.running, *(sum(step) for batch in self.batches for step in batch.steps())]


def simulate(running: int, limits: Limits) -> Rollout:
    total = max(running, limits.minimum)  # a group below the minimum is raised to it
    batches, replaced = [], 0
    for checkpoint in limits.checkpoints:
        while remaining := checkpoint - replaced:
            size = min(limits.max_batch, limits.maximum - limits.minimum, remaining)
            if limits.prefers_launching:
                launched_first = min(size, limits.maximum - total)
            else:
                launched_first = max(0, limits.minimum + size - total)
            start = InService(running - replaced, total - running + replaced)
            batches.append(Batch(start, size, launched_first, repeats=remaining // size))
            replaced += remaining - remaining % size
    return Rollout(running, tuple(batches))


def rolling_rollout(running: int, max_size: int, keep: int, max_batch: int) -> Rollout | None:
    """Fitted to the updates that the Guardian's engineers logged; AWS does not document it.

    https://github.com/guardian/testing-asg-rolling-update
    """
    if running and (max_batch < 1 or not 0 <= keep < max_size):
        return None
    return simulate(running, Limits(keep, max_size, max_batch, [running]))


def refresh_rollouts(
    running: int,
    min_percent: int,
    max_percent: int,
    checkpoint_percentages: Sequence[int],
    launches_first_if_tight: bool,
) -> list[Rollout]:
    """Each way in which a refresh may go.

    AWS rounds the minimum and the checkpoints up. It does not say how it rounds the maximum, nor whether a
    batch that fits on either side of the desired capacity is launched or terminated first.
    """
    minimum = instances_at(min_percent, running)
    checkpoints = [instances_at(percent, running) for percent in checkpoint_percentages or [100]]
    rollouts = []
    for maximum in (running * max_percent // 100, instances_at(max_percent, running)):
        bounds = (minimum, maximum)
        if running and minimum == maximum:  # one of the two has to give way by an instance
            bounds = (minimum, maximum + 1) if launches_first_if_tight else (minimum - 1, maximum)
        for prefers_launching in (True, False):
            rollouts.append(simulate(running, Limits(*bounds, running, checkpoints, prefers_launching)))
    return list(dict.fromkeys(rollouts))


def instances_at(percent: int, running: int) -> int:
    """The fewest whole instances that make up this percentage of the group."""
    return -(-running * percent // 100)
