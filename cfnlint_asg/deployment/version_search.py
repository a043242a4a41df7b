"""Finds the two versions of each file: in another file, or at a git revision."""

import os

from cfnlint_asg.deployment.versions import ChangedFiles, Version, Versions
from cfnlint_asg.inputs import ArgumentError, InputError
from cfnlint_asg.inputs.files import MAX_TEMPLATE_BYTES, STDIN, name_of, read_text


def find_versions(paths: list[str], against: str | None, merge_base: bool = False) -> ChangedFiles:
    paths = list(dict.fromkeys(paths))
    if against is not None and not _is_file(against):
        from cfnlint_asg.deployment.git.search import find_in_git  # two files need none of its imports

        return find_in_git(paths, against, merge_base)
    if merge_base:
        raise ArgumentError("merge_base", "needs a git revision to compare with")
    if against is None:
        return ChangedFiles([Versions(path, None, _read(path), None) for path in paths], [])
    if len(paths) != 1:
        raise ArgumentError(
            "against", f"{against} is a file, so name exactly one TEMPLATE to compare with it"
        )
    after = _read(paths[0])
    return ChangedFiles([Versions(paths[0], _read(against), after, name_of(against))], [])


def _is_file(against: str) -> bool:
    """A pipe counts. A folder does not: a branch can have the same name."""
    return against == STDIN or (os.path.exists(against) and not os.path.isdir(against))


def _read(path: str) -> Version:
    try:
        return Version(path, read_text(path, MAX_TEMPLATE_BYTES))
    except InputError as error:
        return Version(path, "", error)
