"""A value that any nested stack takes as NoEcho is a secret in all the others too."""

from cfnlint_asg.cloudformation.syntax import as_dict, names_in
from cfnlint_asg.cloudformation.values.inputs import is_no_echo
from cfnlint_asg.deployment.stack import Deployment, Site


def secret_parameters(deployment: Deployment) -> set[Site]:
    """Those that are NoEcho, and those that are passed to one as they are."""
    secrets = set()
    for stack in reversed(deployment.stacks):
        for name, declaration in stack.template.parameters.items():
            site = Site(stack, ("Parameters", name))
            if is_no_echo(declaration):
                secrets.add(site)
            if site in secrets and stack.nest and "Ref" in as_dict(passed := stack.nest.passed.get(name)):
                secrets.update(Site(stack.nest.parent, ("Parameters", one)) for one in names_in(passed))
    return secrets
