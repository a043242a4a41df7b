"""Works out what happens to a group when an export or an output that it reads from another stack changes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.cloudformation.diff.property_change import (
    ChangeCauseStep,
    PropertyChange,
    UpdateRejectionReason,
    ValueEditKind,
)
from cfnlint_asg.cloudformation.diff.rejected_updates import UpdateRejection
from cfnlint_asg.cloudformation.diff.resource_comparison import ResourceVersionDiffer
from cfnlint_asg.cloudformation.diff.unchanged_expressions import EquivalenceChecker
from cfnlint_asg.cloudformation.raw_template_inspection import (
    InlinedCrossStackExpression,
    function_of,
    names_in,
    objects_in,
)
from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.deployment.stack_linking.expression_linker import CrossStackReference
from cfnlint_asg.deployment.stack_linking.linked_stack import StackWithInlinedDependencies
from cfnlint_asg.deployment.stack_linking.old_and_new_stack_linking import OldAndNewLinkedStack
from cfnlint_asg.deployment.stack_linking.output_identifiers import (
    CROSS_REFERENCES,
    IMPORT,
    StackOutputIdentifier,
)
from cfnlint_asg.inputs.template_detection import SERVICE_PREFIX
from cfnlint_asg.model.action import Action
from cfnlint_asg.plan.message_kinds import OutcomeNote
from cfnlint_asg.plan.result_types import Outcome

RejectionFindings = Callable[[UpdateRejection], tuple[Diagnostic, ...]]
"""Returns the findings for an update that CloudFormation rejects."""


class _ChangedStackOutput(NamedTuple):
    """An output of another stack that the group reads, and whose value changes."""

    wanted: StackOutputIdentifier
    owner: Stack
    name: str
    """The output's name in the linked template of the new version."""
    causes: list[PropertyChange]

    @property
    def is_rejected(self) -> bool:
        return self.wanted.function == IMPORT and not all(cause.doubt for cause in self.causes)

    @property
    def is_certain(self) -> bool:
        return any(not (cause.doubt or cause.caveat) for cause in self.causes)


class ImportedValueChangeAnalyzer:
    """The `Fn::ImportValue` and `Fn::GetStackOutput` calls of a group that exists in both versions."""

    def __init__(
        self, versions: OldAndNewLinkedStack, old: str, new: str, find_findings: RejectionFindings
    ) -> None:
        self._versions, self._group, self._findings_for = versions, new, find_findings
        self._before, self._after = (
            _references_used_by(versions.old, old),
            _references_used_by(versions.new, new),
        )
        self._removed_exports = [
            reference.wanted
            for reference in versions.withdrawn
            if reference.wanted in self._after | self._before
        ]

    def removed_export_outcome(self) -> Outcome | None:
        """Return the outcome for all scenarios if an imported export is removed, and otherwise None."""
        places = [(self._group, wanted) for wanted in self._removed_exports]
        return self._rejected_outcome(places) if places else None

    def changed_export_outcome(self, edits: ResourceVersionDiffer) -> Outcome | None:
        """Return the outcome if an imported export gets a new value in this scenario, and otherwise None."""
        changed = [output for output in self._changed_outputs(edits) if output.is_rejected]
        if not changed:
            return None
        # The values are not shown, because they may be used in user data or in a NoEcho parameter.
        causes = tuple(
            cause._replace(edit=ValueEditKind.CHANGED()) if cause.edit and cause.edited == "Value" else cause
            for output in changed
            for cause in output.causes
        )
        rejected = self._rejected_outcome(
            [(output.name, output.wanted) for output in changed if output.is_certain]
        )
        return replace(rejected, causes=causes, notes=tuple(cause.caveat for cause in causes if cause.caveat))

    def stack_output_notes(self, edits: ResourceVersionDiffer) -> tuple[StructuredMessage, ...]:
        """Return a note for each changed output that the group reads with `Fn::GetStackOutput`."""
        owners = (output.owner for output in self._changed_outputs(edits) if output.wanted.function != IMPORT)
        return tuple(OutcomeNote.READS_STACK_OUTPUT(owner.name or owner.file.path) for owner in owners)

    def deployment_order_notes(self, equivalence: EquivalenceChecker) -> Iterator[StructuredMessage]:
        """Yield a note for each changing export that this stack must stop importing first."""
        for reference, name in self._versions.abandoned:
            if reference.wanted in self._before and (name is None or name in equivalence.affected):
                yield OutcomeNote.DEPLOY_IMPORTER_FIRST(reference.wanted.name)

    def _rejected_outcome(self, places: list[tuple[str, StackOutputIdentifier]]) -> Outcome:
        rejections = (
            UpdateRejection(UpdateRejectionReason.EXPORT, ("Resources", at), name=wanted.name)
            for at, wanted in places
        )
        findings = tuple(found for rejection in rejections for found in self._findings_for(rejection))
        return Outcome(Action.UNKNOWN, reasons=(UpdateRejectionReason.EXPORT(),), findings=findings)

    def _changed_outputs(self, edits: ResourceVersionDiffer) -> Iterator[_ChangedStackOutput]:
        for wanted, current in self._after.items():
            previous = self._before.get(wanted)
            if (
                previous
                and current.output
                and isinstance(previous.node, InlinedCrossStackExpression)
                and isinstance(current.node, InlinedCrossStackExpression)
            ):
                old, new = previous.node.through, current.node.through
                causes = edits.section(old, new, "Properties")
                if edits.before.exists(old) and edits.after.exists(new) is False:
                    causes = [PropertyChange((), (ChangeCauseStep.VALUE(new),), "", ValueEditKind.REMOVED())]
                if causes:
                    yield _ChangedStackOutput(wanted, current.output.stack, new, causes)


def _references_used_by(stack: Stack, group: str) -> dict[StackOutputIdentifier, CrossStackReference]:
    """Return the cross-stack references that a group or its attachments use, directly or indirectly."""
    if not isinstance(stack, StackWithInlinedDependencies) or not stack.links.references:
        return {}
    template, resources = stack.template, stack.template.resources
    attachments = (name for name in resources if resources[name]["Type"].startswith(SERVICE_PREFIX))
    names = [group, *(name for name in attachments if group in names_in(template.properties_of(name)))]
    for name in names:
        names += sorted((names_in(resources[name]) & resources.keys()) - set(names))
    used = {_reference_key(node) for node in objects_in([resources[name] for name in names])}
    return {
        reference.wanted: reference
        for reference in stack.links.references
        if _reference_key(reference.node) in used
    }


def _reference_key(node: dict[Any, Any]) -> str | None:
    """Return a key that identifies a cross-stack reference, or None for any other node."""
    if isinstance(node, InlinedCrossStackExpression) and node.function:
        return f"{node.function} {node.through}"
    return repr(node) if function_of(node)[0] in CROSS_REFERENCES else None
