"""Runs a command's main function, and turns its result or exception into an exit code without a traceback."""

import io
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from cfnlint_asg.check.crash_isolation import DEBUG_VARIABLE, describe_crash
from cfnlint_asg.cli.exit_codes import FAILED, INTERRUPTED
from cfnlint_asg.inputs import InputError

_RECURSION_LIMIT = 4000


class _ClosedStdinStub(io.TextIOBase):
    """A replacement for a closed standard input that raises an error only when it is read.

    cfn-lint calls `isatty()` on standard input even when it is given file names.
    """

    def read(self, size: int | None = -1) -> NoReturn:
        raise InputError("standard input", "is closed")

    readline = read


def allow_deep_templates() -> None:
    """Raise the recursion limit, because parsing and comparing use several frames for each nesting level."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))


def run_and_exit(program: str, work: Callable[[], int]) -> NoReturn:
    """Call `work` and exit with the code that it returns. An exception is printed as a one-line message."""
    # Python sets a standard stream to None if it was closed when the process started.
    if sys.stdin is None:
        sys.stdin = _ClosedStdinStub()
    if sys.stderr is None:  # print(file=None) would write error messages to standard output
        sys.stderr = open(os.devnull, "w", errors="backslashreplace")  # noqa: SIM115
    if sys.stdout is None:
        sys.exit(f"{program}: standard output is closed; to discard the output, redirect it to {os.devnull}")
    try:
        try:
            code = work()
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        code = INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output again on exit, which would print a second error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = FAILED
    except InputError as error:
        print(f"{program}: {error}", file=sys.stderr)
        code = FAILED
    except Exception as error:
        if os.environ.get(DEBUG_VARIABLE):
            raise
        print(f"{program}: {describe_crash(error)}", file=sys.stderr)
        code = FAILED
    sys.exit(code)
