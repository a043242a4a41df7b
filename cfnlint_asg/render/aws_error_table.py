"""Formats the table of AWS error messages, as a page of the manual and as output of `cfn-asg rule`."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from cfnlint_asg.check.aws_error_table import AwsErrorTableRow
from cfnlint_asg.check.catalogue import find_rule
from cfnlint_asg.render.line_wrapping import LabelledLine, Line, VerbatimLine
from cfnlint_asg.render.stdout_and_escaping import escape_markdown

_INTRODUCTION = """# From AWS's error to the rule

This page lists error messages from AWS, each with the rule that reports the problem before you deploy. Search
the page for a few words of your message, or pass the whole message to `cfn-asg rule`:

```sh
cfn-asg rule "Failed to receive 1 resource signal(s) for the current batch"
```

The errors come from the troubleshooting and launch template pages of the Auto Scaling user guide, from the
constraints in botocore's API descriptions, and from public reports. Text in quotes is AWS's own wording, with
`...` in place of the parts that vary. A rule reports a cause only if the template makes that cause certain,
so the same error can also have causes that no rule reports. This page is generated from
`cfnlint_asg/rules/aws_errors/`.
"""


def errors_page(errors: Iterable[AwsErrorTableRow]) -> str:
    lines = [_INTRODUCTION]
    for topic, rows in groupby(errors, key=lambda error: error.topic):
        lines += [f"## {topic}", "", "| Error or constraint | Reported by | |", "|---|---|---|"]
        lines += [
            f"| {escape_markdown(_heading(row))} | {_reported_by(row)} | [source]({row.source}) |"
            for row in rows
        ]
        lines.append("")
    return "\n".join(lines)


def _heading(error: AwsErrorTableRow) -> str:
    return f'"{error.says}"' if error.says else error.about


def _reported_by(error: AwsErrorTableRow) -> str:
    pages = (f"[{rule_id}](rules/{rule.id}.md)" for rule_id in error.rules if (rule := find_rule(rule_id)))
    cfn_lint = [f"cfn-lint's {error.cfn_lint}"] if error.cfn_lint else []
    return ", ".join([*pages, *cfn_lint]) or f"Nothing. {escape_markdown(error.unchecked)}"


def search_lines(errors: Iterable[AwsErrorTableRow]) -> Iterator[Line]:
    for error in errors:
        yield [_heading(error)]
        for rule_id in error.rules:
            if rule := find_rule(rule_id):
                yield LabelledLine([f"  {rule_id}  ", f"{rule.name}: {rule.plain_title}"])
        if error.cfn_lint:
            yield [f"  cfn-lint reports this itself, as {error.cfn_lint}"]
        if error.unchecked:
            yield [f"  No rule reports this. {error.unchecked}"]
        yield VerbatimLine([f"  {error.source}"])
        yield []
