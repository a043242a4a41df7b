"""Prints the files that a run could not use on standard error, in addition to the report."""

import sys
from collections.abc import Iterable

from cfnlint_asg.check.result import NotExamined
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.text_file_reader import name_of


def print_failures(failures: Iterable[NotExamined], form: str) -> None:
    if form != "text" or not sys.stdout.isatty():  # otherwise the user already sees them in the report
        sys.stdout.flush()
        for failure in failures:
            print(f"cfn-asg: {InputError(name_of(failure.file), failure.reason)}", file=sys.stderr)
