"""One line for each finding: cfn-lint's parseable form, and GitHub's annotations."""

import os
from collections.abc import Iterator

from cfnlint_asg.check.catalogue import load_rule
from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.result import CheckResult, NotExamined
from cfnlint_asg.cloudformation.text import printable
from cfnlint_asg.inputs.files import name_of
from cfnlint_asg.render.check.counts import summary
from cfnlint_asg.render.check.places import in_repository, line_of, message_with_source, range_of

_COMMANDS = {"E": "error", "W": "warning", "I": "notice"}
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def parseable(result: CheckResult) -> Iterator[str]:
    """E0000 is cfn-lint's id for a file that it cannot read."""
    for found in result.findings:
        yield printable(":".join(map(str, (found.file, *range_of(found), found.id, found.message))))
    failures = set(result.failures)
    for entry in result.not_examined:
        rule_id, line = "E0000" if entry in failures else "I0000", line_of(entry)
        message = f"{os.path.basename(name_of(entry.file))}: {entry.reason}"
        start = "" if entry in failures else "Not examined in "
        yield printable(f"{entry.file}:{line}:1:{line}:2:{rule_id}:{start}{message}")


def annotations(result: CheckResult) -> Iterator[str]:
    """GitHub shows only the first ten of each level, and the log has them all."""
    yield from map(annotation, result.findings)
    failures = set(result.failures)
    yield from (not_examined_annotation(entry, entry in failures) for entry in result.not_examined)
    yield from closing_lines(result)


def not_examined_annotation(entry: NotExamined, is_failure: bool) -> str:
    level = "error" if is_failure else "notice"
    place = {"file": in_repository(entry.file), "line": line_of(entry)}
    return command(level, f"{name_of(entry.file)}: {entry.reason}", **place, title="Not examined")


def closing_lines(result: CheckResult) -> Iterator[str]:
    if result.fixed:
        entries = ", ".join(f"{one.id} {one.logical_id} in {one.file}" for one in result.fixed)
        yield command("notice", entries, title="Fixed since the baseline")
    yield summary(result)


def annotation(found: Diagnostic) -> str:
    line, column, end_line, end_column = range_of(found)
    columns = {"col": column, "endColumn": end_column} if line == end_line else {}  # or GitHub drops them
    # The log shows the message alone, so it has the place too.
    message = f"{name_of(found.file)}:{line}:{column}: {found.id} {message_with_source(found)}"
    title = f"{found.id} {load_rule(found.rule_id).plain_title}"
    place = {"file": in_repository(found.file), "line": line, "endLine": end_line, **columns}
    return command(_COMMANDS[found.id[0]], message, **place, title=title)


def command(name: str, message: str, **properties: object) -> str:
    """A workflow command, from which no text can break out."""
    listed = ",".join(f"{key}={str(value).translate(_IN_PROPERTY)}" for key, value in properties.items())
    return printable(f"::{name} {listed}::{message.translate(_IN_MESSAGE)}")
