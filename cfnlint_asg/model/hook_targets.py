"""Where a lifecycle hook sends its notifications, and with which role."""

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.arns import certainly_differ, service_of
from cfnlint_asg.model.limits.mistakes import unless_misspelt

_NEED_A_ROLE = {"sns": "an SNS topic", "sqs": "an SQS queue"}
_KEYS = (
    "AutoScalingGroupName",
    "DefaultResult",
    "HeartbeatTimeout",
    "LifecycleHookName",
    "LifecycleTransition",
    "NotificationMetadata",
    "NotificationTargetARN",
    "RoleARN",
)


class HookTarget:
    """Made from a standalone hook's properties, or from an item of `LifecycleHookSpecificationList`."""

    def __init__(self, settings: Value) -> None:
        self.settings = settings

    @property
    def arn(self) -> Value:
        return unless_misspelt(self.settings, "NotificationTargetARN", _KEYS)

    @property
    def role(self) -> Value:
        return unless_misspelt(self.settings, "RoleARN", _KEYS)

    @property
    def lacking_role(self) -> str | None:
        """What the target is, if it needs a role and has none."""
        return _NEED_A_ROLE.get(service_of(self.arn) or "") if self.role.absent else None

    @property
    def has_idle_role(self) -> bool:
        return self.arn.absent and self.role.present and self.role.text != ""


def first_disagreement(hooks: Value) -> Value | None:
    """The first target or role that differs from that of an earlier hook in the list."""
    if not any(HookTarget(hook).arn.present for hook in hooks.each()):
        return None
    targets = [HookTarget(hook) for hook in hooks.items() or []]
    targets = [target for target in targets if target.arn.present and service_of(target.arn) != "lambda"]
    for index, later in enumerate(targets):
        for earlier in targets[:index]:
            for mine, theirs in ((later.arn, earlier.arn), (later.role, earlier.role)):
                if certainly_differ(mine, theirs):
                    return mine
    return None
