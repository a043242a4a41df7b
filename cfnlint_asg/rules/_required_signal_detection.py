"""Decides whether a fault in a boot script fails the deployment by preventing a required signal."""

from cfnlint_asg.model.group import Group

NO_SIGNAL = ", no success is signalled and the deployment fails"


def needs_signals(group: Group) -> bool:
    """Return whether the group can launch instances, and a deployment fails unless they signal success."""
    return group.fails_without_signals and not group.max_size.is_known(0)
