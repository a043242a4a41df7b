"""The names that may lead to other content in the working tree than they did in a commit."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from cfnlint_asg.deployment.git.trees import Destination, FileTree, Reached


class Route(NamedTuple):
    """A name, and where it leads in each version."""

    name: str
    old: Destination
    new: Destination

    @classmethod
    def of(cls, name: str, old: FileTree, new: FileTree) -> "Route":
        return cls(name, old.follow(name), new.follow(name))

    @property
    def is_repointed(self) -> bool:
        """It led through a link to a file, and now leads elsewhere."""
        return self.old.reached is Reached.FILE and self.old.path not in (self.name, self.new.path)

    def is_unchanged(self, old: FileTree, new: FileTree) -> bool:
        """Whether git vouches for it."""
        return _is_same(old, self.old.path, new, self.new.path)


def changed_routes(old: FileTree, new: FileTree) -> Iterator[Route]:
    """A link that leads where it did is left out: a change to its target is found under the target's name."""
    links = {path for tree in (old, new) for path, entry in tree.entries.items() if entry.is_link}
    edited = {path for path in {*old.entries, *new.entries} if not _is_same(old, path, new, path)}
    seen = links | edited
    ahead = deque(sorted(seen))
    opened: set[tuple[str | None, ...]] = set()
    while ahead:
        route = Route.of(ahead.popleft(), old, new)
        if route.old.path == route.new.path:
            if route.name == route.new.path and route.name in edited:
                yield route
            continue
        if not route.is_unchanged(old, new):
            yield route
        # Through a repointed link to a folder, each name in either folder leads somewhere else.
        sides = [(place, _names_in(tree, place)) for tree, place in ((old, route.old), (new, route.new))]
        # Each pair of folders once, since a link can lead to a folder that holds it.
        folders = tuple(place.path if names else None for place, names in sides)
        if folders not in opened:
            opened.add(folders)
            inner = {f"{route.name}/{name}" for _, names in sides for name in names} - seen
            seen |= inner
            ahead += sorted(inner)


def _is_same(old: FileTree, old_path: str, new: FileTree, new_path: str) -> bool:
    before, after = old.entries.get(old_path), new.entries.get(new_path)
    if before is None or after is None:
        return False
    return before.object_id == after.object_id and before.is_link == after.is_link


def _names_in(tree: FileTree, place: Destination) -> list[str]:
    return tree.names_under(place.path) if place.reached is Reached.NO_FILE else []
