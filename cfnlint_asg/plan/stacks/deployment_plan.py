"""From the two versions of a deployment to the plans of its stacks."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from cfnlint_asg.check.blind_spots import unfollowed_spots
from cfnlint_asg.check.refused_parameters import family_refusals, root_refusals
from cfnlint_asg.check.result import Hindrance, NotExamined
from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.deployment.linking.linked import Linking
from cfnlint_asg.deployment.linking.versions import LinkedVersions, link_versions
from cfnlint_asg.deployment.nesting.children import default_of
from cfnlint_asg.deployment.pairing.deployments import DeploymentPair
from cfnlint_asg.deployment.pairing.parameters import aligned
from cfnlint_asg.deployment.pairing.stacks import StackPair, StackPairs
from cfnlint_asg.deployment.settings import check_values
from cfnlint_asg.deployment.stack import Deployment, Stack
from cfnlint_asg.deployment.versions import CoverageGap
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.recognition import IMPORT_FUNCTIONS
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.change import RenamedStack
from cfnlint_asg.model.group import Group
from cfnlint_asg.plan.coverage.accounting import Accounting
from cfnlint_asg.plan.coverage.hidden_parts import hidden_parts
from cfnlint_asg.plan.outcome import GroupPlan, Outcome, PlanResult
from cfnlint_asg.plan.remarks import Note, Reason
from cfnlint_asg.plan.stacks.ssm_images import is_rolled_by_any_deployment
from cfnlint_asg.plan.stacks.stack_plan import PlanOptions, StackPlan, group_plan

_TOO_LARGE = (
    "a value from another stack cannot be followed: it is too large, or passes through too many stacks"
)


def next_image_plan(stack: Stack, linking: Linking, options: PlanOptions) -> PlanResult:
    linked = linking.link(stack) if _has_groups(stack) else stack
    plan = StackPlan(LinkedVersions(linked, linked), options)
    groups = tuple(plan.groups())
    spots = (
        NotExamined(stack.file.path, part.hindrance, part.reason)
        for part in hidden_parts(stack, Deployment(), None)
        if part.may_hold_group and part.hindrance is not Hindrance.CROSS_REFERENCE
        if not (part.hindrance is Hindrance.MACRO and groups)  # a group that is in sight is `unknown`
    )
    refusals = [] if stack.nest else family_refusals(stack, linking.deployment)
    unfollowed = unfollowed_spots(stack, linking.deployment)
    return PlanResult(groups, (*unfollowed, *refusals, *spots, *plan.not_examined()))


class DeploymentPlan:
    def __init__(self, deployments: DeploymentPair) -> None:
        self._deployments = deployments
        pairs = StackPairs(deployments)
        self.stacks = pairs.members
        self._linkings = (
            Linking(deployments.before, pairs.one_sided),
            Linking(deployments.after, pairs.one_sided),
        )
        self._linked = cache(self._link)
        self.accounting = Accounting(deployments, self.stacks, self._linkings, self._linked)
        self._edited = {pair.latest.root.key for pair in self.stacks if pair.is_edited}
        """The roots that the change deploys."""
        self._misfits = {pair.latest.root.key: pair for pair in self.stacks if pair.misfit}
        importers = (
            one for pair in self.stacks for one in pair.stacks if re.search(IMPORT_FUNCTIONS, one.file.text)
        )
        self._may_change = self._edited | {stack.root.key for stack in importers if self._edited}

    def may_change(self, pair: StackPair) -> bool:
        """Whether the stack is shown, or a change is in its family or may be imported there."""
        return pair.latest.root.key in self._may_change or any(map(self._deployments.is_listed, pair.stacks))

    def of(self, pair: StackPair, options: PlanOptions) -> PlanResult:
        new, is_wanted = pair.new, self._deployments.is_wanted(pair.stacks)
        if not self.may_change(pair):
            return PlanResult(())
        refusals = self._check_root(new, options) if new and new.nest is None and is_wanted else []
        if new and (doubt := _doubt_about(pair)):
            result = self._unknown(new, doubt) if is_wanted else PlanResult(())
        else:
            result = self._compared(pair, options) if any(map(_has_groups, pair.stacks)) else PlanResult(())
        groups = (self.accounting.checked(group, pair) for group in result.groups)
        return PlanResult(tuple(groups), (*refusals, *result.not_examined))

    def _compared(self, pair: StackPair, options: PlanOptions) -> PlanResult:
        deployments, versions = self._deployments, self._linked(pair)
        if not deployments.is_wanted([*pair.stacks, *versions.lenders]):
            return PlanResult(())
        plan = StackPlan(versions, options, _renamed_stack(pair), pair.is_retained)
        too_large = NotExamined(pair.latest.file.path, Hindrance.NESTED_STACK, _TOO_LARGE)
        gaps = [] if versions.is_whole else [too_large]
        is_listed = any(map(deployments.is_listed, pair.stacks))
        is_deployed = pair.latest.root.key in self._edited
        groups = [
            self._completed(group, pair)
            for group in (plan.groups() if is_listed or is_deployed or not plan.is_identical else ())
            if is_listed or _changes(group) or (is_deployed and is_rolled_by_any_deployment(group))
        ]
        return PlanResult(tuple(groups), (*gaps, *plan.not_examined()))

    def _check_root(self, root: Stack, options: PlanOptions) -> list[NotExamined]:
        """Raises for a mistake in what the user gave, and returns the other reasons to refuse the stack."""
        family = self._deployments.after.family(root)
        has_groups = any(map(_has_groups, family))
        if has_groups or self._deployments.is_listed(root):
            check_values(root)
            options.live_sizes.check_declared(root, family)
        return list(root_refusals(root)) if has_groups else []

    def _link(self, pair: StackPair) -> LinkedVersions:
        versions = link_versions(self._linkings, pair.old, pair.new, pair.renamed and pair.renamed[1])
        old, new = aligned(versions.old, versions.new)
        return versions._replace(old=old, new=new)

    def _completed(self, group: GroupPlan, pair: StackPair) -> GroupPlan:
        old, new, notes, outcomes = pair.old, pair.new, tuple(self._notes(pair)), group.outcomes
        refused = self._misfits.get(pair.latest.root.key)
        if refused and not all(one.action.is_all_clear for one in outcomes):  # the accounting has the rest
            reason = Reason.OTHER_STACK_DOES_NOT_FIT(refused.latest.name, refused.misfit)
            outcomes = (Outcome(Action.UNKNOWN, reasons=(reason,)), *outcomes)
        return replace(
            group,
            file=new.file.path if new else self._deployments.sides.file(pair.latest.location),
            outcomes=tuple(replace(one, notes=one.notes + notes) for one in outcomes),
            former_file=self._deployments.sides.former_file(new.location, old.location)
            if old and new
            else None,
        )

    def _notes(self, pair: StackPair) -> Iterator[Remark]:
        old, new = pair.old, pair.new
        if pair.shares_file:
            yield Note.SAME_NESTED_FILE(pair.latest.file.path)
        if old and old.declaration and old.root.key not in self._linkings[1].stacks_by_key:
            yield Note.STACK_GOES()
        if old and new and new.nest:
            before, after = (as_dict(stack.file.body.get("Parameters")) for stack in (old, new))
            for name in sorted(before.keys() & after.keys() & new.nest.passed.keys()):
                if default_of(before[name]) != default_of(after[name]):
                    yield Note.DEFAULT_IS_OVERRIDDEN(name)

    def _unknown(self, stack: Stack, doubt: Remark) -> PlanResult:
        unknown = (Outcome(Action.UNKNOWN, reasons=(doubt,)),)
        former = self._deployments.sides.former_file(stack.location, stack.location)
        names = stack.template.of_type(Group.TYPE)
        groups = tuple(replace(group_plan(stack, name, unknown), former_file=former) for name in names)
        if groups or stack.nest:
            return PlanResult(groups)
        gap = CoverageGap.of_old_version(stack.file.path, self._deployments.unreadable[stack.key])
        return PlanResult((), (NotExamined(gap.file, Hindrance.OLD_VERSION, gap.reason),))


def _doubt_about(pair: StackPair) -> Remark | None:
    """Why the groups of a stack are unknown, whatever has changed in it."""
    if isinstance(pair.doubt, InputError):
        return Reason.OLD_VERSION_UNREADABLE(pair.doubt.source, pair.doubt.cause)
    if pair.doubt:
        return Reason.OLD_STACK_NOT_FOUND(pair.doubt.reason)
    return Reason.DOES_NOT_FIT(pair.misfit) if pair.misfit else None


def _renamed_stack(pair: StackPair) -> RenamedStack | None:
    old, new = (stack.nest for stack in pair.renamed) if pair.renamed else (None, None)
    if old is None or new is None:
        return None
    return RenamedStack(old.logical_id, new.logical_id, f"{new.parent.key}/{new.logical_id}")


def _has_groups(stack: Stack) -> bool:
    return bool(stack.template.of_type(Group.TYPE))


def _changes(group: GroupPlan) -> bool:
    return any(outcome.action is not Action.UNCHANGED or outcome.findings for outcome in group.outcomes)
