"""The result of `cfn-asg check`, with a module for each format."""

from cfnlint_asg.check.result import CheckResult
from cfnlint_asg.render.check import document, lines, text
from cfnlint_asg.render.output import write, write_json, write_lines


def write_report(result: CheckResult, form: str, with_statistics: bool, is_recorded: bool) -> None:
    """`is_recorded` says that the findings have just been written to a baseline."""
    if form == "json":
        write_json(document.of(result, with_statistics))
    elif form == "sarif":
        from cfnlint_asg.render.check.sarif import sarif_log  # it loads every message of AWS's

        write_json(sarif_log(result))
    elif form == "parseable":
        for line in lines.parseable(result):
            write(line)
    elif form == "github":
        for line in lines.annotations(result):
            write(line)
    else:
        write_lines(text.report(result, with_statistics, is_recorded))
