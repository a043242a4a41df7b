"""Why CloudFormation refuses the parameters of a root, or of a stack that the root nests."""

from collections.abc import Iterator

from cfnlint_asg.check.refused_scenarios import cannot_be_deployed
from cfnlint_asg.check.result import Hindrance, NotExamined
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.deployment.refused_values import refused_values
from cfnlint_asg.deployment.stack import Deployment, Stack


def family_refusals(root: Stack, deployment: Deployment) -> list[NotExamined]:
    """One refused stack fails the whole deployment, so it counts if any stack has Auto Scaling resources."""
    family = deployment.family(root)
    if not any(member.has_auto_scaling for member in family):
        return []
    return [*root_refusals(root), *_nested_refusals(family[1:])]


def root_refusals(root: Stack) -> Iterator[NotExamined]:
    """A given value outside the `AllowedValues` is an error instead, which `check_values` raises."""
    for declared in refused_values(root):
        if declared.allowed is None:
            cause = f"the value for {quoted(declared.name)} does not meet its constraints"
            yield NotExamined(root.file.path, Hindrance.NO_DEPLOYMENT, cannot_be_deployed(root, cause))


def _nested_refusals(children: list[Stack]) -> Iterator[NotExamined]:
    """They are listed for the parent's file, which has the values."""
    for child in children:
        from cfnlint_asg.deployment.nesting.certain_misfits import certain_misfits  # most roots nest nothing

        for parent, misfit in certain_misfits(child):
            reason = cannot_be_deployed(child, str(misfit))
            yield NotExamined(parent.file.path, Hindrance.NO_DEPLOYMENT, reason)
