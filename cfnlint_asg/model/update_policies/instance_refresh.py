"""Models the `AutoScalingInstanceRefresh` update policy, including the values that it inherits from the
group.
"""

from collections.abc import Iterator, Sequence

from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind
from cfnlint_asg.model.property_limits.case_insensitive_enums import with_aws_letter_case
from cfnlint_asg.model.property_limits.invalid_values_as_unknown import find_misspelling, unless_invalid
from cfnlint_asg.model.update_policies.cloudformation_defaults import PERCENTAGES_BY_STRATEGY, or_default
from cfnlint_asg.model.update_policies.instance_refresh_checkpoints import RefreshCheckpoints
from cfnlint_asg.model.update_policies.rollout_simulator import (
    SimulatedRollout,
    instances_at,
    refresh_rollouts,
)
from cfnlint_asg.schemas import load_schema

TIME_LIMIT_SECONDS = 36 * 3600
"""CloudFormation's time limit for the update. The rollback has the same limit."""

MAX_SPREAD = 100
"""The largest allowed difference between `MaxHealthyPercentage` and `MinHealthyPercentage`."""

_FINEST_CHECKPOINTS = range(1, 101)
"""A checkpoint at every percentage, which gives the smallest possible batches."""


def _is_unset(value: Value) -> bool:
    return value.absent or value.is_known(-1)


def _too_far_apart(least: Value, most: Value) -> bool:
    return least.integer is not None and most > least.integer + MAX_SPREAD


class InstanceRefresh:
    def __init__(self, settings: Value, group_properties: Value) -> None:
        self.settings = settings
        self._group = group_properties

    @property
    def strategy(self) -> Value:
        return with_aws_letter_case(self.settings["Strategy"], *PERCENTAGES_BY_STRATEGY)

    @property
    def replaces_root_volume(self) -> bool:
        return self.strategy.is_known("ReplaceRootVolume")

    @property
    def preferences(self) -> Value:
        return self.settings["Preferences"]

    def preference(self, key: str) -> Value:
        """Return a preference without its default. It is unknown if it is misspelt, misplaced or invalid."""
        shape = load_schema("instance_refresh")["properties"]
        known = shape["Preferences"]["properties"]
        written = self.preferences[key]
        if written.kind is ValueKind.SCALAR:
            return unless_invalid(written, known[key])
        if written.kind in (ValueKind.LIST, ValueKind.MAP) and known[key]["type"] not in ("array", "object"):
            return written.disregarded
        is_mistyped = written.absent and (
            find_misspelling(self.preferences.keys(), key, known)
            or any(find_misspelling(self.settings.keys(), meant, shape) for meant in (key, "Preferences"))
        )
        return written.disregarded if is_mistyped else written

    @property
    def min_healthy(self) -> Value:
        return self._percentage("MinHealthyPercentage")

    @property
    def max_healthy(self) -> Value:
        return self._percentage("MaxHealthyPercentage")

    def _percentage(self, key: str) -> Value:
        """Return a healthy percentage from the preferences, the maintenance policy or the default."""
        written = self.preference(key)
        if not written.absent:
            return written
        inherited = self._group["InstanceMaintenancePolicy"][key]
        if not _is_unset(inherited):
            return inherited
        defaults = PERCENTAGES_BY_STRATEGY.get(self.strategy.text or "")
        return written.or_default(defaults[key]) if defaults else written

    @property
    def lacks_minimum(self) -> bool:
        """Return whether the preferences have a maximum but no minimum.

        An inherited minimum does not count.
        """
        return (
            self.preference("MaxHealthyPercentage").present and self.preference("MinHealthyPercentage").absent
        )

    @property
    def has_rejected_percentages(self) -> bool:
        """Return whether AWS rejects the healthy percentages of the refresh or of the maintenance policy.

        AWS does not document what happens when one percentage is written and the other is inherited.
        """
        least, most = self.preference("MinHealthyPercentage"), self.preference("MaxHealthyPercentage")
        if not least.absent or most.present:
            return least.absent or _too_far_apart(least, most)
        policy = self._group["InstanceMaintenancePolicy"]
        least, most = policy["MinHealthyPercentage"], policy["MaxHealthyPercentage"]
        if _is_unset(least) or _is_unset(most):
            return least >= 0 or most >= 0
        return _too_far_apart(least, most)

    @property
    def warmup(self) -> Value:
        """Return the warmup that applies. The `name` of the result is the setting that it comes from.

        A `DefaultInstanceWarmup` of 0 counts as set, and -1 counts as not set.
        """
        written = self.preference("InstanceWarmup")
        if not written.absent:
            return written
        if not _is_unset(inherited := self._group["DefaultInstanceWarmup"]):
            return inherited
        grace = self._group["HealthCheckGracePeriod"]
        return written.or_default(0) if grace.absent else grace

    @property
    def skip_matching(self) -> Value:
        return or_default(self.preference("SkipMatching"))

    @property
    def checkpoints(self) -> Value:
        return self.preference("CheckpointPercentages")

    @property
    def checkpoint_order(self) -> RefreshCheckpoints:
        return RefreshCheckpoints(self.checkpoints)

    @property
    def checkpoint_delay(self) -> Value:
        return or_default(self.preference("CheckpointDelay"))

    @property
    def bake_time(self) -> Value:
        return or_default(self.preference("BakeTime"))

    @property
    def pause_seconds(self) -> int:
        """Return the total known wait at checkpoints. A small group may skip some checkpoints."""
        pauses = self.checkpoint_order.pauses
        return pauses * (self.checkpoint_delay.integer or 0) if pauses else 0

    @property
    def protected_instances(self) -> Value:
        return with_aws_letter_case(
            or_default(self.preference("ScaleInProtectedInstances")), "Refresh", "Ignore", "Wait"
        )

    @property
    def standby_instances(self) -> Value:
        return with_aws_letter_case(
            or_default(self.preference("StandbyInstances")), "Terminate", "Ignore", "Wait"
        )

    @property
    def alarms(self) -> Value:
        return self.preference("AlarmSpecification")["Alarms"]

    def listed_alarms(self) -> Iterator[Value]:
        """Yield the alarms that are certainly listed, except for names that are empty or too long."""
        return (name for name in self.alarms.each() if name.text is None or 0 < len(name.text) <= 255)

    def rollouts(self, running: int | None) -> list[SimulatedRollout]:
        """Return each possible rollout for this many instances, or no rollout if the settings are unknown."""
        checkpoints = self.checkpoint_order.percentages
        possible = [[], _FINEST_CHECKPOINTS] if checkpoints is None else [checkpoints]
        return [rollout for percentages in possible for rollout in self._rollouts(running, percentages)]

    def may_empty(self, running: int | None) -> bool:
        """Return whether the refresh can leave no instance in service, whatever unknown checkpoints are."""
        checkpoints = self.checkpoint_order.percentages
        if self.min_healthy.is_known(0) and checkpoints in ([], [100]):
            return True  # at any size
        rollouts = self._rollouts(running, _FINEST_CHECKPOINTS if checkpoints is None else checkpoints)
        return any(rollout.batches and rollout.lowest == 0 for rollout in rollouts)

    def replaces_all(self, running: int | None) -> bool:
        """Return whether the last checkpoint certainly covers all of this many instances."""
        last = self.checkpoint_order.last
        percent = None if last is None else last.integer
        return running is not None and percent is not None and instances_at(percent, running) == running

    def _rollouts(self, running: int | None, checkpoints: Sequence[int]) -> list[SimulatedRollout]:
        least, most = self.min_healthy.integer, self.max_healthy.integer
        if running is None or least is None or most is None:
            return []
        if running < 0 or not 0 <= least <= 100 <= most <= 200:
            return []
        # If the group is too small to meet both percentages, a written maximum makes it launch first.
        if least < 100 and not self.max_healthy.is_written:
            orders = [False]
        elif self.strategy.is_known("Rolling"):
            orders = [True]
        else:  # AWS does not say that ReplaceRootVolume ever launches an instance
            orders = [True, False]
        return [
            rollout
            for launches_first in orders
            for rollout in refresh_rollouts(running, least, most, checkpoints, launches_first)
        ]
