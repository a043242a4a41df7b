"""Keeps a fault in the program from costing more than the piece of work in which it happens."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cfnlint_asg.inputs import InputError

DEBUG_VARIABLE = "CFN_ASG_DEBUG"


@contextmanager
def reporting_crash(report: Callable[[str], object]) -> Iterator[None]:
    """An unexpected exception ends the block and is described to `report`. Bad input is no crash."""
    try:
        yield
    except (InputError, RecursionError):
        raise
    except Exception as error:
        if os.environ.get(DEBUG_VARIABLE):
            raise
        report(describe_crash(error))


def describe_crash(error: Exception) -> str:
    """Its kind and place. Its own message can quote whatever was being read, a secret too."""
    import traceback  # no other run needs it

    frame, line = list(traceback.walk_tb(error.__traceback__))[-1]
    cause = f": {os.strerror(error.errno)}" if isinstance(error, OSError) and error.errno else ""
    place = f"{os.path.basename(frame.f_code.co_filename)}:{line}"
    return f"stopped by {type(error).__name__} at {place}{cause} (set {DEBUG_VARIABLE}=1 for a traceback)"
