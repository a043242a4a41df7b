"""From the two versions of a deployment to the plans of its stacks."""

from dataclasses import replace

from cfnlint_asg.check.blind_spots import nesting_spots
from cfnlint_asg.check.result import Hindrance, NotExamined
from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.deployment.change.pairs import DeploymentPair
from cfnlint_asg.deployment.linking.linked import Linking
from cfnlint_asg.deployment.linking.versions import LinkedVersions, link_versions
from cfnlint_asg.deployment.settings import check_values
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.deployment.versions import CoverageGap
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.change import RenamedStack
from cfnlint_asg.model.group import Group
from cfnlint_asg.plan.alignment import aligned
from cfnlint_asg.plan.blind_spots import blind_spots, may_hide_groups, moved_addresses, nested_spots
from cfnlint_asg.plan.outcome import GroupPlan, Outcome, PlanResult
from cfnlint_asg.plan.possible_imports import PossibleImports
from cfnlint_asg.plan.remarks import Note
from cfnlint_asg.plan.stack_pairs import StackPair, StackPairs
from cfnlint_asg.plan.stack_plan import PlanOptions, StackPlan, group_plan


def next_image_plan(stack: Stack, linking: Linking, options: PlanOptions) -> PlanResult:
    linked = linking.link(stack) if stack.template.of_type(Group.TYPE) else stack
    plan = StackPlan(LinkedVersions(linked, linked), options)
    groups = tuple(plan.groups())
    spots = blind_spots(linked, linked, set(linked.template.resources))
    return PlanResult(groups, (*nesting_spots(stack, linking.deployment), *spots, *plan.not_examined()))


class DeploymentPlan:
    def __init__(self, deployments: DeploymentPair) -> None:
        self._deployments = deployments
        pairs = StackPairs(deployments)
        self.stacks, self._one_sided = pairs.members, pairs.one_sided
        self._linkings = (
            Linking(deployments.before, pairs.one_sided),
            Linking(deployments.after, pairs.one_sided),
        )
        self._possible_imports = PossibleImports(self.stacks, self._linkings[0].exports, self._linked)

    def of(self, pair: StackPair, options: PlanOptions) -> PlanResult:
        deployments, (old, new) = self._deployments, pair[:2]
        stacks = [stack for stack in (old, new) if stack]
        is_listed = any(map(deployments.is_listed, stacks))
        if new and new.nest is None:
            self._check_root(new, is_listed, options)
        if pair.doubt and new:
            return (
                self._without_old_version(new, pair.doubt) if deployments.is_wanted([new]) else PlanResult(())
            )
        spots = (
            [*moved_addresses(old, new, deployments)] if old and new and deployments.is_wanted(stacks) else []
        )
        if not any(self._may_hold_groups(stack) for stack in stacks):
            return PlanResult((), tuple(spots))
        versions = self._linked(pair)
        plan = StackPlan(versions, options, _renamed(pair), pair.is_retained)
        possible = self._possible_imports.of(pair, plan.unlinked_references())
        spots += (spot for owner, spot in possible if deployments.is_wanted([owner.latest, *stacks]))
        if not deployments.is_wanted([*stacks, *versions.lenders]):
            return PlanResult((), tuple(spots))
        if not versions.is_whole:
            reason = "a value that other stacks pass to it is too large, or comes through too many, to follow"
            spots.append(NotExamined(pair.latest.file.path, Hindrance.NESTED_STACK, reason))
        if plan.is_identical and not is_listed:
            return PlanResult((), tuple(spots))
        groups = [self._completed(group, pair) for group in plan.groups() if is_listed or _changes(group)]
        if not plan.is_identical:
            spots += nested_spots(old, new, deployments, plan.sameness.disturbed)
            spots += blind_spots(versions.old, versions.new, plan.sameness.disturbed)
        return PlanResult(tuple(groups), (*spots, *plan.not_examined()))

    def _check_root(self, root: Stack, is_listed: bool, options: PlanOptions) -> None:
        family = self._deployments.after.family(root)
        if is_listed or any(member.template.of_type(Group.TYPE) for member in family):
            check_values(root)
            options.live_sizes.check_declared(root, family)

    def _may_hold_groups(self, stack: Stack) -> bool:
        nested = (side.nested.get(stack, {}) for side in (self._deployments.before, self._deployments.after))
        is_followed = all(
            isinstance(one, Stack) and one not in self._one_sided for side in nested for one in side.values()
        )
        return bool(stack.template.of_type(Group.TYPE)) or not is_followed or may_hide_groups(stack)

    def _linked(self, pair: StackPair) -> LinkedVersions:
        versions = link_versions(self._linkings, pair.old, pair.new, pair.renamed and pair.renamed[1])
        old, new = aligned(versions.old, versions.new)
        return versions._replace(old=old, new=new)

    def _completed(self, group: GroupPlan, pair: StackPair) -> GroupPlan:
        old, new = pair[:2]
        notes = []
        if (
            old
            and new
            and old.nest
            and old.file.path == new.file.path
            and old.root.file.text != new.root.file.text
        ):
            notes.append(Note.SAME_NESTED_FILE(new.file.path))
        if old and old.declaration and all(old.root.key != one.key for one in self._deployments.after.stacks):
            notes.append(Note.STACK_GOES())
        outcomes = tuple(replace(one, notes=(*one.notes, *notes)) for one in group.outcomes)
        former = self._deployments.former_file(old, new) if old and new else None
        file = new.file.path if new else self._deployments.file_of(pair.latest)
        return replace(group, file=file, outcomes=outcomes, former_file=former)

    def _without_old_version(self, stack: Stack, doubt: Remark) -> PlanResult:
        unknown = (Outcome(Action.UNKNOWN, reasons=(doubt,)),)
        former = self._deployments.former_file(stack, stack)
        names = stack.template.of_type(Group.TYPE)
        groups = tuple(replace(group_plan(stack, name, unknown), former_file=former) for name in names)
        error = None if groups or stack.nest else self._deployments.unreadable[stack.key]
        gaps = [CoverageGap.of_old_version(stack.file.path, error)] if error else []
        return PlanResult(
            groups, tuple(NotExamined(gap.file, Hindrance.OLD_VERSION, gap.reason) for gap in gaps)
        )


def _renamed(pair: StackPair) -> RenamedStack | None:
    old, new = (stack.nest for stack in pair.renamed) if pair.renamed else (None, None)
    return (
        RenamedStack(old.logical_id, new.logical_id, f"{new.parent.key}/{new.logical_id}")
        if old and new
        else None
    )


def _changes(group: GroupPlan) -> bool:
    return any(outcome.action is not Action.UNCHANGED or outcome.findings for outcome in group.outcomes)
