"""`AutoScalingInstanceRefresh`, with CloudFormation's defaults, which are not those of the API."""

from cfnlint_asg.model.rollout import Rollout, refresh_rollouts
from cfnlint_asg.resolve.values import Value

TIME_LIMIT_SECONDS = 36 * 3600
"""CloudFormation's limit on the update, and again on its rollback."""

_DEFAULT_PERCENTAGES = {
    "Rolling": {"MinHealthyPercentage": 100, "MaxHealthyPercentage": 110},
    "ReplaceRootVolume": {"MinHealthyPercentage": 90, "MaxHealthyPercentage": 100},
}


def _is_unset(value: Value) -> bool:
    return value.absent or value.is_known(-1)


class InstanceRefresh:
    def __init__(self, settings: Value, group_properties: Value) -> None:
        self.settings = settings
        self._group = group_properties

    @property
    def strategy(self) -> Value:
        return self.settings["Strategy"]

    @property
    def replaces_root_volume(self) -> bool:
        return self.strategy.is_known("ReplaceRootVolume")

    @property
    def preferences(self) -> Value:
        return self.settings["Preferences"]

    @property
    def min_healthy(self) -> Value:
        return self._percentage("MinHealthyPercentage")

    @property
    def max_healthy(self) -> Value:
        return self._percentage("MaxHealthyPercentage")

    def _percentage(self, key: str) -> Value:
        written = self.preferences[key]
        if not written.absent:
            return written
        inherited = self._group["InstanceMaintenancePolicy"][key]
        if not _is_unset(inherited):
            return inherited
        defaults = _DEFAULT_PERCENTAGES.get(self.strategy.text or "")
        return written.or_default(defaults[key]) if defaults else written

    @property
    def warmup(self) -> Value:
        """Its `name` tells where it comes from. A `DefaultInstanceWarmup` of 0 is a value; -1 is none."""
        written = self.preferences["InstanceWarmup"]
        if not written.absent:
            return written
        if not _is_unset(inherited := self._group["DefaultInstanceWarmup"]):
            return inherited
        grace = self._group["HealthCheckGracePeriod"]
        return written.or_default(0) if grace.absent else grace

    @property
    def skip_matching(self) -> Value:
        return self.preferences["SkipMatching"].or_default(True)

    @property
    def checkpoints(self) -> Value:
        return self.preferences["CheckpointPercentages"]

    @property
    def checkpoint_percentages(self) -> list[int] | None:
        """None unless every checkpoint is known."""
        items = self.checkpoints.items()
        known = [item.integer for item in items or [] if item.integer is not None]
        return known if items is not None and len(known) == len(items) else None

    @property
    def checkpoint_delay(self) -> Value:
        return self.preferences["CheckpointDelay"].or_default(3600)

    @property
    def bake_time(self) -> Value:
        return self.preferences["BakeTime"].or_default(0)

    @property
    def protected_instances(self) -> Value:
        return self.preferences["ScaleInProtectedInstances"].or_default("Wait")

    @property
    def standby_instances(self) -> Value:
        return self.preferences["StandbyInstances"].or_default("Wait")

    @property
    def alarms(self) -> Value:
        return self.preferences["AlarmSpecification"]["Alarms"]

    @property
    def launches_first_if_tight(self) -> bool:
        """Whether a group too small for both percentages is sure to launch before it terminates."""

        return self.min_healthy.is_known(100) or self.max_healthy.is_written

    def rollouts(self, running: int | None) -> tuple[Rollout, Rollout] | None:
        """The gentlest and the boldest way in which this many instances may be replaced."""
        least, most = self.min_healthy.integer, self.max_healthy.integer
        if running is None or least is None or most is None or not 0 <= least <= 100 <= most <= 200:
            return None
        return refresh_rollouts(running, least, most, self.launches_first_if_tight)
