"""Records which changed files a plan examined, which changes it could not follow, and what it assumed."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from cfnlint_asg.check.result import NotExamined
from cfnlint_asg.deployment.stack import TemplateLocation
from cfnlint_asg.deployment.stack_linking.linked_stack import CrossStackLinker
from cfnlint_asg.deployment.stack_linking.old_and_new_stack_linking import OldAndNewLinkedStack
from cfnlint_asg.deployment.version_pairing.old_and_new_deployments import OldAndNewDeployment
from cfnlint_asg.deployment.version_pairing.stack_pairs import OldAndNewStack
from cfnlint_asg.model.action import Action
from cfnlint_asg.plan.change_impact.assumptions_about_stacks import (
    assumptions_about,
    newly_excluded,
    only_deployed_as,
    same_at_new_address,
    values_already_deployed,
)
from cfnlint_asg.plan.change_impact.changed_file_classification import ChangedFileClassifier, not_examined
from cfnlint_asg.plan.change_impact.changed_stack_inputs import ChangedDeployValueFinder
from cfnlint_asg.plan.change_impact.old_and_new_dependency_graphs import (
    OldAndNewDependencyGraphs,
    UnexaminedChange,
)
from cfnlint_asg.plan.change_impact.resource_dependency_graph import DeploymentDependencyGraph
from cfnlint_asg.plan.change_impact.unexamined_changes import UnexaminedChangeFinder
from cfnlint_asg.plan.message_kinds import UnknownActionReason
from cfnlint_asg.plan.result_types import Assumption, GroupPlan, PassedOver, PlanResult


class ExaminedChangeTracker:
    """Tracks how much of a change the plan covers.

    Call `add_stack` for each stack and then `add_files`. After that, pass the plan of each group through
    `check_group`.
    """

    def __init__(
        self,
        deployments: OldAndNewDeployment,
        pairs: list[OldAndNewStack],
        linkings: tuple[CrossStackLinker, CrossStackLinker],
        link: Callable[[OldAndNewStack], OldAndNewLinkedStack],
    ) -> None:
        self._deployments, sides = deployments, deployments.sides
        before, after = (
            DeploymentDependencyGraph(linking.deployment, linking.exports, project)
            for linking, project in zip(linkings, (sides.old, sides.new), strict=True)
        )
        self._graphs = OldAndNewDependencyGraphs(deployments, pairs, before, after)
        self._values = ChangedDeployValueFinder(self._graphs)
        self._finder = UnexaminedChangeFinder(pairs, self._graphs, self._values, link)
        self._not_examined: list[NotExamined] = []
        self._examined: list[str] = []
        self._passed_over: list[PassedOver] = []
        self._assumptions: list[Assumption] = []
        self._unexamined_for: dict[tuple[object, ...], str] = {}
        """For each stack and group, a file that may affect the group and was not examined."""
        self._clear_for_given_values: dict[str, None] = {}
        """The changed templates that get an all-clear only for the values that they are given."""

    def add_stack(self, pair: OldAndNewStack, may_change: bool) -> None:
        """Record the changes in a stack that cannot be followed, and the assumptions about the stack."""
        deployments, stack = self._deployments, pair.latest
        self._add(self._finder.in_stack(pair))
        stands_alone = deployments.sides.are_two_files and len(deployments.after.stacks) < 2
        if stands_alone and not stack.has_auto_scaling:
            self._not_examined += self._finder.changed_outputs_of_single_template(pair)
        declarations = [version.declaration for version in pair.stacks if version.declaration]
        is_redeclared = any(declared.source in deployments.sides.changed for declared in declarations)
        assumptions = [*assumptions_about(pair, deployments)] if may_change or is_redeclared else []
        if self._finder.is_part_of_release(pair):
            assumptions.append(same_at_new_address(stack))
        # An inferred stack is reported even if it has no group, because its parameter file may also be used
        # with other templates.
        is_inferred = any(declared.is_inferred for declared in declarations)
        if assumptions and (is_inferred or self._graphs.groups_reached([TemplateLocation(stack, ())])):
            self._assumptions += assumptions

    def add_files(self) -> None:
        """Classify each changed file as examined, not examined or skipped."""
        sides, files = self._deployments.sides, ChangedFileClassifier(self._graphs, self._values)
        # A later entry for the same file is more specific.
        known = {gap.file: gap for gap in self._deployments.gaps}
        self._not_examined += (not_examined(known[file]) for file in sorted(known))
        known_files = {*known, *(error.source for error in self._deployments.failures)}
        for name in sorted({*sides.changed, *sides.unavailable}):
            if sides.file(name) in known_files:
                continue
            classification = files.classify(name)
            if isinstance(classification, UnexaminedChange):
                self._add([classification])
            elif classification:
                self._passed_over.append(PassedOver(sides.file(name), classification))
                self._assumptions += newly_excluded(name, sides)
            else:
                self._examined.append(sides.file(name))

    def check_group(self, group: GroupPlan, pair: OldAndNewStack) -> GroupPlan:
        """Turn the group's all-clear outcomes into `unknown` if an unexamined change may affect it."""
        stack, is_clear = pair.latest, all(outcome.action.is_all_clear for outcome in group.outcomes)
        has_given_values = stack.supplied and not stack.constructs and (stack.nest or stack.declaration)
        if is_clear and has_given_values and stack.location in self._deployments.sides.changed:
            self._clear_for_given_values[stack.location] = None
        if is_clear and pair.old:
            self._assumptions += values_already_deployed(stack.root, self._deployments)
        file = self._unexamined_for.get((stack.key, "Resources", group.logical_id))
        if file is None:
            return group
        outcomes = (
            replace(outcome, action=Action.UNKNOWN, reasons=(UnknownActionReason.NOT_EXAMINED(file),))
            if outcome.action.is_all_clear
            else outcome
            for outcome in group.outcomes
        )
        return replace(group, outcomes=tuple(outcomes))

    def result(self) -> PlanResult:
        """Return the lists of files and assumptions, as a result without groups."""
        stacks = self._deployments.after.stacks
        alone = {stack.location for stack in stacks if not (stack.nest or stack.declaration)}
        narrowed = [
            [stack for stack in stacks if stack.location == name]
            for name in self._clear_for_given_values
            if name not in alone
        ]
        assumptions = (*self._assumptions, *map(only_deployed_as, filter(None, narrowed)))
        return PlanResult(
            (), tuple(self._not_examined), tuple(self._examined), tuple(self._passed_over), assumptions
        )

    def _add(self, changes: Iterable[UnexaminedChange]) -> None:
        for entry, groups in changes:
            self._not_examined.append(entry)
            for stack, path in groups:
                self._unexamined_for.setdefault((stack.key, *path), entry.file)
