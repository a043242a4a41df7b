"""From the two versions of each file to plans."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cfnlint_asg.check.suppression import Selection
from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.deployment.settings import StackSettings, check_values
from cfnlint_asg.deployment.stack import Deployment, Stack
from cfnlint_asg.deployment.versions import Version, Versions
from cfnlint_asg.inputs import ArgumentError
from cfnlint_asg.inputs.recognition import is_manifest, is_template
from cfnlint_asg.inputs.template_file import TemplateFile
from cfnlint_asg.inputs.templates import parse_template, refusing_deep_recursion
from cfnlint_asg.plan.crossplane import plan_manifests
from cfnlint_asg.plan.live_sizes import LiveSizes
from cfnlint_asg.plan.outcome import GroupPlan, PlanResult
from cfnlint_asg.plan.stack_plan import PlanOptions, StackPlan


def plan_files(
    files: list[Versions], settings: StackSettings, live_sizes: LiveSizes, selection: Selection
) -> PlanResult:
    groups: list[GroupPlan] = []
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
            groups += plan_deployments(before, after, PlanOptions(versions.against, live_sizes, selection))
            parameters.update(
                name for stack in before.stacks + after.stacks for name in stack.template.parameters
            )
    # Which templates have changed is not known in advance, so there an unused name is no mistake.
    if files and not any(versions.is_discovered for versions in files):
        settings.check_names(parameters)
        for name in live_sizes.by_logical_id:
            if not any(name in (group.logical_id, group.former_logical_id) for group in groups):
                raise ArgumentError("capacity", f"no template has a group {name}")
    return PlanResult(tuple(groups))


def plan_deployments(before: Deployment, after: Deployment, options: PlanOptions) -> Iterator[GroupPlan]:
    """Stacks are paired by name. One that is in only one version is compared with an empty one."""
    old_stacks, new_stacks = ({stack.name: stack for stack in version.stacks} for version in (before, after))
    for name, stack in (old_stacks | new_stacks).items():
        empty = replace(stack, file=_parsed(None, stack.file.path))
        old, new = old_stacks.get(name, empty), new_stacks.get(name, empty)
        check_values(new)
        if old is not new:
            old, new = _with_defaults_of(new, old), _with_defaults_of(old, new)
        yield from StackPlan(old, new, options).groups()


def _parsed(version: Version | None, path: str) -> TemplateFile:
    """A file that a version lacks is a template without resources."""
    return parse_template(version.text, version.path) if version else TemplateFile.of_marked(path, {})


def _with_defaults_of(other: Stack, stack: Stack) -> Stack:
    """A parameter without a `Default` is given its value, so gaining or losing one moves nothing."""
    ours, theirs = (as_dict(one.file.body.get("Parameters")) for one in (stack, other))
    defaults: dict[str, Any] = {}
    for name in ours.keys() & theirs.keys():
        own, foreign = as_dict(ours[name]), as_dict(theirs[name])
        if own and "Default" not in own and "Default" in foreign and own.get("Type") == foreign.get("Type"):
            defaults[name] = foreign["Default"]
    return replace(stack, assumed_defaults=defaults) if defaults else stack
