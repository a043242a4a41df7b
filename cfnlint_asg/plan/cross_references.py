"""What becomes of the exports and outputs of other stacks that a group depends on."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.diff.comparison import Comparison
from cfnlint_asg.cloudformation.diff.difference import Difference, Edit, Step
from cfnlint_asg.cloudformation.diff.sameness import Sameness
from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.syntax import Passed, function_of, names_in, objects_in
from cfnlint_asg.deployment.linking.linked import LinkedStack
from cfnlint_asg.deployment.linking.linker import CROSS_REFERENCES, CrossReference
from cfnlint_asg.deployment.linking.versions import LinkedVersions
from cfnlint_asg.deployment.linking.wanted import IMPORT, Wanted
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.plan.remarks import Note


class MovedOutput(NamedTuple):
    wanted: Wanted
    owner: Stack
    name: str
    """What the new version's template calls it."""
    causes: list[Difference]

    @property
    def is_imported(self) -> bool:
        return self.wanted.function == IMPORT


class GroupReferences:
    """Those of one group that is in both versions."""

    def __init__(self, versions: LinkedVersions, old: str, new: str) -> None:
        self._versions = versions
        self._before, self._after = _behind(versions.old, old), _behind(versions.new, new)

    @property
    def withdrawn(self) -> list[Wanted]:
        return [one.wanted for one in self._versions.withdrawn if one.wanted in self._after]

    @property
    def unlinked(self) -> list[Wanted]:
        return [
            wanted for wanted, one in self._after.items() if not one.output and wanted not in self.withdrawn
        ]

    def moved(self, edits: Comparison) -> Iterator[MovedOutput]:
        for wanted, now in self._after.items():
            was = self._before.get(wanted)
            if was and now.output and isinstance(was.node, Passed) and isinstance(now.node, Passed):
                old, new = was.node.through, now.node.through
                causes = edits.section(old, new, "Properties")
                if edits.before.exists(old) and edits.after.exists(new) is False:
                    causes = [Difference((), (Step.VALUE(new),), "", Edit.REMOVED())]
                if causes:
                    yield MovedOutput(wanted, now.output.stack, new, causes)

    def notes(self, sameness: Sameness) -> Iterator[Remark]:
        for reference, name in self._versions.abandoned:
            if reference.wanted in self._before and (name is None or name in sameness.disturbed):
                yield Note.IMPORT_GOES_FIRST(reference.wanted.name)


def _behind(stack: Stack, group: str) -> dict[Wanted, CrossReference]:
    """The references in a group, and in the resources that it refers to at any distance."""
    if not isinstance(stack, LinkedStack) or not stack.links.references:
        return {}
    resources, names = stack.template.resources, [group]
    for name in names:
        names += sorted((names_in(resources[name]) & resources.keys()) - set(names))
    used = {_mark(node) for node in objects_in([resources[name] for name in names])}
    return {one.wanted: one for one in stack.links.references if _mark(one.node) in used}


def _mark(node: dict[Any, Any]) -> str | None:
    if isinstance(node, Passed) and node.function:
        return f"{node.function} {node.through}"
    return repr(node) if function_of(node)[0] in CROSS_REFERENCES else None
