"""Links the old and the new version of a stack in the same way, so that linking adds no differences."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from cfnlint_asg.cloudformation.faults.fault import Fault
from cfnlint_asg.cloudformation.faults.updates import faults_of_update
from cfnlint_asg.deployment.linking.faults import link_constraints, link_faults
from cfnlint_asg.deployment.linking.linked import Draft, LinkedStack, Linking
from cfnlint_asg.deployment.linking.linker import CrossReference
from cfnlint_asg.deployment.linking.wanted import IMPORT
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.inputs.template_file import TemplateFile


class LinkedVersions(NamedTuple):
    """Both linked versions of a stack. A version in which the stack does not exist has no resources."""

    old: Stack
    new: Stack
    withdrawn: Collection[CrossReference] = ()
    """The imports whose export is removed before this stack can stop importing it."""
    abandoned: Collection[tuple[CrossReference, str | None]] = ()
    """The imports that only the old version has, each with its output's linked name if the output remains."""
    faults: Collection[Fault] = ()
    """The faults of the new version's template, and of the other templates under its root."""

    @property
    def lenders(self) -> list[Stack]:
        links = (one.links for one in (self.old, self.new) if isinstance(one, LinkedStack))
        exporters = [reference.output.stack for reference in self.withdrawn if reference.output]
        return [*exporters, *(site.stack for one in links for site in one.origins.values())]

    @property
    def is_whole(self) -> bool:
        return all(one.links.is_whole for one in (self.old, self.new) if isinstance(one, LinkedStack))


def link_versions(
    linkings: tuple[Linking, Linking], old: Stack | None, new: Stack | None, renamed: Stack | None = None
) -> LinkedVersions:
    """Link both versions of a stack.

    The resource that declares the `renamed` nested stack is copied in too, so that a finding can point at it.
    """
    before, after = linkings
    if old is None or new is None:
        empty = _emptied(next(stack for stack in (old, new) if stack))
        return LinkedVersions(before.link(old), empty) if old else _created(linkings, new or empty, empty)
    if not any(
        one.has_links(stack) or one.gives_secrets(stack)
        for one, stack in zip(linkings, (old, new), strict=True)
    ):
        return LinkedVersions(old, new, faults=[*faults_of_update(old.template, new.template)])
    was, now = before.start(old), after.start(new)
    found = {one.wanted: one for one in was.linker.references}
    lopsided = [
        one for one in now.linker.references if bool(found.get(one.wanted, one).output) != bool(one.output)
    ]
    withdrawn = [
        one._replace(output=found[one.wanted].output)
        for one in lopsided
        if one.wanted.function == IMPORT and not after.exports.may_offer(one.wanted)
    ]
    if barred := {one.wanted for one in lopsided}:
        was, now = before.start(old, barred), after.start(new, barred)
    kept = {one.wanted for one in now.linker.references}
    abandoned = [
        (one, (output := after.exports.find(new, one.wanted)) and now.linker.entries.take_output(output))
        for one in was.linker.references
        if one.output and one.wanted.function == IMPORT and one.wanted not in kept
    ]
    # A stack cannot be deployed first to release an export if it also needs an export that the update adds.
    awaited = {
        one.output.stack.key
        for one in now.linker.references
        if one.output and one.wanted.function == IMPORT and not before.exports.may_offer(one.wanted)
    }
    withdrawn += (
        one for one, name in abandoned if name is None and one.output and one.output.stack.key in awaited
    )
    _borrow_alike(was, now, after, new)
    if renamed and renamed.nest:
        now.linker.entries.take(renamed.nest.parent, "Resources", renamed.nest.logical_id)
    link_constraints(linkings, was.linker, now.linker)
    faults = [*link_faults(linkings, now.linker.entries, old)]
    if faults:
        # Copies the conditions into the old version too.
        list(link_faults((before, before), was.linker.entries, old))
    return LinkedVersions(was.result(), now.result(), withdrawn, abandoned, faults)


def _created(linkings: tuple[Linking, Linking], new: Stack, empty: Stack) -> LinkedVersions:
    if not new.nest:
        return LinkedVersions(empty, linkings[1].link(new), faults=[*faults_of_update(None, new.template)])
    draft = linkings[1].start(new)
    faults = [*link_faults(linkings, draft.linker.entries, None)]
    return LinkedVersions(empty, draft.result(), faults=faults)


def _borrow_alike(was: Draft, now: Draft, after: Linking, home: Stack) -> None:
    """Copy the same resources into the new version, where they would otherwise look deleted."""
    for (section, _), (lender, path) in was.linker.entries.origins.items():
        stack = after.stacks_by_key.get(lender.key)
        if section == "Resources" and path[0] == section and stack and stack is not home:
            now.linker.entries.take(stack, section, path[1])


def _emptied(stack: Stack) -> Stack:
    return replace(stack, file=TemplateFile.of_marked(stack.file.path, {}), nest=None)
