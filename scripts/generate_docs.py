"""Write docs/rules/ and docs/aws-errors.md from the rule files. With --check, fail if one is stale."""

import argparse
import importlib
import sys
from pathlib import Path

from cfnlint_asg.check.aws_error_table import aws_errors
from cfnlint_asg.check.catalogue import all_rules
from cfnlint_asg.render.aws_error_table import errors_page
from cfnlint_asg.render.rule_documentation_page import page_of
from cfnlint_asg.rules import Rule

FOLDER = Path(__file__).parents[1] / "docs" / "rules"
ERRORS_PAGE = FOLDER.with_name("aws-errors.md")
INTRODUCTION = """# Rules

The first letter of a rule's id gives its severity:

| Letter | Severity | Meaning |
|---|---|---|
| E | Error | AWS rejects the template, or the deployment cannot succeed |
| W | Warning | The template deploys, but the group hangs, loses capacity or silently ignores a setting |
| I | Suggestion | The setting is sometimes a deliberate choice. It is shown only with `--include-checks=I` |

If an error depends on a parameter's default value, which a deployment can override, it is reported as a
warning with the same number: W9510 instead of E9510. Some rules also report their less serious or less
certain cases at the next lower severity, such as I9561 for W9561. Ignoring a rule ignores those ids too.

`cfn-asg rule E9510` prints the page of a rule, and so does `cfn-asg rule min-in-service-not-below-max-size`.
To find the rule for an error message from AWS, see [the list of errors](../aws-errors.md). These pages are
generated from the docstrings of the rule files.
"""


def evidence_of(rule: Rule) -> str:
    less_severe = f"; less severe cases {rule.less_severe_evidence.name}" if rule.less_severe_evidence else ""
    return f"{rule.evidence.name}{less_severe}".lower()


def index() -> str:
    lines = [INTRODUCTION]
    for family in dict.fromkeys(rule.family for rule in all_rules()):
        rules = [rule for rule in all_rules() if rule.family == family]
        heading = (importlib.import_module(f"cfnlint_asg.rules.{family}").__doc__ or family).rstrip(".")
        lines += [f"## {heading}", "", "| Id | Name | Reports | Evidence |", "|---|---|---|---|"]
        lines += [f"| [{r.id}]({r.id}.md) | `{r.name}` | {r.title} | {evidence_of(r)} |" for r in rules]
        lines.append("")
    return "\n".join(lines)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    wanted = {FOLDER / f"{rule.id}.md": page_of(rule) for rule in all_rules()}
    wanted |= {FOLDER / "README.md": index(), ERRORS_PAGE: errors_page(aws_errors())}
    files = [*FOLDER.glob("*.md"), *filter(Path.exists, [ERRORS_PAGE])]
    present = {path: path.read_text(encoding="utf-8") for path in files}
    stale = sorted(path for path in {*wanted, *present} if wanted.get(path) != present.get(path))
    if check:
        if stale:
            print(f"stale in docs: {', '.join(path.name for path in stale)}; run scripts/generate_docs.py")
        return int(bool(stale))
    FOLDER.mkdir(parents=True, exist_ok=True)
    for path in stale:
        if path in wanted:
            path.write_text(wanted[path], encoding="utf-8")
        else:
            path.unlink()
    return 0


if __name__ == "__main__":
    sys.exit(main())
