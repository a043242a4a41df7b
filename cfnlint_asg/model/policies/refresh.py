"""`AutoScalingInstanceRefresh`: the preferences in force, and what they inherit from the group."""

from collections.abc import Iterator, Sequence

from cfnlint_asg.cloudformation.values.value import Kind, Value
from cfnlint_asg.model.limits.mistakes import stray_like, unless_invalid
from cfnlint_asg.model.limits.names import as_spelt_by_aws
from cfnlint_asg.model.policies.checkpoints import Checkpoints
from cfnlint_asg.model.policies.defaults import PERCENTAGES_BY_STRATEGY, or_default
from cfnlint_asg.model.policies.rollout import Rollout, instances_at, refresh_rollouts
from cfnlint_asg.schemas import load_schema

TIME_LIMIT_SECONDS = 36 * 3600
"""CloudFormation's limit on the update, and again on its rollback."""

MAX_SPREAD = 100
"""How far apart the two healthy percentages may be."""

_FINEST_CHECKPOINTS = range(1, 101)
"""No list of checkpoints allows smaller batches."""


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
        return as_spelt_by_aws(self.settings["Strategy"], *PERCENTAGES_BY_STRATEGY)

    @property
    def replaces_root_volume(self) -> bool:
        return self.strategy.is_known("ReplaceRootVolume")

    @property
    def preferences(self) -> Value:
        return self.settings["Preferences"]

    def preference(self, key: str) -> Value:
        """As written, without a default. Unknown when misspelt, misplaced or out of range."""
        shape = load_schema("instance_refresh")["properties"]
        known = shape["Preferences"]["properties"]
        written = self.preferences[key]
        if written.kind is Kind.SCALAR:
            return unless_invalid(written, known[key])
        if written.kind in (Kind.LIST, Kind.MAP) and known[key]["type"] not in ("array", "object"):
            return written.disregarded
        is_mistyped = written.absent and (
            stray_like(self.preferences.keys(), key, known)
            or any(stray_like(self.settings.keys(), meant, shape) for meant in (key, "Preferences"))
        )
        return written.disregarded if is_mistyped else written

    @property
    def min_healthy(self) -> Value:
        return self._percentage("MinHealthyPercentage")

    @property
    def max_healthy(self) -> Value:
        return self._percentage("MaxHealthyPercentage")

    def _percentage(self, key: str) -> Value:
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
        """A written maximum needs a written minimum: an inherited one does not count."""
        return (
            self.preference("MaxHealthyPercentage").present and self.preference("MinHealthyPercentage").absent
        )

    @property
    def has_excess_spread(self) -> bool:
        """Both percentages are written, and too far apart. What AWS does with a mix is not documented."""
        return _too_far_apart(
            self.preference("MinHealthyPercentage"), self.preference("MaxHealthyPercentage")
        )

    @property
    def has_rejected_percentages(self) -> bool:
        """Whether AWS refuses the pair, be it the refresh's own or the maintenance policy's."""
        if not self.preference("MinHealthyPercentage").absent or self.lacks_minimum:
            return self.lacks_minimum or self.has_excess_spread
        policy = self._group["InstanceMaintenancePolicy"]
        least, most = policy["MinHealthyPercentage"], policy["MaxHealthyPercentage"]
        if _is_unset(least) or _is_unset(most):
            return least >= 0 or most >= 0
        return _too_far_apart(least, most)

    @property
    def warmup(self) -> Value:
        """Its `name` tells where it comes from. A `DefaultInstanceWarmup` of 0 is a value; -1 is none."""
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
    def checkpoint_order(self) -> Checkpoints:
        return Checkpoints(self.checkpoints)

    @property
    def checkpoint_delay(self) -> Value:
        return or_default(self.preference("CheckpointDelay"))

    @property
    def bake_time(self) -> Value:
        return or_default(self.preference("BakeTime"))

    @property
    def pause_seconds(self) -> int:
        """The waits at checkpoints, as far as they are known. A small group may jump over some."""
        pauses = self.checkpoint_order.pauses
        return pauses * (self.checkpoint_delay.integer or 0) if pauses else 0

    @property
    def protected_instances(self) -> Value:
        return as_spelt_by_aws(
            or_default(self.preference("ScaleInProtectedInstances")), "Refresh", "Ignore", "Wait"
        )

    @property
    def standby_instances(self) -> Value:
        return as_spelt_by_aws(or_default(self.preference("StandbyInstances")), "Terminate", "Ignore", "Wait")

    @property
    def alarms(self) -> Value:
        return self.preference("AlarmSpecification")["Alarms"]

    def listed_alarms(self) -> Iterator[Value]:
        """Those that are certainly there, less any name that is empty or too long."""
        return (name for name in self.alarms.each() if name.text is None or 0 < len(name.text) <= 255)

    def rollouts(self, running: int | None) -> list[Rollout]:
        """Each way in which this many instances may be replaced. Empty if the settings do not tell."""
        checkpoints = self.checkpoint_order.percentages
        possible = [[], _FINEST_CHECKPOINTS] if checkpoints is None else [checkpoints]
        return [rollout for percentages in possible for rollout in self._rollouts(running, percentages)]

    def may_empty(self, running: int | None) -> bool:
        """Whether the refresh can leave no instance in service, whatever unknown checkpoints hold."""
        checkpoints = self.checkpoint_order.percentages
        if self.min_healthy.is_known(0) and checkpoints in ([], [100]):
            return True  # at any size
        rollouts = self._rollouts(running, _FINEST_CHECKPOINTS if checkpoints is None else checkpoints)
        return any(rollout.batches and rollout.lowest == 0 for rollout in rollouts)

    def replaces_all(self, running: int | None) -> bool:
        """Whether the last checkpoint certainly takes in every one of this many instances."""
        last = self.checkpoint_order.last
        percent = None if last is None else last.integer
        return running is not None and percent is not None and instances_at(percent, running) == running

    def _rollouts(self, running: int | None, checkpoints: Sequence[int]) -> list[Rollout]:
        least, most = self.min_healthy.integer, self.max_healthy.integer
        if running is None or least is None or most is None:
            return []
        if running < 0 or not 0 <= least <= 100 <= most <= 200:
            return []
        # A group too small for both percentages launches first if the maximum is written.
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
