"""Compares cfn-lint's errors in the old and new templates, to find the errors that a change introduces."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from cfn_lint_runner import CfnLintMatch

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.inputs.template_file import TemplateFile

_QUOTED_COLLECTION = re.compile(r"\[.*\]|\{.*\}")


class MatchInFile(NamedTuple):
    """A cfn-lint error together with the path of the template that has the error."""

    file: str
    match: CfnLintMatch


def introduced_errors(
    new: list[MatchInFile], old: list[MatchInFile], templates: Mapping[str, TemplateFile]
) -> list[MatchInFile]:
    """Return the errors in `new` that have no counterpart in `old`.

    Each old error cancels at most one new error. `templates` holds the new version of each file.
    """
    for key in (_exact_key, _same_entry_key, _same_path_key):
        new, old = _without(new, old, key), _without(old, new, key)
    # A resource that has disappeared may have been renamed or moved to another file, along with its errors.
    of_removed_entries = [error for error in old if not _entry_still_exists(error, templates)]
    return _without(new, of_removed_entries, _any_entry_key)


def _without(
    errors: list[MatchInFile], others: list[MatchInFile], key: Callable[[MatchInFile], Hashable]
) -> list[MatchInFile]:
    """Return the errors that remain after each of the `others` has cancelled one error with the same key."""
    available, remaining = Counter(map(key, others)), []
    for error in errors:
        available[key(error)] -= 1
        if available[key(error)] < 0:
            remaining.append(error)
    return remaining


def _exact_key(error: MatchInFile) -> Hashable:
    return _same_path_key(error), error.match.message


def _same_path_key(error: MatchInFile) -> Hashable:
    """Return a key that ignores the message, which changes when an already invalid value is edited."""
    return error.file, error.match.rule_id, error.match.path


def _same_entry_key(error: MatchInFile) -> Hashable:
    """Return a key that ignores list indexes within one top-level entry, such as a resource."""
    return error.file, error.match.path[:2], _any_entry_key(error)


def _any_entry_key(error: MatchInFile) -> Hashable:
    """Return a key that also ignores the file and the name of the top-level entry.

    Lists in the message, such as the list of all resources, are removed because unrelated edits change them.
    """
    path, message = error.match.path, _QUOTED_COLLECTION.sub("", error.match.message)
    for name in path[1:2]:
        message = re.sub(rf"\b{re.escape(str(name))}\b", "", message)
    keys = tuple(step for step in (*path[:1], *path[2:]) if isinstance(step, str) and step != "Fn::If")
    return error.match.rule_id, keys, message


def _entry_still_exists(error: MatchInFile, templates: Mapping[str, TemplateFile]) -> bool:
    """Return whether the top-level entry that had an old error is still in the new version of its file."""
    if error.file not in templates:
        return False
    path = error.match.path
    return len(path) < 2 or path[1] in as_dict(templates[error.file].body.get(path[0]))
