"""The findings of a plan: those of the change rules, and the lint findings that the change brings."""

from collections.abc import Iterable, Iterator, Sequence

from cfnlint_asg.check.catalogue import change_rules, lint_rules
from cfnlint_asg.check.runner import Report, run_rule
from cfnlint_asg.check.suppression import ignore_checks_of, is_ignored_by_prefix, visible
from cfnlint_asg.cloudformation.scenarios.explore import EACH_DEFAULT
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import names_in
from cfnlint_asg.cloudformation.text import printable
from cfnlint_asg.cloudformation.values.inputs import Choices
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.inputs.spans import locate
from cfnlint_asg.model.change import Change
from cfnlint_asg.plan.outcome import PlannedFinding


def change_reports(subject: object, name: str) -> Iterator[Report]:
    for rule in change_rules():
        for finding in rule.check(subject) if isinstance(subject, rule.subjects) else ():
            message = printable(f"{name} {finding.problem}. {finding.fix}")
            yield Report(rule.id, rule, name, message, finding.at.path)


class Findings:
    def __init__(self, before: Session, after: Session, ignored: Sequence[str]) -> None:
        self._before, self._after = before, after
        self._ignored = [*ignored, *ignore_checks_of(after.template.body)]
        self._lint_reports: dict[Session, list[Report]] = {}

    def of_change(self, change: Change) -> list[PlannedFinding]:
        return self._shown(change_reports(change, change.after.name))

    def introduced(self, old_name: str | None, name: str, runs: list[Choices]) -> list[PlannedFinding]:
        """The group's lint findings that the old version did not have, and that hold in one of these runs."""
        return self._shown(
            report
            for report in self._of_group(self._after, name)
            if _overlap(self._new_cases(report, old_name), runs)
        )

    def standing_errors(self, old_name: str | None, name: str, runs: list[Choices]) -> list[PlannedFinding]:
        """Errors that are not new, but that a rollout will run into."""
        return self._shown(
            report
            for report in self._of_group(self._after, name)
            if report.rule.twin and _overlap(report.cases, runs) and not self._new_cases(report, old_name)
        )

    def _new_cases(self, report: Report, old_name: str | None) -> list[Choices]:
        old = [] if old_name is None else self._of_group(self._before, old_name)
        known = [other for other in old if _same_fault(other, report)]
        if any(other.message == report.message for other in known):
            return []
        old_cases = [case for other in known for case in other.cases]
        return [case for case in report.cases if not any(old.items() <= case.items() for old in old_cases)]

    def _of_group(self, template: Session, name: str) -> list[Report]:
        if template not in self._lint_reports:
            reports = (report for rule in lint_rules() for report in run_rule(rule, template))
            self._lint_reports[template] = [report for report in reports if not report.backstop]
        return [
            report
            for report in self._lint_reports[template]
            if name in template.cached(_groups_of, template.template, report.resource)
        ]

    def _shown(self, reports: Iterable[Report]) -> list[PlannedFinding]:
        return [
            PlannedFinding(
                report.id,
                report.message,
                locate(self._after.template.body, report.path, report.text_line).line + 1,
            )
            for report in visible(reports, self._after.template)
            if not is_ignored_by_prefix(report, self._ignored)
        ]


def _groups_of(template: Template, resource: str) -> set[str]:
    """A group's own name, or the names that a hook, schedule or policy refers to."""
    if template.type_of(resource) == "AWS::AutoScaling::AutoScalingGroup":
        return {resource}
    return names_in(template.resources[resource].get("Properties"))


def _same_fault(old: Report, new: Report) -> bool:
    """Lines, branches and logical ids move; the rule and the property stay. An error covers its twin."""

    def key_of(report: Report) -> list[str | int]:
        return [step for step in report.path[2:] if str(step).isidentifier()][-1:]

    return old.id in (new.id, new.rule.id) and key_of(old) == key_of(new)


def _overlap(cases: Iterable[Choices], runs: list[Choices]) -> bool:
    return any(
        all(run.get(name, option) in (option, EACH_DEFAULT) for name, option in case.items())
        for case in cases
        for run in runs
    )
