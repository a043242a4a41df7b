"""How both executables end: with an exit code, and never with a traceback."""

import os
import sys
from collections.abc import Callable
from typing import NoReturn

from cfnlint_asg.cli.exit_codes import FAILED, INTERRUPTED
from cfnlint_asg.inputs import InputError

DEBUG_VARIABLE = "CFN_ASG_DEBUG"


def finish(program: str, work: Callable[[], int]) -> NoReturn:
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
        cause = InputError(type(error).__name__, f"{error} (set {DEBUG_VARIABLE}=1 for a traceback)")
        print(f"{program}: stopped by {cause}", file=sys.stderr)
        code = FAILED
    sys.exit(code)
