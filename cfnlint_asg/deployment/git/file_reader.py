"""Reads a file from a commit or from the working tree, and detects placeholders such as LFS pointers."""

import os
from collections.abc import Callable, Iterable

from cfnlint_asg.deployment.file_versions import FileVersion, GitPlaceholderFileError
from cfnlint_asg.deployment.git.changed_paths import OldAndNewSymlinkTarget
from cfnlint_asg.deployment.git.file_trees import FileTree, SymlinkResolution, SymlinkTargetKind, WorkingTree
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.template_detection import is_manifest, is_template

_LFS_POINTER = b"version https://git-lfs.github.com/spec/"
_MAX_CACHED_CHARACTERS = 20_000
_FILTERED = "is stored through a filter in .gitattributes, so its content cannot be read"


class FileVersionReader:
    """Reads both versions of a file. A version is None where the file does not exist.

    No smudge filter is run, because the filter of Git LFS would fetch from the network.
    """

    def __init__(
        self, old: FileTree, new: WorkingTree, revision: str, changed: Iterable[OldAndNewSymlinkTarget]
    ) -> None:
        self._old, self._new, self._revision = old, new, revision
        self._cache: dict[object, FileVersion | None] = {}
        places = (place for pair in changed for place in (pair.old, pair.new))
        self._filtered = new.filtered(
            {place.path for place in places if place.kind is SymlinkTargetKind.FILE}
        )

    def before(self, pair: OldAndNewSymlinkTarget) -> FileVersion | None:
        return self._cached(pair, self._before)

    def after(self, pair: OldAndNewSymlinkTarget) -> FileVersion | None:
        return self._cached(pair, self._after)

    def _cached(
        self, pair: OldAndNewSymlinkTarget, read: Callable[[OldAndNewSymlinkTarget], FileVersion | None]
    ) -> FileVersion | None:
        """Read a version, and cache it if it is small. A changed file is needed several times."""
        key = (pair.name, read)
        version = self._cache[key] if key in self._cache else read(pair)
        if version is None or len(version.text) < _MAX_CACHED_CHARACTERS:
            self._cache[key] = version
        return version

    def _before(self, pair: OldAndNewSymlinkTarget) -> FileVersion | None:
        place, source = pair.old, f"{self._revision}:{pair.name}"
        if pair.is_unchanged(self._old, self._new):
            # The copy on disk has passed through any filter.
            return read_version(self._new, pair.new, source)
        if place.kind is SymlinkTargetKind.OUTSIDE:
            return _placeholder(source, "leads out of the repository")
        if place.kind is SymlinkTargetKind.UNAVAILABLE_SUBMODULE:
            return _placeholder(source, "is in a submodule whose commit has not been fetched")
        version = read_version(self._old, place, source)
        return (
            _placeholder(source, _FILTERED) if version and self._may_be_filtered(place, version) else version
        )

    def _after(self, pair: OldAndNewSymlinkTarget) -> FileVersion | None:
        place = pair.new
        if place.kind is SymlinkTargetKind.UNAVAILABLE_SUBMODULE:
            return _placeholder(pair.name, "is in a submodule that is not checked out")
        if place.kind is SymlinkTargetKind.OUTSIDE and not os.path.isfile(place.path):
            return None
        version = read_version(self._new, place, pair.name)
        if version and self._may_be_filtered(place, version) and not _is_yaml_or_json(version):
            return _placeholder(pair.name, _FILTERED)
        return version

    def _may_be_filtered(self, place: SymlinkResolution, version: FileVersion) -> bool:
        if place.path not in self._filtered or version.is_placeholder:
            return False
        return not (is_template(version.text) or is_manifest(version.text))


def read_version(tree: FileTree, place: SymlinkResolution, source: str) -> FileVersion | None:
    if place.kind is SymlinkTargetKind.NO_FILE:
        return None
    if place.kind is SymlinkTargetKind.LOOP:
        return FileVersion.unusable(source, "is a link that cannot be followed to its end")
    try:
        content = tree.content(place.path)
    except InputError as error:
        return _placeholder(source, error.cause)
    if content is None:
        return _placeholder(source, "has not been fetched into this clone")
    if content.startswith(_LFS_POINTER):
        return _placeholder(source, "is a Git LFS pointer")
    return FileVersion.of(content, source)


def _placeholder(source: str, cause: str) -> FileVersion:
    return FileVersion(source, "", GitPlaceholderFileError(source, cause))


def _is_yaml_or_json(version: FileVersion) -> bool:
    """Return whether a file looks like YAML or JSON, and not like binary or Base64 ciphertext."""
    return version.error is None and ":" in version.text and "\0" not in version.text
