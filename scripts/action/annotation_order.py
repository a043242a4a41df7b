"""Sorts the action's annotations so that those about the change come first.

The order matters because GitHub shows only the first ten errors, warnings and notices of a step.
"""

import os
from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from changed_lines import ChangedLines
from new_cfn_lint_errors import NewCfnLintFinding

from cfnlint_asg import api
from cfnlint_asg.render.check.one_line_formats import (
    annotation,
    closing_lines,
    not_examined_annotation,
    workflow_command,
)
from cfnlint_asg.render.check.source_locations import range_of, repository_path


class AnnotationRelevance(IntEnum):
    """How close an annotation is to the lines that the change edits, from closest to furthest."""

    ON_CHANGED_LINE = auto()
    IN_CHANGED_FILE = auto()
    IN_AFFECTED_FILE = auto()  # an unchanged template whose group is affected by a change in another file
    ELSEWHERE = auto()


class AnnotationSortKey(NamedTuple):
    """An annotation's sort key. The plan's findings come first, and then those closest to the change."""

    is_outside_plan: bool
    relevance: AnnotationRelevance


def ordered_annotations(
    checked: api.CheckResult,
    planned: api.PlanResult,
    new_errors: Sequence[NewCfnLintFinding],
    changed: ChangedLines,
) -> tuple[list[str], list[str]]:
    """Return two lists of annotations: those related to the change, in order, and all the others.

    A finding that both `check` and `plan` report is annotated only once.
    """
    affected = {
        os.path.realpath(group.file)
        for group in planned.groups
        if any(outcome.action is not api.Action.UNCHANGED for outcome in group.outcomes)
    }

    def relevance_of(file: str, first: int, last: int) -> AnnotationRelevance:
        if changed.has_lines(file, first, last):
            return AnnotationRelevance.ON_CHANGED_LINE
        if changed.has_file(file):
            return AnnotationRelevance.IN_CHANGED_FILE
        if os.path.realpath(file) in affected:
            return AnnotationRelevance.IN_AFFECTED_FILE
        return AnnotationRelevance.ELSEWHERE

    in_check, in_plan = set(map(_identity, checked.findings)), set(map(_identity, planned.findings))
    # A finding in a deleted file cannot be annotated.
    only_in_plan = (
        found for found in planned.findings if _identity(found) not in in_check and os.path.exists(found.file)
    )
    sort_keys = {}
    for found in (*checked.findings, *only_in_plan):
        first, _, last, _ = range_of(found)
        sort_keys[annotation(found)] = AnnotationSortKey(
            _identity(found) not in in_plan, relevance_of(found.file, first, last)
        )
    for file, line, rule_id, message in new_errors:
        properties = {"file": repository_path(file), "line": line, "title": f"cfn-lint {rule_id}"}
        text = workflow_command("error", f"{file}:{line}: {rule_id} {message}", **properties)
        # The change caused the error, even if the error is on an unchanged line.
        sort_keys[text] = AnnotationSortKey(True, AnnotationRelevance.ON_CHANGED_LINE)
    failures = set(checked.failures)
    for entry in checked.not_examined:
        # The entry is about the whole file, so any edit to the file counts as an edit to its lines.
        relevance = (
            AnnotationRelevance.ON_CHANGED_LINE
            if changed.has_file(entry.file)
            else relevance_of(entry.file, 1, 1)
        )
        sort_keys[not_examined_annotation(entry, entry in failures)] = AnnotationSortKey(True, relevance)
    ordered = sorted(sort_keys, key=sort_keys.__getitem__)
    count = sum(key != AnnotationSortKey(True, AnnotationRelevance.ELSEWHERE) for key in sort_keys.values())
    return ordered[:count], [*ordered[count:], *closing_lines(checked)]


def _identity(found: api.Diagnostic) -> tuple[str, str, int]:
    return found.id, os.path.abspath(found.file), found.line
