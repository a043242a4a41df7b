"""From the two versions of each file to plans."""

from cfnlint_asg.check.result import NotExamined
from cfnlint_asg.check.suppression import Selection
from cfnlint_asg.deployment.settings import StackSettings
from cfnlint_asg.deployment.versions import Version, Versions
from cfnlint_asg.inputs import ArgumentError
from cfnlint_asg.inputs.recognition import is_manifest, is_template
from cfnlint_asg.inputs.template_file import TemplateFile
from cfnlint_asg.inputs.templates import parse_template, refusing_deep_recursion
from cfnlint_asg.plan.crossplane import plan_manifests
from cfnlint_asg.plan.deployment_plan import plan_deployments
from cfnlint_asg.plan.live_sizes import LiveSizes
from cfnlint_asg.plan.outcome import GroupPlan, PlanResult
from cfnlint_asg.plan.stack_plan import PlanOptions


def plan_files(
    files: list[Versions], settings: StackSettings, live_sizes: LiveSizes, selection: Selection
) -> PlanResult:
    groups: list[GroupPlan] = []
    not_examined: list[NotExamined] = []
    parameters: set[str] = set()
    for versions in files:
        texts = [version.text for version in (versions.before, versions.after) if version]
        with refusing_deep_recursion(versions.file):
            if any(map(is_manifest, texts)) and not any(map(is_template, texts)):
                groups += plan_manifests(versions, selection)
                continue
            after = settings.deployment_of(_parsed(versions.after, versions.file))
            before = (
                after
                if versions.against is None
                else settings.deployment_of(_parsed(versions.before, versions.file))
            )
            result = plan_deployments(before, after, PlanOptions(versions.against, live_sizes, selection))
            groups += result.groups
            not_examined += result.not_examined
            parameters.update(
                name for stack in before.stacks + after.stacks for name in stack.template.parameters
            )
    # Which templates have changed is not known in advance, so there an unused name is no mistake.
    if files and not any(versions.is_discovered for versions in files):
        settings.check_names(parameters)
        for name in live_sizes.by_logical_id:
            if not any(name in (group.logical_id, group.former_logical_id) for group in groups):
                raise ArgumentError("capacity", f"no template has a group {name}")
    return PlanResult(tuple(groups), tuple(not_examined))


def _parsed(version: Version | None, path: str) -> TemplateFile:
    """A file that a version lacks is a template without resources."""
    return parse_template(version.text, version.path) if version else TemplateFile.of_marked(path, {})
