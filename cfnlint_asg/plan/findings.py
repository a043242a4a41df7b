"""The findings of a plan: those of the change rules, and the lint findings that the change brings."""

from collections.abc import Iterable

from cfnlint_asg.check.catalogue import change_rules, lint_rules
from cfnlint_asg.check.diagnostic import Diagnostic, ScenarioInputs
from cfnlint_asg.check.runner import Runner
from cfnlint_asg.check.suppression import Selection, visible
from cfnlint_asg.cloudformation.scenarios.explore import EACH_DEFAULT
from cfnlint_asg.cloudformation.syntax import keys_in, names_in
from cfnlint_asg.cloudformation.values.inputs import Choices
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import twin_of

Diagnostics = tuple[Diagnostic, ...]


class PlanFindings:
    def __init__(self, before: Runner, after: Runner, selection: Selection) -> None:
        self._before, self._after = before, after
        self._selection = selection.within(after.stack.template)

    def of_change(self, change: object, name: str) -> Diagnostics:
        return self._shown(
            found for rule in change_rules() for found in self._after.apply(rule, change, name)
        )

    def introduced(self, old_name: str | None, name: str, runs: list[Choices]) -> Diagnostics:
        """The group's lint findings that the old version did not have, and that hold in one of these runs."""
        return self._shown(
            found
            for found in _of_group(self._after, name)
            if _overlap(self._new_scenarios(found, old_name), runs)
        )

    def standing_errors(self, old_name: str | None, name: str, runs: list[Choices]) -> Diagnostics:
        """Errors that are not new, but that a rollout will run into."""
        return self._shown(
            found
            for found in _of_group(self._after, name)
            if twin_of(found.rule_id)
            and _overlap(found.scenarios, runs)
            and not self._new_scenarios(found, old_name)
        )

    def _new_scenarios(self, found: Diagnostic, old_name: str | None) -> list[ScenarioInputs]:
        old = [] if old_name is None else _of_group(self._before, old_name)
        known = [other for other in old if _same_fault(other, found)]
        if any(
            (other.problem, other.fix, other.extent) == (found.problem, found.fix, found.extent)
            for other in known
        ):
            return []
        covered = [inputs for other in known for inputs in other.scenarios]
        return [inputs for inputs in found.scenarios if not any(old <= inputs for old in covered)]

    def _shown(self, diagnostics: Iterable[Diagnostic]) -> Diagnostics:
        return tuple(visible(diagnostics, self._after.session, self._selection))


def _of_group(runner: Runner, name: str) -> list[Diagnostic]:
    cached, template = runner.session.cached, runner.stack.template
    everything = (found for rule in lint_rules() for found in runner.lint(rule))
    return [found for found in everything if name in cached(_groups_of, template, found.logical_id)]


def _groups_of(template: Template, resource: str) -> set[str]:
    """A group's own name, or the names that a hook, schedule or policy refers to."""
    return (
        {resource} if template.type_of(resource) == Group.TYPE else names_in(template.properties_of(resource))
    )


def _same_fault(old: Diagnostic, new: Diagnostic) -> bool:
    """Lines, branches and logical ids move; the rule and the property stay. An error covers its twin."""
    return old.id in (new.id, new.rule_id) and keys_in(old.path[2:])[-1:] == keys_in(new.path[2:])[-1:]


def _overlap(scenarios: Iterable[ScenarioInputs], runs: list[Choices]) -> bool:
    return any(
        all(run.get(name, option) in (option, EACH_DEFAULT) for name, option in inputs)
        for inputs in scenarios
        for run in runs
    )
