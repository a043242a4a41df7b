"""Prints the result of `cfn-asg check` in each output format."""

from cfnlint_asg.check.result import CheckResult
from cfnlint_asg.render.check import json_output, one_line_formats, terminal_text
from cfnlint_asg.render.stdout_and_escaping import write, write_json, write_lines


def write_report(result: CheckResult, form: str, with_statistics: bool, is_recorded: bool) -> None:
    """Print the result. `is_recorded` means that the findings have just been written to a baseline."""
    if form == "json":
        write_json(json_output.of(result, with_statistics))
    elif form == "sarif":
        from cfnlint_asg.render.check.sarif import sarif_log  # slow: it loads the table of AWS errors

        write_json(sarif_log(result))
    elif form == "parseable":
        for line in one_line_formats.parseable(result):
            write(line)
    elif form == "github":
        for line in one_line_formats.annotations(result):
            write(line)
    else:
        write_lines(terminal_text.report(result, with_statistics, is_recorded))
