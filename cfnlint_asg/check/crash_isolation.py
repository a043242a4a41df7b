"""Catches unexpected exceptions, so that a bug in one rule or on one file does not stop the whole run."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cfnlint_asg.inputs import InputError

DEBUG_VARIABLE = "CFN_ASG_DEBUG"


@contextmanager
def reporting_crash(report: Callable[[str], object]) -> Iterator[None]:
    """Catch an unexpected exception in the block, and pass a description of it to `report`.

    Errors that bad input causes are not crashes, and propagate.
    """
    try:
        yield
    except (InputError, RecursionError):
        raise
    except Exception as error:
        if os.environ.get(DEBUG_VARIABLE):
            raise
        report(describe_crash(error))


def describe_crash(error: Exception) -> str:
    """Return the exception's type and location, but not its message, which could quote a secret."""
    import traceback  # only a run that crashes needs this module

    frame, line = list(traceback.walk_tb(error.__traceback__))[-1]
    cause = f": {os.strerror(error.errno)}" if isinstance(error, OSError) and error.errno else ""
    place = f"{os.path.basename(frame.f_code.co_filename)}:{line}"
    return f"stopped by {type(error).__name__} at {place}{cause} (set {DEBUG_VARIABLE}=1 for a traceback)"
