"""Matches each stack of a deployment with its former self: a root by its key, any other by its logical id."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.syntax import text_of
from cfnlint_asg.deployment.cdk.constructs import template_hash
from cfnlint_asg.deployment.change.pairs import DeploymentPair
from cfnlint_asg.deployment.linking.arguments import is_limited_by_assertion
from cfnlint_asg.deployment.nesting.misfits import Misfit, Mismatch, misfits_of
from cfnlint_asg.deployment.stack import Stack, Unfollowed
from cfnlint_asg.model.change import RenamedStack
from cfnlint_asg.plan.remarks import Reason

_OTHER_ASSET = "the hash in its address has changed, and only the new template is available"


class StackPair(NamedTuple):
    old: Stack | None
    new: Stack | None
    renamed: tuple[Stack, Stack] | None = None
    """This stack or one above it, if that has a new logical id."""
    doubt: Remark | None = None
    """Why there is no old version, although the stack may exist."""
    is_retained: bool = False
    """It is removed, and a `DeletionPolicy` leaves it running."""

    misfit: Misfit | None = None
    """Why CloudFormation refuses the new version in its parent, if the old one fitted."""

    @property
    def stacks(self) -> list[Stack]:
        return [stack for stack in (self.old, self.new) if stack]

    @property
    def latest(self) -> Stack:
        return self.stacks[-1]

    @property
    def shares_file(self) -> bool:
        """Whether the new file of a nested stack is taken for its old version too, without proof."""
        old, new = self.old, self.new
        if not (old and new and _is_one_file(old, new)):
            return False
        return not any(_hashes_agree(*pair) for pair in zip(old.lineage(), new.lineage(), strict=True))

    @property
    def renamed_stack(self) -> RenamedStack | None:
        old, new = (stack.nest for stack in self.renamed) if self.renamed else (None, None)
        if old is None or new is None:
            return None
        return RenamedStack(old.logical_id, new.logical_id, f"{new.parent.key}/{new.logical_id}")


class StackPairs:
    def __init__(self, deployments: DeploymentPair) -> None:
        self._before, self._after = deployments.before, deployments.after
        self.one_sided: set[Stack] = set()
        """The nested stacks that the other version has too, but does not follow."""
        old, new = (
            {one.key: one for one in side.stacks if not one.nest} for side in (self._before, self._after)
        )
        self.members: list[StackPair] = []
        for key in new | old:
            error = deployments.unreadable.get(key)
            doubt = Reason.OLD_VERSION_UNREADABLE(error.source, error.cause) if error else None
            pending = [StackPair(old.get(key), new.get(key), doubt=doubt)]
            while pending:
                self.members.append(pair := pending.pop())
                pending += [*self._children(pair)][::-1]

    def _children(self, parent: StackPair) -> Iterator[StackPair]:
        old = self._before.nested.get(parent.old, {}) if parent.old else {}
        new = self._after.nested.get(parent.new, {}) if parent.new else {}
        gone = {name: child for name, child in old.items() if name not in new and isinstance(child, Stack)}
        for name, child in new.items():
            was = old.get(name)
            if isinstance(child, Unfollowed):
                self.one_sided.update([was] if isinstance(was, Stack) else [])
            elif isinstance(was, Unfollowed):
                self.one_sided.add(child)
                yield StackPair(None, child, doubt=Reason.OLD_STACK_NOT_FOUND(was.reason))
            elif was and _is_one_file(was, child) and _hashes_agree(was, child) is False:
                self.one_sided.update((was, child))
                yield StackPair(None, child, doubt=Reason.OLD_STACK_NOT_FOUND(_OTHER_ASSET))
            elif was is None and (former := _former_id(child, gone)):
                yield StackPair(gone[former], child, parent.renamed or (gone[former], child))
                del gone[former]
            else:
                misfit = _new_misfit(was, child) if was else None
                yield StackPair(was, child, parent.renamed, parent.doubt, misfit=misfit)
        for child in gone.values():
            yield StackPair(child, None, is_retained=parent.is_retained or _is_retained(child))


def _is_one_file(old: Stack, new: Stack) -> bool:
    """Whether two roots that are different files have led to one file for both versions."""
    return old.file.path == new.file.path and old.root.file.path != new.root.file.path


def _hashes_agree(old: Stack, new: Stack) -> bool | None:
    """Whether two nested stacks have the same template by the hashes in their addresses. None without any."""
    before, after = (template_hash(_resource_of(stack)) for stack in (old, new))
    return before == after if before or after else None


def _resource_of(stack: Stack) -> dict[Any, Any]:
    """The resource of its parent that declares it. A root has none."""
    return stack.nest.parent.template.resources[stack.nest.logical_id] if stack.nest else {}


def _new_misfit(old: Stack, new: Stack) -> Misfit | None:
    parents = [stack.nest.parent.file.text for stack in (old, new) if stack.nest]
    if (old.file.text, old.parameters, parents[0]) == (new.file.text, new.parameters, parents[1]):
        return None
    known = set(misfits_of(old))
    # An assertion tells more: in which scenarios the `AllowedValues` are not met.
    misfits = (
        one
        for one in misfits_of(new)
        if one.mismatch is not Mismatch.NOT_ALLOWED
        or not is_limited_by_assertion(new.template.parameters[one.name])
    )
    return next((one for one in misfits if one not in known), None)


def _former_id(child: Stack, gone: dict[str, Stack]) -> str | None:
    """Among those with its template, the one that is passed the most of its values."""
    alike = [
        name
        for name, other in gone.items()
        if (other.location == child.location or other.file.text == child.file.text)
        and not _is_retained(other)
    ]
    return max(
        alike, key=lambda name: len(gone[name].parameters.items() & child.parameters.items()), default=None
    )


def _is_retained(child: Stack) -> bool:
    return (text_of(_resource_of(child).get("DeletionPolicy")) or "").startswith("Retain")
