"""Measures the CPU time of a call, and the time and peak memory of a whole process with its workers."""

import gc
import os
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

EXAMPLES = Path(__file__).parents[2] / "examples"
SMALL = EXAMPLES / "web.yaml"

T = TypeVar("T")


class Cost(NamedTuple):
    """The CPU time, peak memory and elapsed time of one process."""

    seconds: float
    megabytes: float
    elapsed_seconds: float


def best(measures: Sequence[Callable[[], T]], repeats: int) -> list[T]:
    """Return the lowest result of each measure. The measures alternate, so machine load affects them all."""
    rounds = ([measure() for measure in measures] for _ in range(repeats))
    return [min(results) for results in zip(*rounds, strict=True)]


def timed(work: Callable[[], object]) -> float:
    """Return the CPU time of a call, in seconds."""
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


def process(program: str, *arguments: object, folder: Path | None = None) -> Callable[[], Cost]:
    """Return a function that runs a program from this Python's environment, and measures its cost.

    The reported peak memory is never below the peak memory of this process.
    """
    line = [os.path.join(sysconfig.get_path("scripts"), program), *map(str, arguments)]

    def measure() -> Cost:
        start = time.perf_counter()
        child = subprocess.Popen(line, stdout=subprocess.DEVNULL, cwd=folder or tempfile.gettempdir())
        _, status, usage = os.wait4(child.pid, 0)
        elapsed = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode % 2 or child.returncode < 0:  # an even exit code only reports findings
            sys.exit(f"{program} failed with exit code {child.returncode}")
        per_megabyte = 1024**2 if sys.platform == "darwin" else 1024
        return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / per_megabyte, elapsed)

    return measure
