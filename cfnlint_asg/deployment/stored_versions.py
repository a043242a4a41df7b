"""Reads a version from a commit or the working tree, and notices when git holds only a stand-in for it."""

import os
from collections.abc import Iterable

from cfnlint_asg.deployment.changed_names import Route
from cfnlint_asg.deployment.versions import Version
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.file_trees import FileTree, Place, Reached, WorkingTree
from cfnlint_asg.inputs.files import MAX_TEMPLATE_BYTES, decode, skim
from cfnlint_asg.inputs.recognition import is_manifest, is_template

_LFS_POINTER = b"version https://git-lfs.github.com/spec/"
_FILTERED = "is in the form that a filter of .gitattributes stores"


class OpaqueError(InputError):
    """The content is not at hand, so the file may be a template whatever it looks like."""


class VersionReader:
    """Runs no smudge filter: that of Git LFS would fetch."""

    def __init__(self, old: FileTree, new: WorkingTree, revision: str, routes: Iterable[Route]) -> None:
        self._old, self._new, self._revision = old, new, revision
        places = (place for route in routes for place in (route.old, route.new))
        self._filtered = new.filtered({place.path for place in places if place.reached is Reached.FILE})

    def before(self, route: Route) -> Version | None:
        place, source = route.old, f"{self._revision}:{route.name}"
        if place.reached is Reached.OUTSIDE:
            return _opaque(source, "leads out of the repository")
        if place.reached is Reached.CLOSED_SUBMODULE:
            return _opaque(source, "is in a submodule whose commit has not been fetched")
        version = _read(self._old, place, source)
        if version and place.path in self._filtered and not _is_recognised(version):
            return _opaque(source, _FILTERED)
        return version

    def after(self, route: Route) -> Version | None:
        place = route.new
        if place.reached is Reached.CLOSED_SUBMODULE:
            return _opaque(route.name, "is in a submodule that is not checked out")
        if place.reached is Reached.OUTSIDE and not os.path.isfile(place.path):
            return None
        version = _read(self._new, place, route.name)
        if version and place.path in self._filtered and not _is_recognised(version):
            # Where the filter has run, the file is YAML or JSON again.
            is_plain = version.error is None and ":" in version.text and "\0" not in version.text
            return version if is_plain else _opaque(route.name, _FILTERED)
        return version


def _read(tree: FileTree, place: Place, source: str) -> Version | None:
    if place.reached is Reached.NO_FILE:
        return None
    if place.reached is Reached.LOOP:
        return Version(source, "", InputError(source, "is a link that cannot be followed to its end"))
    content: bytes | None = b""
    try:
        content = tree.content(place.path)
        if content is None:
            return _opaque(source, "has not been fetched into this clone")
        if content.startswith(_LFS_POINTER):
            return _opaque(source, "is a Git LFS pointer")
        return Version(source, decode(content, source, MAX_TEMPLATE_BYTES))
    except InputError as error:
        return Version(source, skim(content or b""), error)


def _opaque(source: str, cause: str) -> Version:
    return Version(source, "", OpaqueError(source, cause))


def _is_recognised(version: Version) -> bool:
    return isinstance(version.error, OpaqueError) or is_template(version.text) or is_manifest(version.text)
