"""From the two versions of a deployment to the plans of its stacks."""

from dataclasses import replace

from cfnlint_asg.check.result import NotExamined
from cfnlint_asg.deployment.settings import check_values
from cfnlint_asg.deployment.stack import Deployment
from cfnlint_asg.inputs.template_file import TemplateFile
from cfnlint_asg.plan.alignment import aligned
from cfnlint_asg.plan.outcome import GroupPlan, PlanResult
from cfnlint_asg.plan.stack_plan import PlanOptions, StackPlan


def plan_deployments(before: Deployment, after: Deployment, options: PlanOptions) -> PlanResult:
    """Stacks are paired by name. One that is in only one version is compared with an empty one."""
    old_stacks, new_stacks = ({stack.name: stack for stack in version.stacks} for version in (before, after))
    groups: list[GroupPlan] = []
    not_examined: list[NotExamined] = []
    for name, stack in (old_stacks | new_stacks).items():
        empty = replace(stack, file=TemplateFile.of_marked(stack.file.path, {}))
        old, new = old_stacks.get(name, empty), new_stacks.get(name, empty)
        check_values(new)
        if old is not new:
            old, new = aligned(old, new)
        plan = StackPlan(old, new, options)
        groups += plan.groups()
        not_examined += plan.not_examined()
    return PlanResult(tuple(groups), tuple(not_examined))
