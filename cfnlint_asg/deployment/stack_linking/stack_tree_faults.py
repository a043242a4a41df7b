"""Adds the faults and constraints of every template under a root stack to the linked template."""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.faults.stack_update_faults import faults_of_update
from cfnlint_asg.cloudformation.faults.template_fault import TemplateFault
from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.cloudformation.scenarios.input_constraints import (
    MappingEntryExistsConstraint,
    required_entries,
)
from cfnlint_asg.deployment.stack import Stack, TemplateLocation
from cfnlint_asg.deployment.stack_linking.expression_linker import CrossStackExpressionInliner
from cfnlint_asg.deployment.stack_linking.linked_stack import CrossStackLinker
from cfnlint_asg.deployment.stack_linking.linked_template_section_builder import LinkedTemplateSectionBuilder
from cfnlint_asg.deployment.stack_linking.passed_parameter_conversion import is_limited_by_assertion


def link_constraints(
    linkings: tuple[CrossStackLinker, CrossStackLinker],
    was: CrossStackExpressionInliner,
    now: CrossStackExpressionInliner,
) -> None:
    """Copy in the constraints that can reject a value, from every other changed stack under the root."""
    (before, after), lineage = linkings, [*now.entries.home.lineage()]
    for stack in after.deployment.family(lineage[-1]):
        former = before.stacks_by_key.get(stack.key)
        if stack not in lineage and _inputs_of(former) != _inputs_of(stack):
            _copy_in_constraints(now, stack)
            if former:
                _copy_in_constraints(was, former)


def _inputs_of(stack: Stack | None) -> object:
    return stack and stack.nest and (stack.file.text, stack.parameters, stack.nest.passed)


def _copy_in_constraints(linker: CrossStackExpressionInliner, stack: Stack) -> None:
    for name, declaration in stack.template.parameters.items():
        if is_limited_by_assertion(declaration):
            linker.parameter(stack, name)
    for name in as_dict(stack.template.body.get("Rules")):
        linker.entries.copy_in(stack, "Rules", name)
    for index, lookup in enumerate(required_entries(stack.template)):
        if isinstance(lookup, MappingEntryExistsConstraint):
            node, nothing = lookup.node, {"Ref": "AWS::NoValue"}
            for name, answer in reversed(lookup.guards):
                node = {"Fn::If": [name, node, nothing] if answer else [name, nothing, node]}
            entry = {"Type": "Lookup", "Properties": {"Value": node}}
            linker.entries.add(
                "Resources", f"{stack.key}/Lookups/{index}", TemplateLocation(stack, lookup.path), entry
            )


def link_faults(
    linkings: tuple[CrossStackLinker, CrossStackLinker],
    entries: LinkedTemplateSectionBuilder,
    old: Stack | None,
) -> Iterator[TemplateFault]:
    """Yield the faults of the templates under the root, with the names of the linked template.

    The conditions around each fault are copied in, and its location is recorded. One rejected stack fails the
    update of the whole root. In stacks other than the home stack and its parents, only new faults count.
    """
    (before, after), lineage = linkings, [*entries.home.lineage()]
    formers = dict(zip(lineage, old.lineage(), strict=False)) if old else {}
    for stack in dict.fromkeys([*lineage, *after.deployment.family(lineage[-1])]):
        former = formers.get(stack) or before.stacks_by_key.get(stack.key)
        if stack not in lineage and former and former.file.text == stack.file.text:
            continue
        for index, fault in enumerate(faults_of_update(former.template if former else None, stack.template)):
            if fault.is_new or stack in lineage:
                guards = [
                    (entries.copy_in(stack, "Conditions", name), answer) for name, answer in fault.guards
                ]
                if isinstance(exists := entries.existence_condition(stack), str):
                    guards.append((exists, True))
                path = ("Faults", f"{stack.key}/{index}")
                entries.origins[path] = TemplateLocation(stack, fault.path)
                yield fault._replace(path=path, guards=tuple(guards))
