"""Reads a project from a folder on disk, and finds the root folder of a project."""

import os
import posixpath
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from cfnlint_asg.deployment.file_versions import FileVersion
from cfnlint_asg.deployment.parameter_file_markers import CONFIG, is_configured
from cfnlint_asg.deployment.project.cfn_asg_toml import read_config
from cfnlint_asg.deployment.project.file_role_detection import (
    ASSEMBLY,
    DeploymentFileRole,
    is_sam_config,
    kind_of,
    may_matter,
)
from cfnlint_asg.deployment.project.project_files_base_class import Project, is_in
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.template_file_discovery import files_under
from cfnlint_asg.inputs.text_file_reader import MAX_TEMPLATE_BYTES, is_folder, read_bytes

# This is far larger than any Git sync file. The limit avoids reading the templates in the same folder.
_MAX_SOURCE_BYTES = 32_000


def root_of(path: str) -> str:
    """Return the root of the project that contains a path.

    That is the nearest folder with a `cfn-asg.toml` or a `.git`. Without one, it is the folder that the user
    names, the current folder if it contains the named file, or else the file's own folder.
    """
    folder = os.path.realpath(path if is_folder(path) else os.path.dirname(path) or os.curdir)
    if marked := nearest_with(folder, CONFIG, ".git"):
        return marked
    current = os.path.realpath(os.curdir)
    return folder if is_folder(path) or name_within(current, folder) is None else current


def nearest_with(folder: str, *markers: str) -> str | None:
    """Return the nearest folder, at or above an absolute path, that contains one of the marker files."""
    while not any(os.path.exists(os.path.join(folder, marker)) for marker in markers):
        if folder == (folder := os.path.dirname(folder)):
            return None
    return folder


def name_within(root: str, path: str) -> str | None:
    """Return a real path relative to a real root, or None if it is outside.

    pathlib could do this, but importing it takes a twentieth of a short run.
    """
    start = os.path.join(root, "")
    return path[len(start) :].replace(os.sep, "/") if os.path.join(path, "").startswith(start) else None


class ProjectInFolder(Project):
    def __init__(self, root: str, typed_path: str = os.curdir, other_version: Project | None = None) -> None:
        """Files are shown by their absolute path if `typed_path` is absolute."""
        super().__init__(other_version)
        self.root, self._is_absolute = os.path.realpath(root), os.path.isabs(typed_path)
        self._named_folders: list[str] = []
        self._left_out: str | None = None
        self._sources_in = cache(self._find_sources)

    def name_of(self, path: str) -> str:
        """Return the name of a path in the project. A link to a file keeps its own name."""
        folder, base = (path, "") if is_folder(path) else os.path.split(path)
        relative = os.path.relpath(os.path.join(os.path.realpath(folder or os.curdir), base), self.root)
        return "" if relative == os.curdir else relative.replace(os.sep, "/")

    def add_named_folder(self, path: str) -> str:
        """Record a folder that the user has named, and return its name.

        Its files are preferred when a template URL is matched, and are listed even if git ignores the folder.
        """
        self._named_folders.append(self.name_of(path))
        return self._named_folders[-1]

    def sources_near(self, *names: str) -> list[str]:
        """Return the files that declare stacks, searching only the folders of these files and above.

        For a named `cfn-asg.toml` or parameter file, the folders of its stacks' templates are searched too.
        """
        named = set(names)
        templates = []
        for config in filter(is_configured, self._sources_above(names)):
            with suppress(InputError):  # the error is reported when the stacks are read
                for stack in read_config(self, config).stacks:
                    if config in named or stack.parameter_file in named:
                        templates.append(stack.template)
        return self._sources_above([*names, *templates])

    def _sources_above(self, names: Iterable[str]) -> list[str]:
        folders = dict.fromkeys(folder for name in names for folder in self.folders_in_scope(name))
        return [source for folder in folders for source in self._sources_in(folder)]

    def _find_sources(self, folder: str) -> list[str]:
        try:
            entries = [
                entry for entry in os.scandir(os.path.join(self.root, folder)) if may_matter(entry.name)
            ]
            small = [
                entry.name
                for entry in entries
                if entry.is_file() and (is_sam_config(entry.name) or entry.stat().st_size < _MAX_SOURCE_BYTES)
            ]
        except OSError:
            return []  # a folder can be accessible without being listable
        names = (posixpath.join(folder, base) for base in dict.fromkeys([*small, CONFIG, ASSEMBLY]))
        return [
            name
            for name in sorted(names)
            if self.version(name) and kind_of(name, self.text(name)) is DeploymentFileRole.DECLARES
        ]

    def leave_out(self, other: "ProjectInFolder") -> None:
        """Exclude another version of the project, if its folder is inside this one."""
        if other.root != self.root:
            self._left_out = other.root + os.sep

    def called(self, base_name: str, scope: str) -> list[str]:
        names = super().called(base_name, scope)
        return [name for name in names if is_in(name, self._named_folders)] or names

    def file(self, name: str) -> str:
        path = os.path.join(self.root, name)
        return os.path.normpath(path) if self._is_absolute else os.path.relpath(path)

    def _names(self) -> Iterator[str]:
        folders = (os.path.join(self.root, name) for name in dict.fromkeys(["", *self._named_folders]))
        paths = {path for folder in folders for path in files_under(folder, [])}
        if self._left_out and self._left_out.startswith(self.root + os.sep):
            paths = {path for path in paths if not path.startswith(self._left_out)}
        # Links are skipped, because a link's target is listed under its own name.
        return (name_within(self.root, path) or "" for path in paths if not os.path.islink(path))

    def _read(self, name: str) -> FileVersion | None:
        return read_version(self.file(name)) if os.path.isfile(self.file(name)) else None

    def _real(self, name: str) -> str | None:
        if not name.isprintable():
            return None
        return name_within(self.root, os.path.realpath(os.path.join(self.root, name)))


def read_version(path: str) -> FileVersion:
    try:
        return FileVersion.of(read_bytes(path, MAX_TEMPLATE_BYTES), path)
    except InputError as error:
        return FileVersion(path, "", error)
