"""Reads the old version of each file, from the base commit or from the path in the `against` input."""

import os
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import cached_property, partial

from base_version import BaseVersion, is_on_disk

from cfnlint_asg.inputs.git_command_runner import LINK_MODE, SUBMODULE_MODE, GitRepository
from cfnlint_asg.inputs.template_detection import has_template_suffix, is_template
from cfnlint_asg.inputs.text_file_reader import MAX_TEMPLATE_BYTES, decode_leniently, read_bytes

ReadFile = Callable[[], bytes | None]
"""A function that reads one old file. It returns None if a partial clone has not fetched the file."""


class OldFileVersions:
    """The contents of the files in the base version, looked up by their real paths in the checkout."""

    def __init__(self, readers: Mapping[str, ReadFile], is_compared: Callable[[str], bool]) -> None:
        self._readers, self._is_compared = readers, is_compared

    @classmethod
    def from_base(cls, base: BaseVersion, paths: list[str], processes: ExitStack) -> "OldFileVersions":
        """Return the files of the base version. They can be read until `processes` is closed."""
        if base.is_unavailable:
            return cls({}, lambda _: False)
        if is_on_disk(base.name, paths):
            return cls._from_disk(base.name, os.path.realpath(paths[0]))
        readers: dict[str, ReadFile] = {}
        tracked: set[str] = set()
        for repository in _repositories(paths, processes):
            commit = repository.commit_of(base.name)
            if commit and base.takes_merge_base:
                commit = repository.merge_base(commit)
            if commit:
                real_path = partial(os.path.join, repository.root)
                tracked.update(real_path(file.path) for file in repository.index())
                for file in repository.tree(commit):
                    if file.mode not in (LINK_MODE, SUBMODULE_MODE):
                        read = partial(repository.content, file.object_id, MAX_TEMPLATE_BYTES)
                        readers[real_path(file.path)] = read
        return cls(readers, tracked.__contains__)

    @classmethod
    def _from_disk(cls, old: str, new: str) -> "OldFileVersions":
        files = {new: old} if os.path.isfile(old) else {}
        for folder, _, names in os.walk(old):
            for file in filter(os.path.isfile, (os.path.join(folder, name) for name in names)):
                files[os.path.join(new, os.path.relpath(file, old))] = file
        readers = {name: partial(read_bytes, file, MAX_TEMPLATE_BYTES) for name, file in files.items()}
        return cls(readers, lambda file: os.path.commonpath([file, new]) == new)

    def text(self, file: str) -> str | None:
        """Return the old text of a file, which is empty if the file is new.

        Return None if the old text is not available, as for a file in a submodule or a file that git ignores.
        """
        path = os.path.realpath(file)
        if path not in self._readers:
            return "" if self._is_compared(path) else None
        content = self._readers[path]()
        return None if content is None else _decode(content)

    @cached_property
    def deleted_templates(self) -> dict[str, str]:
        """Return the old text of each deleted template. Any of them may have been renamed."""
        deleted = (file for file in self._readers if has_template_suffix(file) and not os.path.lexists(file))
        return {file: text for file in deleted if (text := self.text(file)) and is_template(text)}


def new_text(file: str) -> str:
    """Return the current text of a file, or an empty string if the file is deleted or unreadable.

    An unreadable file needs no error here, because `check` and `plan` report it.
    """
    is_readable = os.path.isfile(file) and os.access(file, os.R_OK)
    return _decode(read_bytes(file, MAX_TEMPLATE_BYTES)) if is_readable else ""


def _decode(content: bytes) -> str:
    return decode_leniently(content).replace("\r\n", "\n").replace("\r", "\n")


def _repositories(paths: list[str], processes: ExitStack) -> list[GitRepository]:
    """Return the repository of the working directory or, if it has none, the repositories of the paths."""
    if current := GitRepository.around(os.curdir, processes, is_current=True):
        return [current]
    folders = {path if os.path.isdir(path) else os.path.dirname(path) for path in paths}
    found = (GitRepository.around(folder, processes) for folder in sorted(filter(os.path.isdir, folders)))
    return list({repository.root: repository for repository in found if repository}.values())
