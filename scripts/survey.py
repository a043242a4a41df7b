"""Run `cfn-asg check` on a folder of templates, list the findings, and count them by rule."""

import argparse
import difflib
import json
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from cfnlint_asg import api
from cfnlint_asg.check.catalogue import RuleIndexEntry
from cfnlint_asg.cloudformation.faults.template_validator import faults_of
from cfnlint_asg.cloudformation.raw_template_inspection import text_of
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.inputs.template_detection import GROUP_TYPE
from cfnlint_asg.inputs.template_loader import read_template


def is_rejected(path: str) -> bool:
    """Return whether CloudFormation rejects the template for a fault, whether or not the fault is new."""
    return any(not fault.only_if_new for fault in faults_of(Template.of(read_template(path).body)))


def counts_of(result: api.CheckResult) -> str:
    """Return the tab-separated table of counts that `--counts` compares with a file."""
    templates = (Template.of(read_template(path).body) for path in result.templates)
    rows = {
        "templates": len(result.templates),
        "groups": sum(len(template.of_type(GROUP_TYPE)) for template in templates),
    }
    for level, label in (("E", "resources with an error"), ("W", "resources with a warning")):
        rows[label] = len(
            {(found.file, found.logical_id) for found in result.findings if found.id[0] == level}
        )
    rows["refused as written"] = sum(map(is_rejected, result.templates))
    rows["not examined"] = len(result.not_examined)
    counts = Counter(found.id for found in result.findings)
    rows |= sorted(counts.items(), key=lambda row: (row[0][1:], row[0]))
    return "".join(f"{name}\t{count}\n" for name, count in rows.items())


def changes_against_itself(path: str) -> Iterator[str]:
    """Yield a line for each group that is not `unchanged` when a template is planned against itself.

    The template is planned twice: as it is, and rewritten as JSON with an unrelated resource added.
    """
    body = read_template(path).body
    if is_rejected(path):
        return  # any edit of a rejected template is `unknown`; the table counts such templates
    # The added resource prevents the plan from taking its shortcut for identical templates.
    body = {**body, "Resources": {**body["Resources"], "SurveyQueue": {"Type": "AWS::SQS::Queue"}}}
    with tempfile.TemporaryDirectory() as folder:
        rewritten = Path(folder, "rewritten.json")
        rewritten.write_text(json.dumps(body, default=text_of), encoding="utf-8")
        for after in (path, rewritten):
            for group in api.plan(after, against=path).groups:
                if [(one.action, one.findings) for one in group.outcomes] != [(api.Action.UNCHANGED, ())]:
                    yield f"{path}: {group.logical_id} is not unchanged against itself"


def hidden_by_needs(folder: Path, result: api.CheckResult) -> list[str]:
    """Return the findings that appear only when every rule runs, regardless of its `needs`."""
    with mock.patch.object(RuleIndexEntry, "applies_to", return_value=True):
        findings = api.check(folder, include_checks="I").findings
    hidden = (finding for finding in findings if finding not in result.findings)
    return [f"{finding.file}:{finding.line}: `needs` hides {finding.id}" for finding in hidden]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--only",
        nargs="+",
        default=[""],
        metavar="NUMBER",
        help="list only rules whose number starts with this, such as 954",
    )
    parser.add_argument("--counts", type=Path, help="fail if the counts differ from those in this file")
    parser.add_argument("--accept", action="store_true", help="write the counts to that file instead")
    parser.add_argument("--plan", action="store_true", help="also plan each template against itself")
    parser.add_argument("--needs", action="store_true", help="fail if a rule's `needs` hides a finding")
    arguments = parser.parse_args()
    if not arguments.folder.is_dir():
        parser.error(f"{arguments.folder} is not a folder")
    result = api.check(arguments.folder, include_checks="I")
    for found in result.findings:
        if found.id[1:].startswith(tuple(arguments.only)):
            print(f"{found.file}:{found.line} {found.id} {found.message}")
    for entry in result.not_examined:
        print(f"{entry.file}: not examined: {entry.reason}")
    counts = counts_of(result)
    print(f"\n{counts}", end="")
    faults = hidden_by_needs(arguments.folder, result) if arguments.needs else []
    if arguments.plan:
        faults += (line for path in result.templates for line in changes_against_itself(path))
    if faults:
        print(*faults, sep="\n", file=sys.stderr)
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
