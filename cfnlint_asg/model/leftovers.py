"""The settings that stay in force when they are removed from a template."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.attachments import WarmPool
from cfnlint_asg.model.change import Change

_MEASURED = "as one third party measured"
_DOCUMENTED = "as AWS documents"


class Clearing(NamedTuple):
    written: str
    """The value that clears a setting, as YAML; empty if none is known."""
    evidence: str = _MEASURED
    identity: Any = None
    """The same value resolved, where that is not its text."""


_GROUP_SETTINGS = {
    "DefaultInstanceWarmup": Clearing("-1", _DOCUMENTED),
    "HealthCheckType": Clearing("EC2"),
    "HealthCheckGracePeriod": Clearing("0"),
    "Cooldown": Clearing("300"),
    "TerminationPolicies": Clearing("[Default]", identity=("List", "Default")),
    "NewInstancesProtectedFromScaleIn": Clearing("false"),
    "CapacityRebalance": Clearing("false"),
    "DesiredCapacityType": Clearing("units"),
    "DeletionProtection": Clearing("none"),
    "InstanceLifecyclePolicy": Clearing(
        "{RetentionTriggers: {TerminateHookAbandon: terminate}}",
        identity=("Map", ("RetentionTriggers", ("Map", ("TerminateHookAbandon", "terminate")))),
    ),
    "ServiceLinkedRoleARN": Clearing(""),
    "VPCZoneIdentifier": Clearing(""),
}
_UNMEASURED = "not measured, but AWS says to clear it"


def leftovers(change: Change) -> Iterator[tuple[Value, Value, Clearing]]:
    """The old value, the place where it is now missing, and what would clear it."""
    for old, new, clearing in _candidates(change):
        is_clear = old.identity in (clearing.identity, clearing.written) or old.is_known(False)
        if old.present and new.absent and not is_clear:
            yield old, new, clearing


def _candidates(change: Change) -> Iterator[tuple[Value, Value, Clearing]]:
    before, after = change.before, change.after
    for key, clearing in _GROUP_SETTINGS.items():
        if change.changes(key):
            yield before.properties[key], after.properties[key], clearing
    if change.changes("MixedInstancesPolicy") and after.launch.mixed_policy.is_map:
        prices = (group.launch.distribution["SpotMaxPrice"] for group in (before, after))
        yield next(prices), next(prices), Clearing("''", _UNMEASURED, "")
    for pool in after.warm_pools:
        if former := before.find(WarmPool, pool.name):
            key = "MaxGroupPreparedCapacity"
            yield former.properties[key], pool.properties[key], Clearing("-1", _UNMEASURED)
