"""Which findings a baseline knows, and which of its entries are fixed."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from cfnlint_asg.check.baseline.file import Baseline
from cfnlint_asg.check.catalogue import listings
from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.result import BaselineEntry, CheckResult
from cfnlint_asg.check.survey import Survey


def compared(result: CheckResult, survey: Survey, path: str, files: set[str] | None = None) -> CheckResult:
    """`files` limits the findings that this baseline is asked about."""
    matcher = _Matcher(Baseline.read(path), result, survey)
    is_known = [(files is None or one.file in files) and matcher.knows(one) for one in result.findings]
    known = [one for one, flag in zip(result.findings, is_known, strict=True) if flag]
    new = [one for one, flag in zip(result.findings, is_known, strict=True) if not flag]
    return replace(
        result,
        findings=tuple(new),
        baselines=(*result.baselines, path),
        baselined=(*result.baselined, *known),
        fixed=(*result.fixed, *matcher.fixed()),
    )


def recorded(result: CheckResult, survey: Survey, baseline: Baseline) -> CheckResult:
    """Writes the findings down. Entries that this run could not have found stay."""
    _Matcher(baseline, result, survey).update()
    baseline.write()
    return replace(result, findings=(), baselines=(baseline.path,), baselined=result.findings)


class _Matcher:
    def __init__(self, baseline: Baseline, result: CheckResult, survey: Survey) -> None:
        self._baseline, self._result, self._survey = baseline, result, survey
        self._files = {baseline.name_of(file): file for file in survey.selections}
        self._recorded = _stacks_by_fault(entry for part in baseline.entries.values() for entry in part)
        self._today = [entry for found in result.findings for entry in self._entries_for(found)]
        self._found = _stacks_by_fault(iter(self._today))
        self._rule_of = {one: listing.id for listing in listings().values() for one in listing.ids}

    def knows(self, found: Diagnostic) -> bool:
        """The same fault in a further stack is new."""
        return all(_is_among(entry, self._recorded) for entry in self._entries_for(found))

    def fixed(self) -> Iterator[BaselineEntry]:
        in_part = {self._baseline.name_of(entry.file) for entry in self._result.not_examined}
        for name, entries in sorted(self._baseline.entries.items()):
            file = self._files.get(name) or os.path.relpath(self._baseline.path_of(name))
            for entry in sorted(entries, key=repr):
                if name not in in_part and self._was_looked_for(entry) and not _is_among(entry, self._found):
                    yield replace(entry, file=file)

    def update(self) -> None:
        entries = self._baseline.entries
        for name in [*entries, *self._files]:
            entries[name] = {entry for entry in entries[name] if not self._was_looked_for(entry)}
            if self._is_gone(name):
                del entries[name]
        for entry in self._today:
            entries[entry.file].add(entry)

    def _entries_for(self, found: Diagnostic) -> Iterator[BaselineEntry]:
        name, stacks = self._baseline.name_of(found.file), found.extent.stacks or (None,)
        for stack in stacks:
            yield BaselineEntry(
                name, found.id, found.logical_id, found.fingerprint, stack, self._survey.given
            )

    def _is_gone(self, name: str) -> bool:
        return self._survey.has_lost(self._baseline.path_of(name))

    def _was_looked_for(self, entry: BaselineEntry) -> bool:
        survey = self._survey
        if entry.file not in self._files:
            return self._is_gone(entry.file)
        file, ids = self._files[entry.file], (entry.id, self._rule_of.get(entry.id, entry.id))
        return (
            entry.given == survey.given
            and all(map(survey.selections[file].wants, ids))
            and (entry.stack in survey.stacks[file] or survey.has_all_stacks_of(file))
        )


_Stacks = dict[tuple[str, str], set[str | None]]


def _stacks_by_fault(entries: Iterator[BaselineEntry]) -> _Stacks:
    stacks: _Stacks = defaultdict(set)
    for entry in entries:
        stacks[entry.file, entry.fingerprint].add(entry.stack)
    return stacks


def _is_among(entry: BaselineEntry, known: _Stacks) -> bool:
    """A template has no stack when it is checked without its parent, or before its stacks are declared."""
    stacks = known.get((entry.file, entry.fingerprint), set())
    return bool(stacks) and (entry.stack is None or not stacks.isdisjoint((entry.stack, None)))
