"""From the files and folders that a user names to the files that may be templates."""

import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cfnlint_asg.inputs.files import MAX_TEMPLATE_BYTES, STDIN, decode, name_of, read_bytes, skim
from cfnlint_asg.inputs.recognition import has_usual_suffix, is_template


class Candidate(NamedTuple):
    path: str
    is_named: bool
    """It is read as a template whatever it looks like. So is a folder that cannot be listed, and fails."""

    def template_text(self) -> str | None:
        """None for a file of another kind that was only found in a folder."""
        content = read_bytes(self.path, MAX_TEMPLATE_BYTES)
        if self.is_named or is_template(skim(content)):
            return decode(content, name_of(self.path), MAX_TEMPLATE_BYTES)
        return None


def find_candidates(paths: Iterable[str]) -> list[Candidate]:
    """Each file once, however many names lead to it."""
    found: dict[str, Candidate] = {}
    for path in paths:
        is_folder = path != STDIN and os.path.isdir(path)
        for candidate in _walk(path) if is_folder else [Candidate(path, is_named=True)]:
            identity = os.path.realpath(candidate.path) if os.path.isfile(candidate.path) else candidate.path
            if identity not in found or (candidate.is_named and not found[identity].is_named):
                found[identity] = candidate
    return list(found.values())


def _ignored(folder: str) -> set[str]:
    from cfnlint_asg.inputs.git import ignored_in  # importing subprocess is a tenth of a short run

    return {os.path.join(folder, path) for path in ignored_in(folder)}


def _walk(root: str) -> Iterator[Candidate]:
    """Links to folders are not followed."""
    failures: list[OSError] = []
    ignored: set[str] = set()
    for folder, folders, files in os.walk(root, onerror=failures.append):
        if folder == root or ".git" in (*folders, *files):
            ignored |= _ignored(folder)
        folders[:] = sorted(
            name for name in folders if name != ".git" and os.path.join(folder, name) not in ignored
        )
        for path in (os.path.join(folder, name) for name in sorted(files)):
            if has_usual_suffix(path) and path not in ignored and os.path.isfile(path):
                yield Candidate(
                    os.path.normpath(path) if os.path.normpath(root) == os.curdir else path, is_named=False
                )
    yield from (Candidate(failure.filename, is_named=True) for failure in failures)
