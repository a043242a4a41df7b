"""How both executables end: with an exit code, and never with a traceback."""

import io
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from cfnlint_asg.cli.exit_codes import FAILED, INTERRUPTED
from cfnlint_asg.inputs import InputError

DEBUG_VARIABLE = "CFN_ASG_DEBUG"
_RECURSION_LIMIT = 4000


class _ClosedInput(io.TextIOBase):
    """It fails only when it is read. cfn-lint asks whether it is a terminal even when files are named."""

    def read(self, size: int | None = -1) -> NoReturn:
        raise InputError("standard input", "is closed")

    readline = read


def allow_deep_templates() -> None:
    """Parsing and comparing recurse a few frames for each level."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))


def finish(program: str, work: Callable[[], int]) -> NoReturn:
    # Python has None for a stream that was closed when it started.
    if sys.stdin is None:
        sys.stdin = _ClosedInput()
    if sys.stderr is None:  # print() would then put messages among the results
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
        # Python flushes again as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = FAILED
    except InputError as error:
        print(f"{program}: {error}", file=sys.stderr)
        code = FAILED
    except Exception as error:
        if os.environ.get(DEBUG_VARIABLE):
            raise
        advice = f"set {DEBUG_VARIABLE}=1 for a traceback"
        print(f"{program}: stopped by {_describe(error)} ({advice})", file=sys.stderr)
        code = FAILED
    sys.exit(code)


def _describe(error: Exception) -> str:
    """Its kind and place. Its own message can quote whatever was being read, a secret too."""
    import traceback  # no other run needs it

    frame, line = list(traceback.walk_tb(error.__traceback__))[-1]
    cause = f": {os.strerror(error.errno)}" if isinstance(error, OSError) and error.errno else ""
    return f"{type(error).__name__} at {os.path.basename(frame.f_code.co_filename)}:{line}{cause}"
