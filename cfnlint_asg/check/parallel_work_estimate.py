"""Estimates how long files take to check, to decide how many processes to use and how to divide the files.

A cost is measured in characters of template text. A million take about a second to check.
"""

import os

from cfnlint_asg.inputs.template_detection import SERVICE_PREFIX

MIN_COST_PER_PROCESS = 250_000
"""A forked process with less work than this saves too little time to be worth starting."""

_FIXED_COST_OF_RULES = 5_000
_PARSE_ONLY_DIVISOR = 5
_BATCHES_PER_PROCESS = 128
_MAX_PROCESSES = 61  # the limit of ProcessPoolExecutor on Windows


class ParallelWorkEstimate:
    """The estimated cost of checking each file of a run."""

    def __init__(self, texts: list[str], jobs: int | None) -> None:
        self._costs, self._jobs = list(map(_estimate_cost, texts)), jobs

    def process_count(self, startup_factor: int = 1) -> int:
        """Return how many processes are worth starting. Fewer than two means that a pool would not help.

        `startup_factor` says how many times more work a process needs than a forked one to be worthwhile.
        """
        worthwhile = sum(self._costs) // (MIN_COST_PER_PROCESS * startup_factor)
        return min(worthwhile, len(self._costs), self._jobs or _available_cpus(), _MAX_PROCESSES)

    def batches(self, processes: int) -> list[range]:
        """Divide the file indexes into consecutive ranges, and return them in the order to start them.

        Batches with a large file come first, so that no process is still busy with one when the others have
        finished. The rest stay in file order, so that the progress display advances steadily.
        """
        target = sum(self._costs) / (processes * _BATCHES_PER_PROCESS)
        costs: dict[range, int] = {}
        start = cost = 0
        for end, file_cost in enumerate(self._costs, 1):
            cost += file_cost
            if cost >= target or end == len(self._costs):
                costs[range(start, end)] = cost
                start, cost = end, 0
        return sorted(costs, key=lambda batch: -costs[batch] if costs[batch] > 3 * target else 0)


def _estimate_cost(text: str) -> int:
    """A template without Auto Scaling resources is only parsed, which takes much less time."""
    return len(text) + _FIXED_COST_OF_RULES if SERVICE_PREFIX in text else len(text) // _PARSE_ONLY_DIVISOR


def _available_cpus() -> int:
    """Return the number of CPUs that this process may run on."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
