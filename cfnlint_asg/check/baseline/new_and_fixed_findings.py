"""Compares a run's findings with a baseline to find the new and the fixed ones, or records them in it."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from cfnlint_asg.check.baseline.checked_stacks_and_rules import CheckedStacksByTemplate
from cfnlint_asg.check.baseline.entries_in_run_scope import BaselineEntriesInRunScope
from cfnlint_asg.check.baseline.file_format import BaselineFile
from cfnlint_asg.check.baseline.finding_scenarios import FindingToMatchWithBaseline
from cfnlint_asg.check.baseline_stack_matching import StackIdentity
from cfnlint_asg.check.duplicate_findings import merge_duplicates
from cfnlint_asg.check.result import BaselineEntry, CheckResult

_Key = tuple[str, str]
"""A file, and a finding's fingerprint or `place` digest."""


def apply_baselines(result: CheckResult, coverage: CheckedStacksByTemplate, paths: list[str]) -> CheckResult:
    """Move the findings that any of these baselines accepts to `baselined`, and list the fixed entries."""
    stacks = coverage.occurrences_by_stack
    known: set[FindingToMatchWithBaseline] = set()
    fixed: list[BaselineEntry] = []
    for baseline in map(BaselineFile.read, paths):
        matcher = _BaselineMatcher(baseline, BaselineEntriesInRunScope(baseline, result, coverage))
        known.update(one for occurrences in stacks for one in matcher.known_among(occurrences))
        fixed += matcher.fixed_entries(stacks)
    return replace(
        result,
        findings=merge_duplicates((one.finding for one in stack if one not in known) for stack in stacks),
        baselines=tuple(paths),
        baselined=merge_duplicates((one.finding for one in stack if one in known) for stack in stacks),
        fixed=tuple(fixed),
    )


def write_baseline(
    result: CheckResult, coverage: CheckedStacksByTemplate, baseline: BaselineFile
) -> CheckResult:
    """Write the run's findings to the baseline. Existing entries that the run did not look for are kept."""
    scope, entries = BaselineEntriesInRunScope(baseline, result, coverage), baseline.entries
    current = [
        replace(scope.entry_for(one.finding), when=one.cases())
        for occurrences in coverage.occurrences_by_stack
        for one in occurrences
    ]
    # Release 0.2.0 wrote only these fields.
    outdated = {
        BaselineEntry(entry.file, entry.id, entry.logical_id, entry.fingerprint, entry.stack, entry.given)
        for entry in current
    }
    for name in scope.deleted_files:
        del entries[name]
    for name in [*entries, *map(baseline.name_of, coverage.with_auto_scaling)]:
        entries[name] = {entry for entry in entries[name] - outdated if not scope.covers(entry)}
    for entry in current:
        entries[entry.file].add(entry)
    baseline.write()
    return replace(result, findings=(), baselines=(baseline.path,), baselined=result.findings)


class _BaselineMatcher:
    """Matches findings with the entries of one baseline.

    It works on groups: the findings of one rule in one stack that are in the same list, script or setting.
    """

    def __init__(self, baseline: BaselineFile, scope: BaselineEntriesInRunScope) -> None:
        self._baseline, self._scope = baseline, scope
        self._entries: defaultdict[tuple[_Key, str | None], list[BaselineEntry]] = defaultdict(list)
        """Each entry is listed twice: under the name of its stack, and under None."""
        for entry in (entry for entries in baseline.entries.values() for entry in entries):
            for name in {entry.stack_identity.name, None}:
                self._entries[(entry.file, entry.place or entry.fingerprint), name].append(entry)

    def known_among(
        self, occurrences: list[FindingToMatchWithBaseline]
    ) -> Iterator[FindingToMatchWithBaseline]:
        """Yield the findings of one stack that the baseline accepts.

        The findings of a group differ only in their order. If one is new, any of them could be the new one,
        so none of them is accepted.
        """
        groups = _group_by_place(occurrences)
        accepted = {one for group in groups for one in group if self._is_accepted(one, group)}
        # Release 0.2.0 wrote no `place`, and recorded only one of the resources that share a fault.
        old_causes = {
            one.finding.cause
            for group in groups
            for one in group
            for entry in self._applicable_entries(one, group)
            if entry.place is None and (one in accepted or entry.fingerprint == one.finding.fingerprint)
        }
        for group in groups:
            if all(one in accepted or one.finding.cause in old_causes for one in group):
                yield from group

    def _is_accepted(
        self, occurrence: FindingToMatchWithBaseline, group: list[FindingToMatchWithBaseline]
    ) -> bool:
        finding = occurrence.finding
        ids = finding.id, finding.rule_id  # an entry also accepts its fault at the lower severity
        entries = [entry for entry in self._applicable_entries(occurrence, group) if entry.id in ids]
        items = {item for entry in entries for item in entry.items or finding.items}
        # The cases recorded for a nested stack do not apply when its template is checked alone.
        cases = [
            (entry.fingerprint, case if finding.stack or not entry.stack else ())
            for entry in entries
            for case in entry.when
        ]
        competing = [other for other in group if other.finding.id in ids]
        return items.issuperset(finding.items) and occurrence.is_covered_by(cases, competing)

    def _applicable_entries(
        self, occurrence: FindingToMatchWithBaseline, group: list[FindingToMatchWithBaseline]
    ) -> list[BaselineEntry]:
        """Return the group's entries that are valid for the command-line options of this run."""
        return [
            entry
            for entry in self._entries_for(group)
            if entry.given == self._scope.given or (entry.given is None and not occurrence.needs_given_value)
        ]

    def _entries_for(self, group: list[FindingToMatchWithBaseline]) -> list[BaselineEntry]:
        """Return the entries with the group's place and stack.

        A nested template that is checked without its parent has no stack, so entries of any stack match.
        """
        finding = group[0].finding
        wanted = self._scope.entry_for(finding)
        stack = wanted.stack_identity
        # An entry without a `place` is found by any fingerprint that one of these findings could have had.
        ids = {finding.rule_id, *(one.finding.id for one in group)}
        numbers = range(1, max(len(group), *(one.finding.number for one in group)) + 1)
        fingerprints = (finding.location.fingerprint(one, number) for one in ids for number in numbers)
        return [
            entry
            for key in (finding.place, *fingerprints)
            for entry in self._entries.get(((wanted.file, key), stack.name), ())
            if stack.label is None or stack.is_same(entry.stack_identity)
        ]

    def fixed_entries(
        self, occurrences_by_stack: list[list[FindingToMatchWithBaseline]]
    ) -> Iterator[BaselineEntry]:
        """Yield the entries that the run looked for and did not find."""
        baseline, scope = self._baseline, self._scope
        current: defaultdict[tuple[_Key, str | None], set[StackIdentity]] = defaultdict(set)
        for group in (group for stack in occurrences_by_stack for group in _group_by_place(stack)):
            entry = scope.entry_for(group[0].finding)
            for fingerprint in self._fingerprints_in_use(group):
                current[(entry.file, fingerprint), entry.stack_identity.name].add(entry.stack_identity)
        in_any_stack = {key for key, _ in current}
        for name, entries in sorted(baseline.entries.items()):
            for entry in sorted(entries, key=repr):
                key, stack = (name, entry.fingerprint), entry.stack_identity
                remains = (
                    key in in_any_stack
                    if stack.label is None
                    else (key, None) in current or any(map(stack.is_same, current.get((key, stack.name), ())))
                )
                if not remains and scope.covers(entry):
                    path = scope.files.get(name) or os.path.relpath(baseline.path_of(name))
                    yield replace(entry, file=path)

    def _fingerprints_in_use(self, group: list[FindingToMatchWithBaseline]) -> set[str]:
        """Return the fingerprints of the entries that the group keeps from counting as fixed.

        A lower-severity finding that has no entry of its own keeps the entry at the rule's severity in use.
        """
        recorded = {entry.fingerprint for entry in self._entries_for(group)}
        findings = [one.finding for one in group]
        at_rule_severity = [
            one for one in findings if one.id == one.rule_id or one.fingerprint not in recorded
        ]
        return {one.fingerprint for one in findings} | {
            one.location.fingerprint(one.rule_id, number) for number, one in enumerate(at_rule_severity, 1)
        }


def _group_by_place(occurrences: list[FindingToMatchWithBaseline]) -> list[list[FindingToMatchWithBaseline]]:
    groups: defaultdict[_Key, list[FindingToMatchWithBaseline]] = defaultdict(list)
    for occurrence in occurrences:
        groups[occurrence.finding.file, occurrence.finding.place].append(occurrence)
    return list(groups.values())
