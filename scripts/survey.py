"""Run the pack alone over a folder of templates: list the findings, then count them per rule."""

import argparse
import difflib
import json
import sys
from collections import Counter
from pathlib import Path

from cfnlint.decode import decode
from cfnlint_asg.plan.settings import Settings

from cfnlint_asg.check.catalogue import lint_rules
from cfnlint_asg.check.runner import run_rule
from cfnlint_asg.check.suppression import visible
from cfnlint_asg.cloudformation.syntax import text_of
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.deployment.versions import Version, Versions
from cfnlint_asg.inputs.files import MAX_TEMPLATE_BYTES, read_text
from cfnlint_asg.inputs.recognition import SUFFIXES
from cfnlint_asg.inputs.spans import locate
from cfnlint_asg.inputs.templates import parse_template
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.group import Group
from cfnlint_asg.plan.planner import plan_files


def templates_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in SUFFIXES and path.is_file())


def survey(folder: Path, only: tuple[str, ...]) -> str:
    """Print each finding and return the counts. A rule that raises ends the survey."""
    counts: Counter[str] = Counter()
    totals: Counter[str] = Counter()
    for path in templates_in(folder):
        body, problems = decode(str(path))
        if problems:
            print(f"{path}: not read: {problems[0].message}")
        template = Template(body)
        rules = (rule for rule in lint_rules() if rule.id[1:].startswith(only))
        found = (report for rule in rules for report in run_rule(rule, template) if not report.backstop)
        reports = list(visible(found, template))
        for report in reports:
            line = locate(template.body, report.path, report.text_line).line + 1
            print(f"{path}:{line} {report.id} {report.message}")
        counts.update(report.id for report in reports)
        totals["unreadable files" if problems else "templates"] += 1
        totals["groups"] += len(template.of_type(Group.TYPE))
        for level, label in (("E", "resources with an error"), ("W", "resources with a warning")):
            totals[label] += len({report.resource for report in reports if report.id[0] == level})
    rows = [*totals.items(), *sorted(counts.items(), key=lambda row: (row[0][1:], row[0]))]
    return "".join(f"{name}\t{count}\n" for name, count in rows)


def moved_by_nothing(folder: Path) -> list[str]:
    """The groups that are not `unchanged` when a template is planned against itself, rewritten as JSON."""
    settings = Settings({}, [], None, {}, None, [])
    moved = []
    for path in map(str, templates_in(folder)):
        text = read_text(path, MAX_TEMPLATE_BYTES)
        # The added resource keeps the plan from seeing at a glance that the files are the same.
        body = parse_template(text, path)
        body = {**body, "Resources": {**body["Resources"], "SurveyQueue": {"Type": "AWS::SQS::Queue"}}}
        for after in (text, json.dumps(body, default=text_of)):
            for group in plan_files(
                [Versions(path, Version(path, text), Version(path, after), path)], settings
            ):
                if [(outcome.action, outcome.findings) for outcome in group.outcomes] != [
                    (Action.UNCHANGED, [])
                ]:
                    moved.append(f"{path}: {group.logical_id} is not unchanged against itself")
    return moved


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", default=[""], metavar="NUMBER", help="such as 9510 or 954")
    parser.add_argument("--counts", type=Path, help="fail if the counts differ from those in this file")
    parser.add_argument("--accept", action="store_true", help="write the counts to that file instead")
    parser.add_argument("--plan", action="store_true", help="also plan each template against itself")
    arguments = parser.parse_args()
    if not arguments.folder.is_dir():
        parser.error(f"{arguments.folder} is not a folder")
    counts = survey(arguments.folder, tuple(arguments.only))
    print(f"\n{counts}", end="")
    if arguments.plan and (moved := moved_by_nothing(arguments.folder)):
        print(*moved, sep="\n", file=sys.stderr)
        return 1
    if arguments.counts and arguments.accept:
        arguments.counts.write_text(counts, encoding="utf-8")
    elif arguments.counts and (accepted := arguments.counts.read_text(encoding="utf-8")) != counts:
        lines = difflib.unified_diff(
            accepted.splitlines(), counts.splitlines(), "accepted", "now", lineterm=""
        )
        print(
            *lines, "Read the findings that changed, then run again with --accept.", sep="\n", file=sys.stderr
        )
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
