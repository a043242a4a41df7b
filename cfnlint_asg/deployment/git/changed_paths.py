"""Finds the names whose content may differ between a commit and the working tree, following links."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from cfnlint_asg.deployment.git.file_trees import FileTree, SymlinkResolution, SymlinkTargetKind


class OldAndNewSymlinkTarget(NamedTuple):
    """A name, and the path that it resolves to in each version."""

    name: str
    old: SymlinkResolution
    new: SymlinkResolution

    @classmethod
    def of(cls, name: str, old: FileTree, new: FileTree) -> "OldAndNewSymlinkTarget":
        return cls(name, old.follow(name), new.follow(name))

    @property
    def is_retargeted(self) -> bool:
        """Whether the name was a link to a file in the old version, and now resolves to another path."""
        return self.old.kind is SymlinkTargetKind.FILE and self.old.path not in (self.name, self.new.path)

    def is_unchanged(self, old: FileTree, new: FileTree) -> bool:
        """Return whether git's object ids show that both versions have the same content."""
        return _is_same(old, self.old.path, new, self.new.path)


def changed_paths(old: FileTree, new: FileTree) -> Iterator[OldAndNewSymlinkTarget]:
    """Yield each name whose content may have changed.

    A link whose target path is unchanged is left out. A change to the target is found under its own name.
    """
    links = {path for tree in (old, new) for path, entry in tree.entries.items() if entry.is_link}
    edited = {path for path in {*old.entries, *new.entries} if not _is_same(old, path, new, path)}
    seen = links | edited
    pending = deque(sorted(seen))
    opened: set[tuple[str | None, ...]] = set()
    while pending:
        pair = OldAndNewSymlinkTarget.of(pending.popleft(), old, new)
        if pair.old.path == pair.new.path:
            if pair.name == pair.new.path and pair.name in edited:
                yield pair
            continue
        if not pair.is_unchanged(old, new):
            yield pair
        # If a link to a folder has a new target, every name in either folder resolves differently.
        sides = [(place, _names_in(tree, place)) for tree, place in ((old, pair.old), (new, pair.new))]
        # Visit each pair of folders once, because a link can point to a folder that contains the link.
        folders = tuple(place.path if names else None for place, names in sides)
        if folders not in opened:
            opened.add(folders)
            inner = {f"{pair.name}/{name}" for _, names in sides for name in names} - seen
            seen |= inner
            pending += sorted(inner)


def _is_same(old: FileTree, old_path: str, new: FileTree, new_path: str) -> bool:
    before, after = old.entries.get(old_path), new.entries.get(new_path)
    if before is None or after is None:
        return False
    return before.object_id == after.object_id and before.is_link == after.is_link


def _names_in(tree: FileTree, place: SymlinkResolution) -> list[str]:
    return tree.names_under(place.path) if place.kind is SymlinkTargetKind.NO_FILE else []
