"""Finds one policy for a group that meets the requirements in every stack and scenario."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from cfnlint_asg.cloudformation.raw_template_inspection import function_of, if_arguments, objects_in
from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.deployment.stack_linking.old_and_new_stack_linking import OldAndNewLinkedStack
from cfnlint_asg.inputs.text_file_reader import name_of
from cfnlint_asg.model.action import Action
from cfnlint_asg.plan.message_kinds import RequirementAdvice, RequirementNote
from cfnlint_asg.plan.requirements.other_uses import with_cautions_about_other_uses
from cfnlint_asg.plan.requirements.requirement_checks import with_requirements
from cfnlint_asg.plan.requirements.settings_search import SettingsSearch, describe_settings
from cfnlint_asg.plan.result_types import GroupPlan, Messages, Requirements
from cfnlint_asg.plan.rollout.starting_capacity import SizesBeforeAndAfterUpdate
from cfnlint_asg.plan.stacks.stack_planner import SharedStackPlannerOptions, StackPlanner
from cfnlint_asg.suggest.batch_choice import (
    FULL_CAPACITY_REFRESH,
    BatchChoice,
    Branch,
    advice_for_stack,
    conditional_choice,
    single_choice,
)
from cfnlint_asg.suggest.edited_copies import edited_stack, new_lint_findings
from cfnlint_asg.suggest.launch_hook_step import hook_edits, hook_surroundings
from cfnlint_asg.suggest.message_kinds import Obstacle, StepKind, SuggestionNote
from cfnlint_asg.suggest.policy_draft import PolicyDraft, refresh_drafts, rolling_drafts
from cfnlint_asg.suggest.present_group import misses_scheduled_actions, present_group, refresh_obstacles
from cfnlint_asg.suggest.result_types import Edit, EditKind, GroupSuggestion, NoSuggestionError, Step
from cfnlint_asg.suggest.trials import Trial, trial_of

T = TypeVar("T")
_TrialQuestion = Callable[[SizesBeforeAndAfterUpdate], Trial]


class StackToSuggestFor(NamedTuple):
    stack: Stack
    """The linked stack."""
    options: SharedStackPlannerOptions
    requirements: Requirements

    @property
    def label(self) -> str:
        return self.stack.name or name_of(self.stack.root.file.path)

    def planner(self) -> StackPlanner:
        return StackPlanner(OldAndNewLinkedStack(self.stack, self.stack), self.options)


class GroupSuggester:
    """Makes the suggestion for the group `name` of a template that all the `stacks` use."""

    def __init__(self, name: str, stacks: list[StackToSuggestFor]) -> None:
        self._name, self._stacks = name, stacks
        self._planners = [member.planner() for member in stacks]
        self._body = stacks[0].stack.written.template.body

    def complete(self, blank: GroupSuggestion, action: Action | None) -> GroupSuggestion:
        """Fill in a suggestion. Without an `action`, the group keeps its kind of policy if it has one."""
        try:
            *longer_waits, last = self._drafts(action)
            for draft in longer_waits:
                try:
                    return self._suggestion(blank, draft)
                except NoSuggestionError:
                    continue  # the last draft waits least, and gives the advice if it does not fit either
            return self._suggestion(blank, last)
        except NoSuggestionError as error:
            return replace(blank, advice=error.advice)

    def _ask(self, question: Callable[[SizesBeforeAndAfterUpdate], T]) -> list[T]:
        return [answer for planner in self._planners for answer in self._answers(planner, question)]

    def _answers(self, planner: StackPlanner, question: Callable[[SizesBeforeAndAfterUpdate], T]) -> list[T]:
        answers = planner.in_each_scenario(self._name, question)
        if answers is None:
            raise NoSuggestionError(Obstacle.TOO_MANY_SCENARIOS())
        return answers

    def _drafts(self, action: Action | None) -> Iterator[PolicyDraft]:
        groups = self._ask(present_group)
        if not groups:
            raise NoSuggestionError(Obstacle.NOT_CREATED())
        present, can_be_refreshed = groups[0].policy, all(group.can_be_refreshed for group in groups)
        if any(group.policy != present for group in groups):
            raise NoSuggestionError(Obstacle.CONDITIONAL_POLICY())
        if pinned := next(filter(None, (group.pinned_template for group in groups)), None):
            raise NoSuggestionError(Obstacle.PINNED_VERSION(pinned))
        keeps_rolling = present.action is Action.ROLLING_UPDATE or not can_be_refreshed
        if action is Action.ROLLING_UPDATE or (action is None and keeps_rolling):
            kept = PolicyDraft(Action.ROLLING_UPDATE, present, {}).kept_settings(self._body)
            suspended = kept.get("SuspendProcesses", [])
            is_missing = isinstance(suspended, list) and any(self._ask(misses_scheduled_actions))
            return rolling_drafts(groups, suspended if is_missing else None)
        if not can_be_refreshed:
            raise NoSuggestionError(Obstacle.LAUNCH_CONFIGURATION())
        return refresh_drafts(groups, self._ask(refresh_obstacles))

    def _suggestion(self, blank: GroupSuggestion, draft: PolicyDraft) -> GroupSuggestion:
        steps, first = [], self._stacks[0]
        surroundings = self._ask(hook_surroundings) if draft.changes_kind else []
        hook = (
            hook_edits(first.stack, self._name, draft.hook_timeout, surroundings)
            if draft.hook_timeout
            else ()
        )
        questions: list[_TrialQuestion] = [
            partial(
                trial_of,
                self._edited(one, draft, hook).template.resources[self._name],
                draft,
                one.requirements,
                one.label,
            )
            for one in self._stacks
        ]
        if batches := self._batches(draft, questions):
            draft = draft.with_batches(*batches.template_values)
        policy = _plain(draft.update_policy(self._body))
        if hook:
            findings = new_lint_findings(first.stack, hook, first.options.selection)
            purpose = StepKind.ADD_HOOK(draft.present.action.replaces_instances)
            plans = (self._next_image(member, edited_stack(member.stack, hook)) for member in self._stacks)
            steps.append(Step(purpose, hook, findings, with_cautions_about_other_uses(plans)))
        if draft.settings or draft.changes_kind:
            steps.append(Step(StepKind.SET_POLICY(), (Edit(EditKind.SET_POLICY, self._name, policy),)))
        if draft.changes_kind:
            template = first.stack.written.template
            own = () if template.is_from_cdk else template.resources  # the CDK generates its logical ids
            copies = {
                edit.resource: edit.value.name for edit in hook if edit.kind is EditKind.COPY_LAUNCH_TEMPLATE
            }
            sources = (source.name for one in surroundings for source in one.sources if source.name in own)
            names = (copies.get(name, name) for name in sources)
            steps.append(Step(StepKind.ROLL_OUT(draft.action, *dict.fromkeys(names))))
        forecasts = tuple(self._confirmed_plan(member, draft, hook) for member in self._stacks)
        checks = (check for plan in forecasts for outcome in plan.outcomes for check in outcome.checks)
        is_limited = any(check.reason.kind is RequirementNote.BROKEN_AT_MAX_SIZE for check in checks)
        notes = [SuggestionNote.ONLY_AT_ASSUMED_SIZE(self._name)] * is_limited
        notes += (*self._notes(draft, batches), *draft.notes) if steps else ()
        return replace(
            blank,
            policy=draft.action,
            update_policy=policy,
            steps=tuple(steps),
            forecasts=forecasts,
            notes=tuple(dict.fromkeys(notes)) if steps or notes else (SuggestionNote.ALREADY_FITS(),),
        )

    def _batches(self, draft: PolicyDraft, questions: list[_TrialQuestion]) -> BatchChoice | None:
        """Return the new batch settings, or None if the present ones are good enough.

        `questions` has the function that makes a trial for each stack.
        """
        by_stack = [*map(self._answers, self._planners, questions)]
        trials = [trial for part in by_stack for trial in part]
        if all(trial.is_enough for trial in trials):
            return None
        if obstacle := next(filter(None, (trial.obstacle for trial in trials)), None):
            needs_size = draft.action is Action.ROLLING_UPDATE or self._has_requirements
            if needs_size or not draft.changes_kind or obstacle.kind is Obstacle.COUNTS_UNITS:
                raise NoSuggestionError(obstacle)
            return BatchChoice((Branch(FULL_CAPACITY_REFRESH, trials),))
        if choice := single_choice(draft, trials):
            return choice
        for condition in self._conditions_to_try():
            if choice := conditional_choice(draft, condition, self._trials_under(condition, questions)):
                return choice
        raise NoSuggestionError(*self._advice(draft, by_stack))

    def _conditions_to_try(self) -> list[str]:
        """Return the conditions that the group uses, and then any others that may tell the stacks apart."""
        template = self._stacks[0].stack.written.template
        if template.is_from_cdk:
            return []  # the CDK's options take numbers
        choices = filter(None, map(if_arguments, objects_in(template.resources[self._name])))
        used = [arguments[0] for arguments in choices]
        names = (name for name in template.conditions if name in used or self._stacks[1:])
        return sorted(names, key=lambda name: name not in used)

    def _trials_under(
        self, condition: str, questions: list[_TrialQuestion]
    ) -> list[tuple[bool | None, Trial]]:
        """Return each trial with the value of a condition in it, or none if there are too many scenarios."""

        def ask(question: _TrialQuestion, sizing: SizesBeforeAndAfterUpdate) -> tuple[bool | None, Trial]:
            return sizing.after.scenario.condition(condition), question(sizing)

        by_stack = [
            planner.in_each_scenario(self._name, partial(ask, question))
            for planner, question in zip(self._planners, questions, strict=True)
        ]
        return [] if None in by_stack else [answer for part in by_stack for answer in part or ()]

    def _advice(self, draft: PolicyDraft, by_stack: list[list[Trial]]) -> Messages:
        """Say what would help. With several stacks, each remedy names the stacks that it is for."""
        if not self._stacks[1:]:
            return advice_for_stack(draft, by_stack[0], self._name)
        stacks_by_advice: dict[Messages, list[str]] = {}
        for member, trials in zip(self._stacks, by_stack, strict=True):
            if trials:
                name = f"{member.stack.name}/{self._name}" if member.stack.name else self._name
                stacks_by_advice.setdefault(advice_for_stack(draft, trials, name), []).append(member.label)
        each_has_settings = all(advice[0].kind is RequirementAdvice.USE for advice in stacks_by_advice)
        return (
            Obstacle.STACKS_DIFFER() if each_has_settings else Obstacle.SEVERAL_STACKS(),
            *(
                Obstacle.IN_STACKS(message, *labels)
                for advice, labels in stacks_by_advice.items()
                for message in advice
            ),
        )

    @property
    def _has_requirements(self) -> bool:
        return any(member.requirements.limits for member in self._stacks)

    def _edited(self, member: StackToSuggestFor, draft: PolicyDraft, hook: tuple[Edit, ...]) -> Stack:
        policy = Edit(EditKind.SET_POLICY, self._name, draft.update_policy(member.stack.template.body))
        return edited_stack(member.stack, (*hook, policy))

    def _next_image(self, member: StackToSuggestFor, edited: Stack) -> GroupPlan:
        planner = member._replace(stack=edited).planner()
        return with_requirements(next(planner.groups(only=self._name)), member.requirements)

    def _confirmed_plan(
        self, member: StackToSuggestFor, draft: PolicyDraft, hook: tuple[Edit, ...]
    ) -> GroupPlan:
        """Plan the next image of the edited stack. The planner has the last word on every suggestion."""
        plan = self._next_image(member, self._edited(member, draft, hook))
        for outcome in plan.outcomes:
            doubts = [check.reason for check in outcome.unmet_checks]
            if outcome.action not in (draft.action, Action.UNCHANGED):
                doubts += (*outcome.reasons, *outcome.notes)
            if doubts:
                raise NoSuggestionError(Obstacle.NOT_CONFIRMED(doubts[0]))
        return plan

    def _notes(self, draft: PolicyDraft, batches: BatchChoice | None) -> Iterator[StructuredMessage]:
        if draft.present.is_conditional:
            yield SuggestionNote.ONE_BRANCH()
        if dropped := draft.dropped_settings(self._body):
            yield SuggestionNote.DROPPED_SETTINGS(*dropped)
        kept = draft.kept_settings(self._body)
        literals = (key for key, value in draft.settings.items() if not function_of(value)[0])
        replaced = (key for key in literals if function_of(kept.get(key))[0])
        yield from map(SuggestionNote.REPLACES_EXPRESSION, replaced)
        if batches is None:
            return
        trials = [trial for branch in batches.branches for trial in branch.trials]
        if batches.condition:
            yield SuggestionNote.SETTINGS_BY_CONDITION(
                batches.condition, *(self._describe(draft, branch) for branch in batches.branches)
            )
        if not self._has_requirements:
            has_present = all(trial.present.lowest_share for trial in trials)
            yield (
                SuggestionNote.KEEPS_PRESENT_CAPACITY() if has_present else SuggestionNote.KEEPS_WHAT_IT_CAN()
            )
        minimums = {branch.settings.minimum for branch in batches.branches}
        if draft.action is Action.ROLLING_UPDATE and any(minimums):
            varies = not all(trial.has_constant_max_size for trial in trials)
            limit = minimums.pop() if len(minimums) == 1 else "MinInstancesInService"
            yield from [SuggestionNote.MAX_SIZE_VARIES(limit)] * varies
        for settings, members in batches.branches:
            for goal in (trial.goal for trial in members if trial.goal):
                search = SettingsSearch(draft.action, [goal])
                if not search.fits(settings):
                    yield SuggestionNote.BELOW_PRESENT_CAPACITY()
                peak = max(rollout.peak for rollout in search.rollouts(goal.case, settings))
                if goal.case.max_size is not None and peak > goal.case.max_size >= goal.case.size:
                    yield SuggestionNote.ABOVE_MAX_SIZE(peak, goal.case.max_size)

    def _describe(self, draft: PolicyDraft, branch: Branch) -> StructuredMessage:
        stacks = dict.fromkeys(trial.stack for trial in branch.trials) if self._stacks[1:] else ()
        return SuggestionNote.BRANCH_SETTINGS(describe_settings(draft.action, branch.settings), *stacks)


def _plain(policy: dict[str, Any]) -> dict[str, Any]:
    """Return a copy that has only JSON's types. A repeated key, for one, has a value of another type."""
    try:
        copy: dict[str, Any] = json.loads(json.dumps(policy, allow_nan=False))
    except (TypeError, ValueError):
        raise NoSuggestionError(Obstacle.UNREADABLE_POLICY()) from None
    return copy
