"""From the two versions of a deployment to the plans of its stacks."""

from dataclasses import replace
from typing import Any

from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.deployment.settings import check_values
from cfnlint_asg.deployment.stack import Deployment, Stack
from cfnlint_asg.inputs.template_file import TemplateFile
from cfnlint_asg.plan.outcome import GroupPlan, PlanResult
from cfnlint_asg.plan.stack_plan import PlanOptions, StackPlan


def plan_deployments(before: Deployment, after: Deployment, options: PlanOptions) -> PlanResult:
    """Stacks are paired by name. One that is in only one version is compared with an empty one."""
    old_stacks, new_stacks = ({stack.name: stack for stack in version.stacks} for version in (before, after))
    groups: list[GroupPlan] = []
    for name, stack in (old_stacks | new_stacks).items():
        empty = replace(stack, file=TemplateFile.of_marked(stack.file.path, {}))
        old, new = old_stacks.get(name, empty), new_stacks.get(name, empty)
        check_values(new)
        if old is not new:
            old, new = _with_defaults_of(new, old), _with_defaults_of(old, new)
        groups += StackPlan(old, new, options).groups()
    return PlanResult(tuple(groups))


def _with_defaults_of(other: Stack, stack: Stack) -> Stack:
    """A parameter without a `Default` is given its value, so gaining or losing one moves nothing."""
    ours, theirs = (as_dict(one.file.body.get("Parameters")) for one in (stack, other))
    defaults: dict[str, Any] = {}
    for name in ours.keys() & theirs.keys():
        own, foreign = as_dict(ours[name]), as_dict(theirs[name])
        if own and "Default" not in own and "Default" in foreign and own.get("Type") == foreign.get("Type"):
            defaults[name] = foreign["Default"]
    return replace(stack, assumed_defaults=defaults) if defaults else stack
