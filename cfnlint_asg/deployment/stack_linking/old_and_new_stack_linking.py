"""Links the old and the new version of a stack in the same way, so that linking adds no differences."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from cfnlint_asg.cloudformation.faults.stack_update_faults import faults_of_update
from cfnlint_asg.cloudformation.faults.template_fault import TemplateFault
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.deployment.stack_linking.expression_linker import CrossStackReference
from cfnlint_asg.deployment.stack_linking.linked_stack import (
    CrossLinkedStackBuilder,
    CrossStackLinker,
    StackWithInlinedDependencies,
)
from cfnlint_asg.deployment.stack_linking.output_identifiers import IMPORT
from cfnlint_asg.deployment.stack_linking.stack_tree_faults import link_constraints, link_faults
from cfnlint_asg.inputs.template_file import TemplateFile


class OldAndNewLinkedStack(NamedTuple):
    """Both linked versions of a stack. A version in which the stack does not exist has no resources."""

    old: Stack
    new: Stack
    withdrawn: Collection[CrossStackReference] = ()
    """The imports whose export is removed before this stack can stop importing it."""
    abandoned: Collection[tuple[CrossStackReference, str | None]] = ()
    """The imports that only the old version has, each with its output's linked name if the output remains."""
    faults: Collection[TemplateFault] = ()
    """The faults of the new version's template, and of the other templates under its root."""

    @property
    def source_stacks(self) -> list[Stack]:
        links = (
            stack.links for stack in (self.old, self.new) if isinstance(stack, StackWithInlinedDependencies)
        )
        exporters = [reference.output.stack for reference in self.withdrawn if reference.output]
        return [*exporters, *(site.stack for link in links for site in link.origins.values())]

    @property
    def is_whole(self) -> bool:
        return all(
            stack.links.is_whole
            for stack in (self.old, self.new)
            if isinstance(stack, StackWithInlinedDependencies)
        )


def link_versions(
    linkings: tuple[CrossStackLinker, CrossStackLinker],
    old: Stack | None,
    new: Stack | None,
    renamed: Stack | None = None,
) -> OldAndNewLinkedStack:
    """Link both versions of a stack.

    The resource that declares the `renamed` nested stack is copied in too, so that a finding can point at it.
    """
    before, after = linkings
    if old is None or new is None:
        empty = _without_resources(next(stack for stack in (old, new) if stack))
        return (
            OldAndNewLinkedStack(before.link(old), empty) if old else _created(linkings, new or empty, empty)
        )
    if not any(
        linking.has_links(stack) or linking.supplies_secrets(stack)
        for linking, stack in zip(linkings, (old, new), strict=True)
    ):
        return OldAndNewLinkedStack(old, new, faults=[*faults_of_update(old.template, new.template)])
    was, now = before.start(old), after.start(new)
    found = {ref.wanted: ref for ref in was.linker.references}
    linked_on_one_side = [
        ref for ref in now.linker.references if bool(found.get(ref.wanted, ref).output) != bool(ref.output)
    ]
    withdrawn = [
        ref._replace(output=found[ref.wanted].output)
        for ref in linked_on_one_side
        if ref.wanted.function == IMPORT and not after.exports.may_have_output(ref.wanted)
    ]
    if unlinked := {ref.wanted for ref in linked_on_one_side}:
        was, now = before.start(old, unlinked), after.start(new, unlinked)
    kept = {ref.wanted for ref in now.linker.references}
    abandoned = [
        (ref, (output := after.exports.find(new, ref.wanted)) and now.linker.entries.copy_in_output(output))
        for ref in was.linker.references
        if ref.output and ref.wanted.function == IMPORT and ref.wanted not in kept
    ]
    # A stack cannot be deployed first to release an export if it also needs an export that the update adds.
    awaited = {
        ref.output.stack.key
        for ref in now.linker.references
        if ref.output and ref.wanted.function == IMPORT and not before.exports.may_have_output(ref.wanted)
    }
    withdrawn += (
        ref for ref, name in abandoned if name is None and ref.output and ref.output.stack.key in awaited
    )
    _copy_same_resources(was, now, after, new)
    if renamed and renamed.nest:
        now.linker.entries.copy_in(renamed.nest.parent, "Resources", renamed.nest.logical_id)
    link_constraints(linkings, was.linker, now.linker)
    faults = [*link_faults(linkings, now.linker.entries, old)]
    if faults:
        # Copies the conditions into the old version too.
        list(link_faults((before, before), was.linker.entries, old))
    return OldAndNewLinkedStack(was.result(), now.result(), withdrawn, abandoned, faults)


def _created(
    linkings: tuple[CrossStackLinker, CrossStackLinker], new: Stack, empty: Stack
) -> OldAndNewLinkedStack:
    if not new.nest:
        return OldAndNewLinkedStack(
            empty, linkings[1].link(new), faults=[*faults_of_update(None, new.template)]
        )
    builder = linkings[1].start(new)
    faults = [*link_faults(linkings, builder.linker.entries, None)]
    return OldAndNewLinkedStack(empty, builder.result(), faults=faults)


def _copy_same_resources(
    was: CrossLinkedStackBuilder, now: CrossLinkedStackBuilder, after: CrossStackLinker, home: Stack
) -> None:
    """Copy the same resources into the new version, where they would otherwise look deleted."""
    for (section, _), (source, path) in was.linker.entries.origins.items():
        stack = after.stacks_by_key.get(source.key)
        if section == "Resources" and path[0] == section and stack and stack is not home:
            now.linker.entries.copy_in(stack, section, path[1])


def _without_resources(stack: Stack) -> Stack:
    return replace(stack, file=TemplateFile.of_marked(stack.file.path, {}), nest=None)
