"""Runs `cfn-asg` in this process. An unexpected exception is raised in the test instead of being printed."""

import contextlib
import io
from typing import NamedTuple

from cfnlint_asg.cli.main import run
from cfnlint_asg.inputs import InputError


class Result(NamedTuple):
    code: int
    out: str
    error: str


def cfn_asg(*arguments):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        try:
            return Result(run([str(argument) for argument in arguments]), out.getvalue(), "")
        except InputError as error:
            return Result(1, out.getvalue(), str(error))
