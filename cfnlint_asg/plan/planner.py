"""From the two versions of each file to plans."""

from collections.abc import Iterator
from dataclasses import replace

from cfnlint_asg.check.result import Hindrance, NotExamined
from cfnlint_asg.check.suppression import Selection
from cfnlint_asg.deployment.settings import StackSettings, check_values
from cfnlint_asg.deployment.stack import Deployment
from cfnlint_asg.deployment.versions import ChangedFiles, CoverageGap, Version, Versions
from cfnlint_asg.inputs import ArgumentError, InputError
from cfnlint_asg.inputs.recognition import GROUP_TYPE, is_manifest, is_template
from cfnlint_asg.inputs.template_file import TemplateFile
from cfnlint_asg.inputs.templates import parse_template, refusing_deep_recursion
from cfnlint_asg.model.action import Action
from cfnlint_asg.plan.crossplane import manifests_in, plan_manifests
from cfnlint_asg.plan.deployment_plan import plan_deployments
from cfnlint_asg.plan.live_sizes import LiveSizes
from cfnlint_asg.plan.outcome import GroupPlan, Outcome, PlanResult
from cfnlint_asg.plan.remarks import Reason
from cfnlint_asg.plan.stack_plan import PlanOptions


def plan_files(
    changed: ChangedFiles,
    settings: StackSettings,
    live_sizes: LiveSizes,
    selection: Selection,
    keep_going: bool = False,
) -> PlanResult:
    """With `keep_going`, a file that cannot be used is among the result's `failures`, and is not raised."""
    planner = _FilePlanner(settings, live_sizes, selection, changed.is_from_git)
    groups: list[GroupPlan] = []
    not_examined: list[NotExamined] = []
    for versions in changed.files:
        try:
            with refusing_deep_recursion(versions.file):
                result = planner.plan(versions)
        except InputError as error:
            if not keep_going or isinstance(error, ArgumentError):
                raise
            not_examined.append(NotExamined(error.source, Hindrance.BAD_INPUT, error.cause))
            planner.has_read_all = False
        else:
            groups += (replace(group, former_file=versions.former_file) for group in result.groups)
            not_examined += result.not_examined
    not_examined += map(_not_examined, changed.gaps)
    # Which templates have changed is not known in advance, so there an unused name is no mistake.
    if planner.has_read_all and not changed.is_discovered and not changed.gaps:
        settings.check_names(planner.parameters)
        _check_group_names(live_sizes, groups)
    return PlanResult(tuple(groups), tuple(dict.fromkeys(not_examined)))


def _not_examined(gap: CoverageGap) -> NotExamined:
    return NotExamined(gap.file, Hindrance[gap.kind.name], gap.reason)


def _check_group_names(live_sizes: LiveSizes, groups: list[GroupPlan]) -> None:
    for name in live_sizes.by_logical_id:
        if not any(name in (group.logical_id, group.former_logical_id) for group in groups):
            raise ArgumentError("capacity", f"no template has a group {name}")


def _groups_in(deployment: Deployment) -> Iterator[GroupPlan]:
    """Without outcomes."""
    for stack in deployment.stacks:
        check_values(stack)
        for name in stack.template.of_type(GROUP_TYPE):
            yield GroupPlan(stack.file.path, name, stack.locate(("Resources", name)).line + 1, ())


class _FilePlanner:
    def __init__(
        self, settings: StackSettings, live_sizes: LiveSizes, selection: Selection, is_from_git: bool
    ) -> None:
        self._settings, self._live_sizes, self._selection = settings, live_sizes, selection
        self._is_from_git = is_from_git
        self.parameters: set[str] = set()
        self.has_read_all = True

    def plan(self, versions: Versions) -> PlanResult:
        texts = [version.text for version in (versions.before, versions.after) if version]
        if any(map(is_manifest, texts)) and not any(map(is_template, texts)):
            return self._of_manifests(versions)
        return self._of_templates(versions)

    def _of_manifests(self, versions: Versions) -> PlanResult:
        after = manifests_in(versions.after)
        try:
            before = manifests_in(versions.before)
        except InputError as error:
            groups = plan_manifests(versions, {}, after, self._selection)
            return self._without_old_version(versions, error, groups)
        return PlanResult(tuple(plan_manifests(versions, before, after, self._selection)))

    def _of_templates(self, versions: Versions) -> PlanResult:
        after = self._deployment(versions.after, versions.file)
        try:
            before = after if versions.against is None else self._deployment(versions.before, versions.file)
        except InputError as error:
            return self._without_old_version(versions, error, list(_groups_in(after)))
        self.parameters.update(
            name for stack in before.stacks + after.stacks for name in stack.template.parameters
        )
        options = PlanOptions(versions.against, self._live_sizes, self._selection)
        return plan_deployments(before, after, options)

    def _deployment(self, version: Version | None, file: str) -> Deployment:
        """A file that a version lacks is a template without resources."""
        if version is None:
            return self._settings.deployment_of(TemplateFile.of_marked(file, {}))
        with refusing_deep_recursion(version.path):
            return self._settings.deployment_of(parse_template(version.readable_text(), version.path))

    def _without_old_version(
        self, versions: Versions, error: InputError, groups: list[GroupPlan]
    ) -> PlanResult:
        """A commit cannot be mended, but a file that the user named can."""
        if not self._is_from_git or versions.before is None:
            raise error
        self.has_read_all = False
        source = versions.before.path
        if not groups:
            return PlanResult((), (_not_examined(CoverageGap.of_old_version(versions.file, error)),))
        unknown = Outcome(Action.UNKNOWN, reasons=(Reason.OLD_VERSION_UNREADABLE(source, error.cause),))
        return PlanResult(tuple(replace(group, outcomes=(unknown,)) for group in groups))
