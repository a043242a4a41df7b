"""Finds lifecycle hooks, and the roles through which the hooks send notifications."""

from collections.abc import Iterable, Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.arns import service_of
from cfnlint_asg.model.attachments import LifecycleHook
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.iam.instance_role_permissions import IamRole

_ACTION_BY_SERVICE = {"sns": "sns:Publish", "sqs": "sqs:SendMessage"}


def hooks_of(owner: Group | LifecycleHook, *having: str) -> Iterable[Value]:
    """Return the properties of a standalone hook, or of each hook that a group lists."""
    return owner.inline_hooks.each(*having) if isinstance(owner, Group) else [owner.properties]


def hooks_with_roles(owner: Group | LifecycleHook) -> Iterator[tuple[Value, IamRole, str | None]]:
    """Yield each hook that uses a role of this template, with the role and the action that it needs."""
    for hook in hooks_of(owner, "RoleARN"):
        arn, target = hook["RoleARN"], hook["NotificationTargetARN"]
        role = owner.follow(IamRole, arn)
        if role and arn.attribute == (role.name, "Arn") and target.present and service_of(target) != "lambda":
            yield hook, role, _ACTION_BY_SERVICE.get(service_of(target) or "")
