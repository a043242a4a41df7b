"""The live sizes of groups, as the user has given them."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.inputs import ArgumentError, InputError
from cfnlint_asg.inputs.live_groups import LOGICAL_ID_TAG, LiveGroups, read_live_groups
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.live_groups import GroupIdentity
from cfnlint_asg.plan.remarks import Note

_NEVER_SHORTENED = 60
_MAX_SET_ASIDE_NOTES = 3


class LiveSize(NamedTuple):
    number: int | None = None
    notes: tuple[Remark, ...] = ()
    """Why the listing of live groups does not give the size."""


class LiveSizes:
    def __init__(self, by_name: Mapping[str, int], listing: LiveGroups | None) -> None:
        self._by_name, self._listing = by_name, listing
        self._met: set[str] = set()

    def meet(self, stack: Stack, group: str) -> None:
        self._met.update(_names_of(stack, group))

    def check_names(self) -> None:
        """Of those given, against the groups that were met."""
        if unknown := [name for name in self._by_name if name not in self._met]:
            raise ArgumentError("capacity", f"no template has a group {unknown[0]}")

    def check_declared(self, root: Stack, family: list[Stack]) -> None:
        declared = root.declaration.capacity if root.declaration else {}
        groups = ((stack, name) for stack in family for name in stack.template.of_type(Group.TYPE))
        known = {name for group in groups for name in _names_of(*group)} if declared else set()
        if unknown := [name for name in declared if name not in known]:
            raise InputError(
                root.file.path, f"has no group {quoted(unknown[0])}, for the capacity of {root.name}"
            )

    def of(self, versions: list[tuple[Stack, str]]) -> LiveSize:
        """A group's size, by its stack and logical id in the new version and then the old."""
        names = [name for version in versions for name in _names_of(*version)]
        if given := [self._by_name[name] for name in names if name in self._by_name]:
            return LiveSize(given[0])
        listed = _listed_size(self._listing, versions) if self._listing else LiveSize()
        if listed.number is not None:
            return listed
        declaration = versions[0][0].declaration
        declared = declaration.capacity if declaration else {}
        if sizes := [declared[name] for name in names if name in declared]:
            return listed._replace(number=sizes[0])
        if self._listing and not listed.notes:
            return LiveSize(notes=(Note.NO_LIVE_SIZE(self._listing.source),))
        return listed


def _listed_size(listing: LiveGroups, versions: list[tuple[Stack, str]]) -> LiveSize:
    logical_ids, stack = [name for _, name in versions], versions[-1][0].written
    account = stack.declaration.account if stack.declaration else None
    identity = GroupIdentity(logical_ids, partial(_may_be_name_of, stack), stack.regions, account or "")
    found, set_aside = identity.matches(
        one for one in listing.groups if one.tag(LOGICAL_ID_TAG) in logical_ids
    )
    sizes = {int(size) for group in found if (size := group.data.get("DesiredCapacity")) is not None}
    if len(sizes) > 1:
        raise InputError(
            listing.source,
            f"{len(found)} groups of different sizes have the logical id {logical_ids[0]}; "
            f"list one stack's groups only, or give --capacity {next(_names_of(*versions[0]))}=N",
        )
    if sizes:
        return LiveSize(sizes.pop())
    notes = (Note.LIVE_GROUP_SET_ASIDE(listing.source, group.name, why) for group, why in set_aside)
    return LiveSize(notes=tuple(notes)[:_MAX_SET_ASIDE_NOTES])


def _names_of(stack: Stack, group: str) -> Iterator[str]:
    """The most particular first."""
    if path := stack.template.construct_path(group):
        yield from (
            (path, path.rpartition("/")[0]) if path.endswith(("/ASG", "/Resource", "/Default")) else (path,)
        )
    if stack.name:
        yield f"{stack.name}/{group}"
    if stack.nest:
        yield f"{stack.key}/{group}".removeprefix(f"{stack.root.key}/")
    yield group


def _may_be_name_of(stack: Stack, name: str) -> bool:
    """The name of a nested stack is that of its parent, its logical id and a suffix, and may be shortened."""
    root = stack.root.deployed_name
    if stack.nest is None:
        return root in (None, name)
    if stack.nest.parent.nest is None and root and len(name) < _NEVER_SHORTENED:
        return name.rpartition("-")[0] == f"{root}-{stack.nest.logical_id}"
    own = name.rpartition("-")[0].rpartition("-")[2]
    is_own = own == stack.nest.logical_id or (
        len(name) >= _NEVER_SHORTENED and stack.nest.logical_id.startswith(own)
    )
    return is_own and name.startswith(f"{root}-"[: _NEVER_SHORTENED // 2] if root else "")


def read_live_sizes(by_name: Mapping[str, int], groups_file: str | None) -> LiveSizes:
    for name, size in by_name.items():
        if type(size) is not int or size < 0:
            raise ArgumentError("capacity", f"the size of {name} is not a whole number of 0 or more")
    return LiveSizes(dict(by_name), None if groups_file is None else read_live_groups(groups_file))
