"""Converts the location of a finding to the paths and line numbers that editors and GitHub expect."""

import os
import re

from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.result import NotExamined
from cfnlint_asg.deployment.file_skip_reason import SkipReason
from cfnlint_asg.deployment.project.project_on_disk import nearest_with
from cfnlint_asg.inputs.text_file_reader import STDIN


def range_of(finding: Diagnostic) -> tuple[int, int, int, int]:
    """Return the line, column, end line and end column, counted from 1. The end column is exclusive."""
    return finding.line, finding.column, finding.span.end_line + 1, finding.span.end_column + 1


def message_with_source(finding: Diagnostic) -> str:
    """Return the message, with the CDK source location, because a synthesised template is never edited."""
    return finding.message + (f" (from {finding.construct_source})" if finding.construct_source else "")


def error_line(entry: NotExamined) -> int:
    """Return the line of the error in an unreadable file, which only the reason's text gives, or else 1."""
    match = entry.skip_reason is SkipReason.BAD_INPUT and re.match(
        r"(?:[^:]*: )?line ([1-9]\d*)", entry.reason
    )
    return int(match[1]) if match else 1


def repository_path(file: str) -> str:
    """Return the path relative to the root of the git checkout, as GitHub expects from any folder."""
    if file == STDIN:
        return file
    root = nearest_with(os.getcwd(), ".git") or os.getcwd()
    folder, name = os.path.split(file)
    return os.path.relpath(os.path.join(os.path.realpath(folder), name), root).replace(os.sep, "/")
