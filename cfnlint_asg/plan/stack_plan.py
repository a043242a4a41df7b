"""Plans each group of one stack, in every scenario that the two versions can be deployed in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from cfnlint_asg.check.runner import Runner
from cfnlint_asg.check.suppression import Selection
from cfnlint_asg.cloudformation.diff.comparison import Comparison
from cfnlint_asg.cloudformation.diff.difference import Caveat
from cfnlint_asg.cloudformation.diff.sameness import Sameness, is_in_doubt
from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.scenarios.circumstances import circumstances_of
from cfnlint_asg.cloudformation.scenarios.equivalent_values import MergedSpace
from cfnlint_asg.cloudformation.scenarios.explore import EACH_DEFAULT, Exploration, Run, Space
from cfnlint_asg.cloudformation.values.inputs import Choices
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.inputs.files import name_of
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.group import Group
from cfnlint_asg.plan.capacity import Sizing
from cfnlint_asg.plan.edits import LIST_HINTS
from cfnlint_asg.plan.findings import PlanFindings
from cfnlint_asg.plan.live_sizes import LiveSizes
from cfnlint_asg.plan.merging import merge
from cfnlint_asg.plan.outcome import GroupPlan, Outcome
from cfnlint_asg.plan.outside_changes import attachment_notes, lookup_notes
from cfnlint_asg.plan.pairing import pair_groups
from cfnlint_asg.plan.remarks import Note, Reason
from cfnlint_asg.plan.scenario_outcome import deletion_outcome, next_image_outcome, update_outcome

_MAX_REPEATED_KEYS = 10


class PlanOptions(NamedTuple):
    against: str | None
    """The old version's name. Without one, the plan is for the next image."""
    live_sizes: LiveSizes
    selection: Selection


class StackPlan:
    """Groups are named by their `old` and `new` logical id, either of which may be None."""

    def __init__(self, before: Stack, after: Stack, options: PlanOptions) -> None:
        self._stacks, self._against, self._live_sizes = (before, after), options.against, options.live_sizes
        self._before, self._after = before.template, after.template
        new = Runner(after)
        old = new if before is after else Runner(before, new.session.trail)
        self._sessions = (old.session, new.session)
        self._space = Space(*self._sessions)
        self._merged_space = MergedSpace(self._space)
        self._findings = PlanFindings(old, new, options.selection)
        self._secrets = frozenset(
            name
            for session in self._sessions
            for name in session.template.parameters
            if session.inputs.is_secret(name)
        )

    @cached_property
    def _sameness(self) -> Sameness:
        return Sameness(*self._sessions)

    @cached_property
    def _is_identical(self) -> bool:
        return self._sameness.same(*({**stack.template.body, "Description": ""} for stack in self._stacks))

    def groups(self) -> Iterator[GroupPlan]:
        before, after = self._stacks
        for old, new in pair_groups(self._before, self._after):
            name, stack = (new, after) if new else (old or "", before)
            line = stack.locate(("Resources", name)).line + 1
            notes = tuple(self._repeated_key_notes())
            outcomes = (replace(one, notes=one.notes + notes) for one in self._outcomes(old, new))
            yield GroupPlan(after.file.path, name, line, tuple(outcomes), old if new and old != new else None)

    def _repeated_key_notes(self) -> Iterator[Remark]:
        for file in (stack.file for stack in dict.fromkeys(self._stacks)):
            source, repeated = (
                name_of(file.path),
                sorted(file.repeated_keys, key=lambda key: key.copies_agree),
            )
            yield from (Note.REPEATED_KEY(source, key) for key in repeated[:_MAX_REPEATED_KEYS])
            if len(repeated) > _MAX_REPEATED_KEYS:
                yield Note.MORE_REPEATED_KEYS(source, len(repeated) - _MAX_REPEATED_KEYS)

    def _outcomes(self, old: str | None, new: str | None) -> list[Outcome]:
        assumed = {
            name for stack in self._stacks for name in stack.assumed_defaults if name not in stack.parameters
        }
        notes = list(lookup_notes(self._sessions[1], new, assumed)) if old and new else []
        if self._against is not None and self._is_identical:
            return [Outcome(Action.UNCHANGED, notes=tuple(notes))]
        macros = [*self._after.macros, *self._before.macros]
        if macros and self._before.resources and self._after.resources:
            return [_unknown(Reason.MACRO(macros[0]))]
        live = self._live_sizes.of(*filter(None, (new, old))) if old else None
        if old and live is None and self._live_sizes.listing:
            notes.append(Note.NO_LIVE_SIZE(self._live_sizes.listing.source))
        if new and old == new and self._against is not None:
            notes += attachment_notes(self._before, self._after, self._sameness.edited, new)
        exploration = self._explore(old, new, live)
        runs = exploration.deployable_runs()
        if not runs:
            return [_unknown(Reason.NO_DEPLOYMENT())]
        notes += [] if exploration.is_complete else [Note.TOO_MANY_COMBINATIONS()]
        return self._merged(old, new, runs, notes) or [Outcome(Action.UNCHANGED, notes=(Note.NOT_CREATED(),))]

    def _explore(self, old: str | None, new: str | None, live: int | None) -> Exploration[Outcome | None]:
        while True:
            exploration = Exploration(
                self._merged_space, lambda choices: self._outcome(old, new, live, choices)
            )
            valued = {name for run in exploration.runs for name in run.valued if name in run.decided}
            if not self._merged_space.keep_apart(valued):
                return exploration

    def _outcome(
        self, old: str | None, new: str | None, live: int | None, choices: Choices
    ) -> Outcome | None:
        """None where the group is in neither version."""
        # The results come from scenarios where NoEcho values are unknown. Only the comparison sees them.
        before, after = (session.scenario(choices, self._secrets) for session in self._sessions)
        existed, exists = old is not None and before.exists(old), new is not None and after.exists(new)
        if existed is None or exists is None:
            if old == new and not self._sameness.disturbed and self._against is not None:
                return Outcome(Action.UNCHANGED)
            is_repeated = is_in_doubt(old or "", self._before) or is_in_doubt(new or "", self._after)
            return _unknown(Reason.DEFINED_TWICE() if is_repeated else Reason.CONDITION())
        if new is None and existed and not self._after.shows_all_resources:
            return _unknown(Reason.MAY_BE_INCLUDED())
        if old and existed and not exists:
            return deletion_outcome(before.view(Group, old), live)
        if not (old and existed and new and exists):
            return Outcome(Action.CREATE) if exists else None
        if self._against is None:
            return next_image_outcome(after.view(Group, new), live)
        old_values, new_values = (session.scenario(choices) for session in self._sessions)
        edits = Comparison(old_values, new_values, self._sameness, LIST_HINTS)
        sizing = Sizing(before.view(Group, old), after.view(Group, new), live)
        outcome, change = update_outcome(edits, sizing, self._against)
        return replace(outcome, findings=self._findings.of_change(change, new))

    def _merged(
        self, old: str | None, new: str | None, runs: list[Run[Outcome | None]], notes: list[Remark]
    ) -> list[Outcome]:
        distinct = [(outcome, self._all_of(inputs)) for outcome, inputs in merge(runs)]
        absent = self._all_of([run.decided for run in runs if not run.result])
        outcomes: list[Outcome] = []
        for outcome, inputs in distinct:
            others = [choices for other, theirs in distinct if other is not outcome for choices in theirs]
            # Where the group is in neither version, nothing changes either.
            others += [] if outcome.action is Action.UNCHANGED else absent
            when = circumstances_of(self._space, inputs, others)
            alike = sum(when.cases == earlier.circumstances.cases for earlier in outcomes)
            outcome = replace(outcome, circumstances=when._replace(secret_number=alike + 1))
            if new and outcome.action is not Action.DELETE:
                outcome = self._with_lint(
                    outcome, old if outcome.action is not Action.CREATE else None, new, inputs
                )
            moved = (name for choices in inputs for name, option in choices.items() if option == EACH_DEFAULT)
            caveats = map(Caveat.NEW_DEFAULT, moved) if outcome.action is not Action.UNCHANGED else ()
            outcomes.append(replace(outcome, notes=tuple(dict.fromkeys([*outcome.notes, *caveats, *notes]))))
        return sorted(outcomes, key=lambda outcome: outcome.action is Action.UNCHANGED)

    def _all_of(self, tried: list[Choices]) -> list[Choices]:
        return [inputs for choices in tried for inputs in self._merged_space.stood_for(choices)]

    def _with_lint(self, outcome: Outcome, old: str | None, new: str, inputs: list[Choices]) -> Outcome:
        introduced = () if self._against is None else self._findings.introduced(old, new, inputs)
        standing = (
            self._findings.standing_errors(old, new, inputs) if outcome.action.replaces_instances else ()
        )
        notes = tuple(Note.EXISTING_ERROR(error.id, error.message) for error in standing)
        return replace(outcome, findings=outcome.findings + introduced, notes=outcome.notes + notes)


def _unknown(reason: Remark) -> Outcome:
    return Outcome(Action.UNKNOWN, reasons=(reason,))
