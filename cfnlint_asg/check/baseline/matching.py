"""Which findings a baseline knows, and which of its entries are fixed."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from cfnlint_asg.check.baseline.file import Baseline
from cfnlint_asg.check.baseline.sought import Sought
from cfnlint_asg.check.merging import merged
from cfnlint_asg.check.occurrences import Occurrence
from cfnlint_asg.check.result import BaselineEntry, CheckResult
from cfnlint_asg.check.stack_identity import StackIdentity
from cfnlint_asg.check.survey import Survey

_Key = tuple[str, str]
"""A file, and a finding's fingerprint or place."""


def compared(result: CheckResult, survey: Survey, paths: list[str]) -> CheckResult:
    """A finding is known if any of these baselines knows it."""
    known: set[Occurrence] = set()
    fixed: list[BaselineEntry] = []
    for baseline in map(Baseline.read, paths):
        sought = Sought(baseline, result, survey)
        matcher = _Matcher(baseline, sought)
        known.update(one for of_stack in survey.occurrences for one in matcher.known_among(of_stack))
        fixed += matcher.fixed(survey)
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
    # Release 0.2.0 wrote only these fields.
    outdated = {
        BaselineEntry(entry.file, entry.id, entry.logical_id, entry.fingerprint, entry.stack, entry.given)
        for entry in today
    }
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
        self._baseline, self._sought = baseline, sought
        self._entries: defaultdict[tuple[_Key, str | None], list[BaselineEntry]] = defaultdict(list)
        """By the name of their stack, and all of them under None."""
        for entry in (entry for entries in baseline.entries.values() for entry in entries):
            for name in {entry.stack_identity.name, None}:
                self._entries[(entry.file, entry.place or entry.fingerprint), name].append(entry)

    def known_among(self, of_stack: list[Occurrence]) -> Iterator[Occurrence]:
        """Faults at one place differ only in their order, so if there is one more, any may be the new one."""
        places = _by_place(of_stack)
        accepted = {one for alike in places for one in alike if self._is_recorded(one, alike)}
        # Entries without a `place` are of a release that recorded one group of those that share a fault.
        old_causes = {
            one.found.cause
            for alike in places
            for one in alike
            for entry in self._applicable(one, alike)
            if entry.place is None and (one in accepted or entry.fingerprint == one.found.fingerprint)
        }
        for alike in places:
            if all(one in accepted or one.found.cause in old_causes for one in alike):
                yield from alike

    def _is_recorded(self, one: Occurrence, alike: list[Occurrence]) -> bool:
        found = one.found
        levels = found.id, found.rule_id  # an entry accepts its fault one level down too
        entries = [entry for entry in self._applicable(one, alike) if entry.id in levels]
        items = {item for entry in entries for item in entry.items or found.items}
        # The scenarios of a nested stack say nothing about its template alone.
        cases = [
            (entry.fingerprint, case if found.stack or not entry.stack else ())
            for entry in entries
            for case in entry.when
        ]
        rivals = [other for other in alike if other.found.id in levels]
        return items.issuperset(found.items) and one.is_within(cases, rivals)

    def _applicable(self, one: Occurrence, alike: list[Occurrence]) -> list[BaselineEntry]:
        return [
            entry
            for entry in self._at_place(alike)
            if entry.given == self._sought.given or (entry.given is None and not one.rests_on_given)
        ]

    def _at_place(self, alike: list[Occurrence]) -> list[BaselineEntry]:
        """Those of the same stack. A nested template has no stack when it is checked without its parent."""
        found = alike[0].found
        wanted = self._sought.entry_for(found)
        stack = wanted.stack_identity
        # An entry without a `place` has the fingerprint that one of these findings had then.
        ids = {found.rule_id, *(one.found.id for one in alike)}
        numbers = range(1, max(len(alike), *(one.found.number for one in alike)) + 1)
        keys = [found.place, *(found.location.fingerprint(one, number) for one in ids for number in numbers)]
        return [
            entry
            for key in keys
            for entry in self._entries.get(((wanted.file, key), stack.name), ())
            if stack.label is None or stack.is_same(entry.stack_identity)
        ]

    def fixed(self, survey: Survey) -> Iterator[BaselineEntry]:
        baseline, sought = self._baseline, self._sought
        today: defaultdict[tuple[_Key, str | None], set[StackIdentity]] = defaultdict(set)
        for alike in (alike for of_stack in survey.occurrences for alike in _by_place(of_stack)):
            entry = sought.entry_for(alike[0].found)
            for fingerprint in self._remaining_fingerprints(alike):
                today[(entry.file, fingerprint), entry.stack_identity.name].add(entry.stack_identity)
        in_any_stack = {key for key, _ in today}
        for name, entries in sorted(baseline.entries.items()):
            for entry in sorted(entries, key=repr):
                key, stack = (name, entry.fingerprint), entry.stack_identity
                remains = (
                    key in in_any_stack
                    if stack.label is None
                    else (key, None) in today or any(map(stack.is_same, today.get((key, stack.name), ())))
                )
                if not remains and sought.covers(entry):
                    path = sought.files.get(name) or os.path.relpath(baseline.path_of(name))
                    yield replace(entry, file=path)

    def _remaining_fingerprints(self, alike: list[Occurrence]) -> set[str]:
        """A finding that is one level down, and has no entry of its own, keeps a graver entry in use."""
        recorded, findings = (
            {entry.fingerprint for entry in self._at_place(alike)},
            [one.found for one in alike],
        )
        graver = [one for one in findings if one.id == one.rule_id or one.fingerprint not in recorded]
        return {one.fingerprint for one in findings} | {
            one.location.fingerprint(one.rule_id, number) for number, one in enumerate(graver, 1)
        }


def _by_place(of_stack: list[Occurrence]) -> list[list[Occurrence]]:
    places: defaultdict[_Key, list[Occurrence]] = defaultdict(list)
    for one in of_stack:
        places[one.found.file, one.found.place].append(one)
    return list(places.values())
