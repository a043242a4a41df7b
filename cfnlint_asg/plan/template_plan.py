"""Plans each group of one template: explores its scenarios, and merges those that agree."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from cfnlint_asg.cloudformation.diff.causes import default_note
from cfnlint_asg.cloudformation.diff.comparison import Comparison
from cfnlint_asg.cloudformation.diff.sameness import Sameness
from cfnlint_asg.cloudformation.scenarios.circumstances import circumstances_of
from cfnlint_asg.cloudformation.scenarios.equivalent_values import MergedSpace
from cfnlint_asg.cloudformation.scenarios.explore import EACH_DEFAULT, Exploration, Run, Space
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.values.inputs import Choices
from cfnlint_asg.inputs.spans import locate
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.group import Group
from cfnlint_asg.plan.findings import Findings
from cfnlint_asg.plan.outcome import GroupPlan, Outcome
from cfnlint_asg.plan.outside_changes import attachment_notes, moving_parts
from cfnlint_asg.plan.pairing import pair_groups
from cfnlint_asg.plan.scenario_outcome import deletion_outcome, next_image_outcome, update_outcome
from cfnlint_asg.plan.settings import Settings

_NO_DEPLOYMENT = "no deployment fits these inputs: a mapping lacks the entry, or an assertion in Rules fails"
_CAPPED = (
    "There are too many combinations of parameters to try; those furthest from the defaults are left out."
)


class TemplatePlan:
    """Without `against` there is no old version, and `before` is `after`.

    `loose` names the parameters that have a `Default` in one version only.
    """

    def __init__(
        self,
        file: str,
        before: Session,
        after: Session,
        against: str | None,
        settings: Settings,
        loose: set[str],
    ) -> None:
        self._file, self._against, self._settings = file, against, settings
        self._old, self._new, self._loose = before, after, loose
        self.before, self.after = before.template, after.template
        self._space = Space(before, after)
        self._reduced = MergedSpace(self._space)
        self._findings = Findings(before, after, settings.ignored)
        declarations = (s.inputs.get(name) for s in (before, after) for name in s.template.parameters)
        self._secrets = frozenset(declared.name for declared in declarations if declared and declared.secret)

    @cached_property
    def _sameness(self) -> Sameness:
        return Sameness(self._old, self._new)

    @cached_property
    def _is_identical(self) -> bool:
        sections = ({**template.body, "Description": ""} for template in (self.before, self.after))
        return self._sameness.same(*sections)

    def groups(self) -> list[GroupPlan]:
        plans = []
        for old, new in pair_groups(self.before, self.after):
            name, template = (new, self.after) if new else (old or "", self.before)
            line = locate(template.body, ("Resources", name)).line + 1
            former = old if new and old != new else None
            plans.append(GroupPlan(self._file, name, line, self._outcomes(old, new), former))
        return plans

    def _outcomes(self, old: str | None, new: str | None) -> list[Outcome]:
        notes = list(moving_parts(self._new, new, self._loose)) if old and new else []
        if self._against is not None and self._is_identical:
            return [Outcome(Action.UNCHANGED, notes=notes)]
        macros = [*self.after.macros, *self.before.macros]
        if macros and self.before.resources and self.after.resources:
            return [Outcome(Action.UNKNOWN, reasons=[f"the macro {macros[0]} may rewrite this group"])]
        live = self._settings.capacity(*filter(None, (new, old))) if old else None
        if old and live is None and self._settings.live:
            notes.append(
                f"{self._settings.live.source} has no group with this logical id, so no live size is known."
            )
        if new and old == new and self._against is not None:
            notes += attachment_notes(self.before, self.after, self._sameness.edited, new)
        exploration = self._explore(old, new, live)
        runs = exploration.deployable_runs()
        if not runs:
            return [Outcome(Action.UNKNOWN, reasons=[_NO_DEPLOYMENT])]
        notes += [] if exploration.is_complete else [_CAPPED]
        outcomes = self._merged(old, new, runs, notes)
        return outcomes or [
            Outcome(Action.UNCHANGED, notes=["Its Condition is false, so it is not created."])
        ]

    def _explore(self, old: str | None, new: str | None, live: int | None) -> Exploration[Outcome | None]:
        while True:
            exploration = Exploration(self._reduced, lambda choices: self._outcome(old, new, live, choices))
            valued = {name for run in exploration.runs for name in run.valued if name in run.decided}
            if not self._reduced.keep_apart(valued):
                return exploration

    def _outcome(
        self, old: str | None, new: str | None, live: int | None, choices: Choices
    ) -> Outcome | None:
        # The results come from scenarios where NoEcho values are unknown. Only the comparison sees them.
        before, after = (template.scenario(choices, self._secrets) for template in (self._old, self._new))
        existed, exists = old is not None and before.exists(old), new is not None and after.exists(new)
        if existed is None or exists is None:
            if old == new and not self._sameness.disturbed and self._against is not None:
                return Outcome(Action.UNCHANGED)
            return Outcome(Action.UNKNOWN, reasons=["its Condition cannot be worked out"])
        if new is None and existed and not self.after.shows_all_resources:
            return Outcome(
                Action.UNKNOWN, reasons=["it is gone, but an include, module or loop may now hold it"]
            )
        if old and existed and not exists:
            return deletion_outcome(before.view(Group, old), live)
        if not (old and existed and new and exists):
            return Outcome(Action.CREATE) if exists else None
        if self._against is None:
            return next_image_outcome(after.view(Group, new), live)
        comparison = Comparison(self._old.scenario(choices), self._new.scenario(choices), self._sameness)
        outcome, change = update_outcome(
            comparison, before.view(Group, old), after.view(Group, new), live, self._against
        )
        outcome.findings = self._findings.of_change(change)
        return outcome

    def _merged(
        self, old: str | None, new: str | None, runs: list[Run[Outcome | None]], notes: list[str]
    ) -> list[Outcome]:
        alike: dict[Any, list[tuple[Choices, Outcome]]] = {}
        for run in runs:
            if run.result:
                alike.setdefault(_result_of(run.result), []).append((run.decided, run.result))
        merged: list[Outcome] = []
        absent = [run.decided for run in runs if not run.result]
        for key, members in alike.items():
            outcome = _union([outcome for _, outcome in members])
            inputs = self._all_of([choices for choices, _ in members])
            others = [choices for other, rest in alike.items() if other != key for choices, _ in rest]
            # Where the group is in neither version, nothing changes either.
            others += [] if outcome.action is Action.UNCHANGED else absent
            outcome.when = str(circumstances_of(self._space, inputs, self._all_of(others)))
            if any(outcome.when == earlier.when for earlier in merged):  # NoEcho values are not told apart
                outcome.when = outcome.when.replace("a certain value", "another value")
            if new and outcome.action is not Action.DELETE:
                self._add_lint(outcome, old if outcome.action is not Action.CREATE else None, new, inputs)
            moved = (name for choices in inputs for name, option in choices.items() if option == EACH_DEFAULT)
            warnings = map(default_note, moved) if outcome.action is not Action.UNCHANGED else ()
            outcome.notes = list(dict.fromkeys([*outcome.notes, *warnings, *notes]))
            merged.append(outcome)
        return sorted(merged, key=lambda outcome: outcome.action is Action.UNCHANGED)

    def _all_of(self, tried: list[Choices]) -> list[Choices]:
        return [inputs for choices in tried for inputs in self._reduced.stood_for(choices)]

    def _add_lint(self, outcome: Outcome, old: str | None, new: str, inputs: list[Choices]) -> None:
        if self._against is not None:
            outcome.findings += self._findings.introduced(old, new, inputs)
        if outcome.action.replaces_instances:
            standing = self._findings.standing_errors(old, new, inputs)
            outcome.notes += (
                f"The rollout meets an existing error: {error.id} {error.message}" for error in standing
            )


def _result_of(outcome: Outcome) -> Any:
    """What must agree for two scenarios to be one outcome. Their causes may differ."""
    forecast = outcome.forecast
    numbers = (forecast.capacity, forecast.batch_size, forecast.lowest_in_service, forecast.peak_instances)
    return (
        outcome.action,
        numbers,
        tuple(forecast.details.items()),
        tuple(finding.id for finding in outcome.findings),
    )


def _union(outcomes: list[Outcome]) -> Outcome:
    first = outcomes[0]
    settings = dict.fromkeys(setting for outcome in outcomes for setting in outcome.forecast.settings)
    names = list(dict.fromkeys(setting.name for setting in settings))
    return Outcome(
        first.action,
        replace(first.forecast, settings=sorted(settings, key=lambda setting: names.index(setting.name))),
        causes=list(dict.fromkeys(cause for outcome in outcomes for cause in outcome.causes)),
        reasons=list(dict.fromkeys(reason for outcome in outcomes for reason in outcome.reasons)),
        notes=list(
            dict.fromkeys(note for outcome in outcomes for note in (*outcome.forecast.notes, *outcome.notes))
        ),
        findings=list(first.findings),
    )
