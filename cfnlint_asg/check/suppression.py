"""Which reports reach the user: `ignore_checks`, and one report for one cause."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from cfnlint_asg.check.runner import Report
from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.cloudformation.values.template import Template


def ignore_checks_of(owner: Any) -> list[str]:
    """The ids in the `Metadata` of a resource or a template."""
    for key in ("Metadata", "cfn-lint", "config", "ignore_checks"):
        owner = as_dict(owner).get(key)
    return [entry for entry in owner if isinstance(entry, str)] if isinstance(owner, list) else []


def is_ignored_by_prefix(report: Report, prefixes: Sequence[str]) -> bool:
    """Ignoring an error ignores its twin too."""
    return any(rule_id.startswith(tuple(filter(None, prefixes))) for rule_id in (report.id, report.rule.id))


def visible(reports: Iterable[Report], template: Template, mandatory: Sequence[str] = ()) -> Iterator[Report]:
    """Honours `Metadata` on the resource that is named as well as on the one that is pointed at."""
    seen = set()
    for report in reports:
        owners = (template.resources.get(str(name)) for name in (report.resource, *report.path[1:2]))
        ignored = {rule_id for owner in owners for rule_id in ignore_checks_of(owner)}
        if ignored & {report.id, report.rule.id} and not report.id.startswith(tuple(mandatory)):
            continue
        # Groups that share a launch template share its faults.
        cause = (report.rule.id, report.path, report.text_line)
        if cause not in seen:
            seen.add(cause)
            yield report
