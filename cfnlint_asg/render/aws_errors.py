"""AWS's errors, as a page of the manual and as the answer to a search."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from cfnlint_asg.check.aws_errors import AwsError
from cfnlint_asg.check.catalogue import find_rule
from cfnlint_asg.render.output import markdown
from cfnlint_asg.render.wrapping import Labelled, Line, Verbatim

_INTRODUCTION = """# From AWS's error to the rule

Search this page for a few words of your message, or paste all of it:

```sh
cfn-asg rule "Failed to receive 1 resource signal(s) for the current batch"
```

The rows go through the Auto Scaling guide's troubleshooting and launch template pages, the constraints in
botocore's API descriptions, and public reports. Text in quotes is AWS's own, with `...` for the parts that
vary. A rule reports a cause only where the template makes it certain; an error can have others.
This page is generated from `cfnlint_asg/rules/aws_errors/`.
"""


def errors_page(errors: Iterable[AwsError]) -> str:
    lines = [_INTRODUCTION]
    for topic, rows in groupby(errors, key=lambda error: error.topic):
        lines += [f"## {topic}", "", "| Error or constraint | Reported by | |", "|---|---|---|"]
        lines += [f"| {markdown(_heading(row))} | {_answer(row)} | [source]({row.source}) |" for row in rows]
        lines.append("")
    return "\n".join(lines)


def _heading(error: AwsError) -> str:
    return f'"{error.says}"' if error.says else error.about


def _answer(error: AwsError) -> str:
    pages = (f"[{rule_id}](rules/{rule.id}.md)" for rule_id in error.rules if (rule := find_rule(rule_id)))
    host = [f"cfn-lint's {error.cfn_lint}"] if error.cfn_lint else []
    return ", ".join([*pages, *host]) or f"Nothing. {markdown(error.unchecked)}"


def search_lines(errors: Iterable[AwsError]) -> Iterator[Line]:
    for error in errors:
        yield [_heading(error)]
        for rule_id in error.rules:
            if rule := find_rule(rule_id):
                yield Labelled([f"  {rule_id}  ", rule.plain_title])
        if error.cfn_lint:
            yield [f"  cfn-lint reports this itself, as {error.cfn_lint}"]
        if error.unchecked:
            yield [f"  No rule reports this. {error.unchecked}"]
        yield Verbatim([f"  {error.source}"])
        yield []
