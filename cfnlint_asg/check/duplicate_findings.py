"""Merges duplicate findings, so that a fault that several groups or stacks share is reported once."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.finding_suppression import one_per_cause


def merge_duplicates(by_stack: Iterable[Iterable[Diagnostic]]) -> tuple[Diagnostic, ...]:
    return tuple(
        _merge_across_stacks(finding for findings in by_stack for finding in _merge_within_stack(findings))
    )


def _merge_within_stack(findings: Iterable[Diagnostic]) -> list[Diagnostic]:
    # With YAML aliases, several paths can lead to the same line.
    distinct = {(one.id, one.file, one.span, one.message): one for one in one_per_cause(findings)}
    return sorted(distinct.values(), key=lambda finding: (finding.file, finding.span, finding.id))


def _merge_across_stacks(findings: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    """Merge equal findings of stacks that share a template into one finding that names all the stacks."""
    duplicates: dict[tuple[str, ...], list[Diagnostic]] = {}
    for finding in findings:
        message = (finding.message,) if finding.stack else ()
        duplicates.setdefault((finding.file, finding.fingerprint, *message), []).append(finding)
    for first, *others in duplicates.values():
        names = (
            finding.stack for finding in (first, *others) if finding.stack and not finding.construct_path
        )
        yield replace(first, extent=first.extent._replace(stacks=tuple(dict.fromkeys(names))))
