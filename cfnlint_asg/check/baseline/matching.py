"""Which findings a baseline knows, and which of its entries are fixed."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from cfnlint_asg.check.baseline.file import Baseline
from cfnlint_asg.check.baseline.sought import Sought
from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.result import BaselineEntry, CheckResult
from cfnlint_asg.check.survey import Survey
from cfnlint_asg.cloudformation.syntax import keys_in

_Stacks = defaultdict[tuple[str, str], set[str | None]]
"""By file and fingerprint. A nested template has no stack when it is checked without its parent."""


def compared(result: CheckResult, survey: Survey, path: str) -> CheckResult:
    baseline = Baseline.read(path)
    sought = Sought(baseline, result, survey)
    recorded = _stacks_by_fault(entry for entries in baseline.entries.values() for entry in entries)

    def is_recorded(entry: BaselineEntry) -> bool:
        stacks = recorded[entry.file, entry.fingerprint]
        return entry.stack in stacks or (entry.stack is None and bool(stacks))

    new = {_kind_of(one) for one in result.findings if not all(map(is_recorded, sought.entries_for(one)))}
    return replace(
        result,
        findings=tuple(one for one in result.findings if _kind_of(one) in new),
        baselines=(*result.baselines, path),
        baselined=(*result.baselined, *(one for one in result.findings if _kind_of(one) not in new)),
        fixed=(*result.fixed, *_fixed(baseline, sought, (*result.findings, *result.baselined))),
    )


def recorded(result: CheckResult, survey: Survey, baseline: Baseline) -> CheckResult:
    """Writes the findings down. Entries that this run could not have found stay."""
    sought, entries = Sought(baseline, result, survey), baseline.entries
    for name in sought.deleted:
        del entries[name]
    for name in [*entries, *map(baseline.name_of, survey.with_auto_scaling)]:
        entries[name] = {entry for entry in entries[name] if not sought.covers(entry)}
    for entry in (entry for found in result.findings for entry in sought.entries_for(found)):
        entries[entry.file].add(entry)
    baseline.write()
    return replace(result, findings=(), baselines=(baseline.path,), baselined=result.findings)


def _kind_of(found: Diagnostic) -> tuple[object, ...]:
    """Faults of one kind differ only in their order, so if there is one more, any may be the new one."""
    return found.file, found.extent.stacks, found.id, found.logical_id, *keys_in(found.path)


def _fixed(baseline: Baseline, sought: Sought, findings: Iterable[Diagnostic]) -> Iterator[BaselineEntry]:
    today = _stacks_by_fault(entry for found in findings for entry in sought.entries_for(found))
    for name, entries in sorted(baseline.entries.items()):
        for entry in sorted(entries, key=repr):
            stacks = today[name, entry.fingerprint]
            remains = stacks if entry.stack is None else stacks & {entry.stack, None}
            if not remains and sought.covers(entry):
                yield replace(entry, file=sought.files.get(name) or os.path.relpath(baseline.path_of(name)))


def _stacks_by_fault(entries: Iterable[BaselineEntry]) -> _Stacks:
    stacks: _Stacks = defaultdict(set)
    for entry in entries:
        stacks[entry.file, entry.fingerprint].add(entry.stack)
    return stacks
