"""Expands the files and folders that a user names into the list of files that may be templates."""

import os
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cfnlint_asg.inputs.template_detection import has_template_suffix
from cfnlint_asg.inputs.text_file_reader import is_folder


class PossibleTemplateFile(NamedTuple):
    path: str
    is_named: bool
    """Whether the file is read as a template regardless of its content.

    This is also true for a folder that cannot be listed, so that reading it reports the error.
    """


def find_candidates(
    paths: Iterable[str], accepts: Callable[[str], bool] = has_template_suffix, seen: set[str] | None = None
) -> list[PossibleTemplateFile]:
    """Return each file once, even if several paths lead to it.

    Files whose real path is in `seen` are left out, and the other files are added to `seen`.
    """
    found: dict[str, PossibleTemplateFile] = {}
    for path in paths:
        for candidate in (
            _walk(path, accepts) if is_folder(path) else [PossibleTemplateFile(path, is_named=True)]
        ):
            identity = os.path.realpath(candidate.path) if os.path.isfile(candidate.path) else candidate.path
            if identity not in found or (candidate.is_named and not found[identity].is_named):
                found[identity] = candidate
    new = [candidate for identity, candidate in found.items() if identity not in (seen or ())]
    if seen is not None:
        seen.update(found)
    return new


def _ignored(folder: str) -> set[str]:
    from cfnlint_asg.inputs.git_command_runner import (
        ignored_in,  # importing subprocess takes a tenth of a short run
    )

    return {os.path.join(folder, path) for path in ignored_in(folder)}


def _walk(root: str, accepts: Callable[[str], bool]) -> Iterator[PossibleTemplateFile]:
    failures: list[OSError] = []
    for path in files_under(root, failures):
        if accepts(path.replace(os.sep, "/")) and os.path.isfile(path):
            is_current_folder = os.path.normpath(root) == os.curdir
            yield PossibleTemplateFile(os.path.normpath(path) if is_current_folder else path, is_named=False)
    yield from (PossibleTemplateFile(failure.filename, is_named=True) for failure in failures)


def files_under(root: str, failures: list[OSError]) -> Iterator[str]:
    """Yield every file under a folder that git does not ignore. Links to folders are not followed."""
    ignored: set[str] = set()
    for folder, folders, files in os.walk(root, onerror=failures.append):
        if folder == root or ".git" in (*folders, *files):
            ignored |= _ignored(folder)
        folders[:] = sorted(
            name for name in folders if name != ".git" and os.path.join(folder, name) not in ignored
        )
        yield from (path for name in sorted(files) if (path := os.path.join(folder, name)) not in ignored)
