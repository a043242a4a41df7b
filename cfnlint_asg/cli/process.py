"""How both executables end: with an exit code, and never with a traceback."""

import io
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from cfnlint_asg.check.crashes import DEBUG_VARIABLE, describe_crash
from cfnlint_asg.cli.exit_codes import FAILED, INTERRUPTED
from cfnlint_asg.inputs import InputError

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
        print(f"{program}: {describe_crash(error)}", file=sys.stderr)
        code = FAILED
    sys.exit(code)
