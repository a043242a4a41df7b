"""Where other programs are told that something is."""

import os
import re

from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.result import Hindrance, NotExamined
from cfnlint_asg.deployment.project.folder import nearest_with
from cfnlint_asg.inputs.files import STDIN


def range_of(found: Diagnostic) -> tuple[int, int, int, int]:
    """Line, column, end line and end column, from 1. The end is the place after the last character."""
    return found.line, found.column, found.span.end_line + 1, found.span.end_column + 1


def message_with_source(found: Diagnostic) -> str:
    """A synthesised template is not where the fault is mended."""
    return found.message + (f" (from {found.construct_source})" if found.construct_source else "")


def line_of(entry: NotExamined) -> int:
    """That of the fault in a file that cannot be read, which only its cause tells."""
    told = entry.hindrance is Hindrance.BAD_INPUT and re.match(r"(?:[^:]*: )?line ([1-9]\d*)", entry.reason)
    return int(told[1]) if told else 1


def in_repository(file: str) -> str:
    """GitHub reads paths from the top of the checkout, whichever folder a step runs in."""
    if file == STDIN:
        return file
    top = nearest_with(os.getcwd(), ".git") or os.getcwd()
    folder, name = os.path.split(file)
    return os.path.relpath(os.path.join(os.path.realpath(folder), name), top).replace(os.sep, "/")
