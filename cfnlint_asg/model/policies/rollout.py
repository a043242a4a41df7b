"""The arithmetic of replacing instances."""

from typing import NamedTuple


class Rollout(NamedTuple):
    running: int
    batch: int
    lowest: int
    """The fewest instances in service at any time."""
    peak: int

    @property
    def batches(self) -> int:
        return -(-self.running // self.batch) if self.batch else 0

    @property
    def launches_first(self) -> bool:
        return self.peak > self.running


def rolling_rollout(running: int, max_size: int, keep: int, max_batch: int) -> Rollout | None:
    """Fitted to the updates that the Guardian's engineers logged; AWS does not document it.

    https://github.com/guardian/testing-asg-rolling-update
    """
    if running == 0:
        return Rollout(0, 0, 0, 0)
    batch = min(max_batch, running, max_size - keep)
    if batch < 1 or keep < 0:
        return None
    # Where a batch would cut into MinInstancesInService, the group is first raised to make room.
    peak = max(running, keep + batch)
    return Rollout(running, batch, min(running, peak - batch), peak)


def refresh_rollouts(
    running: int, min_percent: int, max_percent: int, launches_first_if_tight: bool
) -> tuple[Rollout, Rollout]:
    """The gentlest and the boldest reading of a refresh, since AWS does not say how it rounds."""
    if running == 0:
        return Rollout(0, 0, 0, 0), Rollout(0, 0, 0, 0)

    def reading(lowest: int, peak: int) -> Rollout:
        if peak == lowest:  # no room between the limits: one instance at a time
            lowest, peak = (lowest, peak + 1) if launches_first_if_tight else (lowest - 1, peak)
        return Rollout(running, min(peak - lowest, running), lowest, peak)

    least, most = running * min_percent, running * max_percent
    return reading(-(-least // 100), most // 100), reading(least // 100, -(-most // 100))
