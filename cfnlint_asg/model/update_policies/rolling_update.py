"""Models the `AutoScalingRollingUpdate` update policy, with CloudFormation's defaults."""

from cfnlint_asg.cloudformation.iso8601_durations import parse_duration
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.model.property_limits.invalid_values_as_unknown import find_misspelling, unless_misspelt
from cfnlint_asg.model.update_policies.cloudformation_defaults import PAUSE_BY_WAITING_FOR_SIGNALS, or_default
from cfnlint_asg.model.update_policies.rollout_simulator import SimulatedRollout, rolling_rollout
from cfnlint_asg.schemas import load_schema

_KEYS = load_schema("update_policy_shape")["properties"]["AutoScalingRollingUpdate"]["properties"]
_PROCESSES = _KEYS["SuspendProcesses"]["items"]["enum"]


class RollingUpdate:
    def __init__(self, settings: Value, group_properties: Value) -> None:
        self.settings = settings
        self._group = group_properties

    def _setting(self, key: str) -> Value:
        return unless_misspelt(self.settings, key, _KEYS)

    @property
    def min_in_service(self) -> Value:
        return or_default(self._setting("MinInstancesInService"))

    @property
    def max_batch(self) -> Value:
        return or_default(self._setting("MaxBatchSize"))

    @property
    def waits_for_signals(self) -> Value:
        return or_default(self._setting("WaitOnResourceSignals"))

    @property
    def pause(self) -> Value:
        """Return `PauseTime`, which is the pause after each batch or the time allowed for its signals."""
        written = self._setting("PauseTime")
        waits = self.waits_for_signals.boolean if written.absent else None
        return written if waits is None else written.or_default(PAUSE_BY_WAITING_FOR_SIGNALS[waits])

    @property
    def pause_seconds(self) -> float | None:
        return parse_duration(self.pause.text)

    @property
    def min_successful_percent(self) -> Value:
        return or_default(self._setting("MinSuccessfulInstancesPercent"))

    @property
    def min_active_percent(self) -> Value:
        return or_default(self.settings["MinActiveInstancesPercent"])

    @property
    def suspended(self) -> Value:
        return self._setting("SuspendProcesses")

    def suspends(self, process: str) -> bool | None:
        """Return whether the update suspends the process.

        The result is None if that is unknown, or if the list has a misspelling of the process.
        """
        if any(matching_name(item, process) for item in self.suspended.each()):
            return True
        answer = self.suspended.contains(process)
        written = (item.text or "" for item in self.suspended.each() if item.is_literal)
        return None if answer is False and find_misspelling(written, process, _PROCESSES) else answer

    @property
    def is_rejected(self) -> bool:
        """Return whether `MinInstancesInService` is certainly not below `MaxSize`, which CloudFormation
        rejects.
        """
        return self.min_in_service >= self._group["MaxSize"]

    @property
    def never_waits(self) -> bool:
        """Return whether the update certainly waits for neither signals nor a pause."""
        return self.waits_for_signals.is_known(False) and self.pause_seconds == 0

    def takes_several_batches(self, running: int | None) -> bool:
        """Return whether replacing this many instances certainly takes more than one batch.

        An unknown `MinInstancesInService` or `MaxSize` can only make the batches smaller.
        """
        if running is None or self.is_rejected:
            return False
        rollout = self.rollout(running)
        return rollout.batch_count > 1 if rollout else 0 < self.max_batch < running

    def rollout(self, running: int | None) -> SimulatedRollout | None:
        """Simulate the update of this many instances. Return None if it is unknown or would be rejected."""
        keep, max_batch, max_size = (
            self.min_in_service.integer,
            self.max_batch.integer,
            self._group["MaxSize"].integer,
        )
        if running is None or running < 0 or keep is None or max_batch is None:
            return None
        if max_size is None and min(max_batch, running) > 1 and running - min(max_batch, running) < keep:
            return None
        # Every valid MaxSize has room for a batch of one, and for a batch that launches no extra instance.
        room = max(running, keep + 1) if max_size is None else max_size
        return rolling_rollout(running, room, keep, max_batch)
