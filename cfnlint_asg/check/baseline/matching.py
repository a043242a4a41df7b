"""Which findings a baseline knows, and which of its entries are fixed."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from cfnlint_asg.check.baseline.file import Baseline
from cfnlint_asg.check.baseline.sought import Sought
from cfnlint_asg.check.merging import merged
from cfnlint_asg.check.occurrences import Occurrence
from cfnlint_asg.check.result import BaselineEntry, CheckResult
from cfnlint_asg.check.survey import Survey

_Fault = tuple[str, str]
"""A file, and a finding's fingerprint or place."""


def compared(result: CheckResult, survey: Survey, paths: list[str]) -> CheckResult:
    """A finding is known if any of these baselines knows it."""
    known: set[Occurrence] = set()
    fixed: list[BaselineEntry] = []
    for baseline in map(Baseline.read, paths):
        sought = Sought(baseline, result, survey)
        matcher = _Matcher(baseline, sought)
        known.update(one for of_stack in survey.occurrences for one in matcher.known_among(of_stack))
        fixed += _fixed(baseline, sought, survey)
    return replace(
        result,
        findings=merged((one.found for one in part if one not in known) for part in survey.occurrences),
        baselines=tuple(paths),
        baselined=merged((one.found for one in part if one in known) for part in survey.occurrences),
        fixed=tuple(fixed),
    )


def recorded(result: CheckResult, survey: Survey, baseline: Baseline) -> CheckResult:
    """Writes the findings down. Entries that this run could not have found stay."""
    sought, entries = Sought(baseline, result, survey), baseline.entries
    today = [
        replace(sought.entry_for(one.found), when=one.cases())
        for of_stack in survey.occurrences
        for one in of_stack
    ]
    outdated = {replace(entry, place=None, when=((),), items=()) for entry in today}
    for name in sought.deleted:
        del entries[name]
    for name in [*entries, *map(baseline.name_of, survey.with_auto_scaling)]:
        entries[name] = {entry for entry in entries[name] - outdated if not sought.covers(entry)}
    for entry in today:
        entries[entry.file].add(entry)
    baseline.write()
    return replace(result, findings=(), baselines=(baseline.path,), baselined=result.findings)


class _Matcher:
    def __init__(self, baseline: Baseline, sought: Sought) -> None:
        self._sought = sought
        self._entries: defaultdict[_Fault, list[BaselineEntry]] = defaultdict(list)
        for entry in (entry for entries in baseline.entries.values() for entry in entries):
            self._entries[entry.file, entry.place or entry.fingerprint].append(entry)

    def known_among(self, of_stack: list[Occurrence]) -> Iterator[Occurrence]:
        """Faults at one place differ only in their order, so if there is one more, any may be the new one."""
        by_place: defaultdict[_Fault, list[Occurrence]] = defaultdict(list)
        for one in of_stack:
            by_place[one.found.file, one.found.place].append(one)
        # Entries without a `place` are of a release that recorded one group of those that share a fault.
        old_causes = {one.found.cause for one in of_stack if self._applicable(one, one.found.fingerprint)}
        for alike in by_place.values():
            if all(one.found.cause in old_causes or self._is_recorded(one, len(alike)) for one in alike):
                yield from alike

    def _is_recorded(self, one: Occurrence, count: int) -> bool:
        found, entries = one.found, self._applicable(one, one.found.place)
        if len({entry.fingerprint for entry in entries}) < count:
            return False
        entries = [entry for entry in entries if entry.id in (found.id, found.rule_id)]  # or a graver one
        items = {item for entry in entries for item in entry.items or found.items}
        # The scenarios of a nested stack say nothing about its template alone.
        cases = [case if found.stack or not entry.stack else () for entry in entries for case in entry.when]
        return items.issuperset(found.items) and one.is_within(cases)

    def _applicable(self, one: Occurrence, key: str) -> list[BaselineEntry]:
        """Those of the same stack. A nested template has no stack when it is checked without its parent."""
        wanted = self._sought.entry_for(one.found)
        return [
            entry
            for entry in self._entries[wanted.file, key]
            if wanted.stack in (entry.stack, None)
            and (entry.given == wanted.given or (entry.given is None and not one.rests_on_given))
        ]


def _fixed(baseline: Baseline, sought: Sought, survey: Survey) -> Iterator[BaselineEntry]:
    today = _stacks_by_fault(sought.entry_for(one.found) for part in survey.occurrences for one in part)
    for name, entries in sorted(baseline.entries.items()):
        for entry in sorted(entries, key=repr):
            stacks = today[name, entry.fingerprint]
            remains = stacks if entry.stack is None else stacks & {entry.stack, None}
            if not remains and sought.covers(entry):
                yield replace(entry, file=sought.files.get(name) or os.path.relpath(baseline.path_of(name)))


def _stacks_by_fault(entries: Iterable[BaselineEntry]) -> defaultdict[_Fault, set[str | None]]:
    stacks: defaultdict[_Fault, set[str | None]] = defaultdict(set)
    for entry in entries:
        stacks[entry.file, entry.fingerprint].add(entry.stack)
    return stacks
