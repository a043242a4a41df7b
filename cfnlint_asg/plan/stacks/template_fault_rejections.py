"""Turns the faults in the new templates under a root stack into reasons why the update is rejected."""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.diff.rejected_updates import UpdateRejection
from cfnlint_asg.cloudformation.faults.stack_update_faults import name_collisions
from cfnlint_asg.cloudformation.faults.template_fault import MAPPING, TemplateFault
from cfnlint_asg.deployment.stack_linking.old_and_new_stack_linking import OldAndNewLinkedStack
from cfnlint_asg.inputs.keys_safe_to_print import aws_names
from cfnlint_asg.inputs.text_file_reader import name_of
from cfnlint_asg.plan.scenarios.update_scenario_explorer import UpdateScenarioExplorer

_MAX_SHOWN = 5


def fault_rejections(
    versions: OldAndNewLinkedStack, search: UpdateScenarioExplorer
) -> Iterator[UpdateRejection]:
    """Yield a few rejections for each set of conditions under which there are faults.

    Faults that the change introduces come first, and their rejections have a `name`.
    """
    found = [*versions.faults, *name_collisions(search.space, search.equivalence)]
    if not found:
        return
    stacks = (member for stack in (versions.old, versions.new) for member in stack.written.lineage())
    declared = (name for stack in stacks for name in (*stack.template.parameters, *stack.template.resources))
    public_names = {*aws_names(), *declared}
    by_guards: dict[object, dict[object, TemplateFault]] = {}
    for fault in sorted(found, key=lambda fault: not fault.is_new):
        by_guards.setdefault(fault.applies or fault.guards, {}).setdefault(fault.identity, fault)
    for faults in ([*distinct.values()] for distinct in by_guards.values()):
        if rejection := search.fault_rejection(faults[0]):
            for fault in faults[:_MAX_SHOWN]:
                file, cause = versions.new.site(fault.path).stack.file, fault.cause(public_names)
                line = versions.new.locate(fault.path, fault.text_line).line + 1
                # A failed mapping lookup is reported by its own rules.
                is_reported = fault.is_new and fault.noun != MAPPING
                about = (name_of(file.path), line, cause)
                yield rejection._replace(path=fault.path, name=cause if is_reported else "", about=about)
