"""Gives one finding for one fault, although several groups or stacks may have it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.suppression import one_for_each_cause


def merged(by_stack: Iterable[Iterable[Diagnostic]]) -> tuple[Diagnostic, ...]:
    return tuple(_each_once(found for findings in by_stack for found in _of_one_stack(findings)))


def _of_one_stack(findings: Iterable[Diagnostic]) -> list[Diagnostic]:
    # A YAML alias gives one place several paths.
    distinct = {(one.id, one.file, one.span, one.message): one for one in one_for_each_cause(findings)}
    return sorted(distinct.values(), key=lambda found: (found.file, found.span, found.id))


def _each_once(findings: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    """Stacks that share a file can repeat each other. One finding then names them all."""
    alike: dict[tuple[str, ...], list[Diagnostic]] = {}
    for found in findings:
        words = (found.message,) if found.stack else ()
        alike.setdefault((found.file, found.fingerprint, *words), []).append(found)
    for first, *others in alike.values():
        names = (found.stack for found in (first, *others) if found.stack and not found.construct_path)
        yield replace(first, extent=first.extent._replace(stacks=tuple(dict.fromkeys(names))))
