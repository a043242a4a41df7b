"""Checks the files of a long run in a pool of worker processes.

A forked worker inherits the files that the parent process has read and parsed. A worker that is started in
another way, as on macOS and Windows, reads the files again. The parent sends a worker only file indexes.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing import connection
from typing import Any

from cfnlint_asg.check.file_checker import CheckRequest, FileChecker, FileCheckResult
from cfnlint_asg.check.fingerprint_hash import digest_of
from cfnlint_asg.check.parallel_work_estimate import ParallelWorkEstimate
from cfnlint_asg.deployment.parameter_value_parsing import SuppliedParameterValues
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.text_file_reader import STDIN

_SPAWN_STARTUP_FACTOR = 4
"""A worker that is not forked must import the package and find the files before it can check any."""
_POLL_SECONDS = 0.2

_worker_checker: FileChecker | None = None
"""Set only in a worker process. It stays None if the worker did not find the same files as the parent."""


def check_in_pool(checker: FileChecker, workload: ParallelWorkEstimate) -> Iterator[FileCheckResult]:
    """Yield the report of each file, in order. If no pool can be used, check the files in this process."""
    method = _start_method()
    processes = workload.process_count(1 if method == "fork" else _SPAWN_STARTUP_FACTOR)
    with ExitStack() as cleanup:
        try:
            pool = _start_pool(checker, method, processes, workload, cleanup) if processes > 1 else None
            if pool is None:
                yield from map(checker.check, checker.files)
                return
            executor, futures = pool
            for batch in sorted(futures, key=lambda batch: batch.start):
                reports = _await_result(futures.pop(batch), executor)
                yield from reports or (checker.check(checker.files[index]) for index in batch)
        except BrokenExecutor:
            cause = "ended unexpectedly, possibly for lack of memory; try again with --jobs 1"
            raise InputError("a worker process", cause) from None


def _start_method() -> str:
    """Return the method that the program has set, or else fork on Linux and spawn on other systems."""
    method = multiprocessing.get_start_method(allow_none=True) or (
        "fork" if sys.platform == "linux" else "spawn"
    )
    # A forked process can deadlock on a lock that another thread was holding.
    return "spawn" if method == "fork" and threading.active_count() > 1 else method


def _start_pool(
    checker: FileChecker, method: str, processes: int, workload: ParallelWorkEstimate, cleanup: ExitStack
) -> "tuple[ProcessPoolExecutor, dict[range, Future[list[FileCheckResult] | None]]] | None":
    """Start the workers and submit every batch of files. Return None if no pool can be used."""
    load_checker = (lambda: checker) if method == "fork" else _picklable_loader(checker)
    if load_checker is None or multiprocessing.current_process().daemon:  # a daemon may have no children
        return None
    try:
        executor = ProcessPoolExecutor(
            processes,
            multiprocessing.get_context(method),
            initializer=_initialise_worker,
            initargs=(load_checker, sys.getrecursionlimit(), gc.get_threshold()),
        )
        cleanup.callback(_stop_workers, executor)
        with _interrupts_deferred(method):
            return executor, {
                batch: executor.submit(_check_batch, batch) for batch in workload.batches(processes)
            }
    except BrokenExecutor:
        raise
    except (OSError, ImportError, RuntimeError):  # no semaphores, or a limit on processes or threads
        cleanup.close()
        return None


def _picklable_loader(checker: FileChecker) -> Callable[[], FileChecker | None] | None:
    """Return a function that finds the files again in a worker, or None if one can be read only once."""
    request = checker.request
    if request.read_options.unsaved is not None or any(map(_is_stream, request.paths)):
        return None
    # Merging with empty values replaces the read-only mappings, which cannot be pickled, by dicts.
    named, from_file = (
        request.settings.named | SuppliedParameterValues(),
        request.settings.from_file | SuppliedParameterValues(),
    )
    settings = request.settings._replace(named=named, from_file=from_file)
    return partial(_reload_checker, request._replace(settings=settings), _digest_of_files(checker))


def _is_stream(path: str) -> bool:
    """Return whether the path is standard input, a pipe, or a file descriptor of this process."""
    is_special = os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))
    return path == STDIN or is_special or path.startswith(("/dev/stdin", "/dev/fd/", "/proc/"))


def _digest_of_files(checker: FileChecker) -> str:
    return digest_of(*(digest_of(file.path, file.text) for file in checker.files))


@contextmanager
def _interrupts_deferred(method: str) -> Iterator[None]:
    """Block SIGINT while the workers start, so that Ctrl-C cannot reach a worker before it ignores SIGINT.

    A fork server outlives the pool and would pass the blocked signal on to the program's other processes.
    """
    if sys.platform == "win32" or method == "forkserver":
        yield
        return
    previous = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous)


def _await_result(
    future: "Future[list[FileCheckResult] | None]", executor: Any
) -> list[FileCheckResult] | None:
    """Wait for a batch. The executor itself would wait forever for a worker that died in mid-message."""
    while not wait([future], _POLL_SECONDS).done:
        if connection.wait([worker.sentinel for worker in executor._processes.values()], 0):
            raise BrokenExecutor
    return future.result()


def _stop_workers(executor: Any) -> None:
    """Kill the workers, busy or idle. Before Python 3.14 the executor has no public method for that."""
    workers = list(executor._processes.values())
    for worker in workers:
        worker.kill()
    # Once every writer is closed, the executor's thread stops waiting for the rest of a partial message.
    executor._result_queue._writer.close()
    manager = executor._executor_manager_thread
    executor.shutdown(wait=manager is not None and manager.is_alive())
    for worker in workers:
        worker.join()


# The functions below run in the workers.


def _initialise_worker(
    load_checker: Callable[[], FileChecker | None], recursion_limit: int, gc_threshold: tuple[int, int, int]
) -> None:
    global _worker_checker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C, and kills the workers
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    sys.setrecursionlimit(recursion_limit)
    gc.set_threshold(*gc_threshold)
    _worker_checker = load_checker()
    gc.freeze()  # scanning the inherited objects would copy the memory that is shared with the parent


def _exit_with_parent() -> None:
    """End this worker if the parent is killed. An orphan would keep the parent's output pipes open."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _reload_checker(request: CheckRequest, expected_digest: str) -> FileChecker | None:
    """Find and read the files again. Return None if they have changed since the parent read them."""
    try:
        checker = FileChecker(request)
    except InputError:
        return None
    return checker if _digest_of_files(checker) == expected_digest else None


def _check_batch(batch: range) -> list[FileCheckResult] | None:
    """Return the reports of the files at these indexes, or None if the parent must check them itself."""
    checker = _worker_checker
    return None if checker is None else [checker.check(checker.files[index]) for index in batch]
