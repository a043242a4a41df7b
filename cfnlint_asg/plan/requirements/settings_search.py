"""Searches for the batch settings that meet the requirements, by simulating each candidate.

If none does, it works out which requirement to relax, or how far to raise `MaxSize`.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.inputs.rollout_requirements import MinInService
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.update_policies.instance_refresh import MAX_SPREAD
from cfnlint_asg.model.update_policies.rollout_simulator import (
    SimulatedRollout,
    instances_at,
    refresh_rollouts,
    rolling_rollout,
)
from cfnlint_asg.plan.message_kinds import Duration, RequirementAdvice
from cfnlint_asg.plan.result_types import BatchSettings, Messages, Requirements, RolloutCase
from cfnlint_asg.plan.rollout.batch_forecast import lowest_in_service

_MAX_BATCH_SIZE = 100
_SHORTEST_USEFUL_WAIT = 60


class Goal(NamedTuple):
    """What the rollout must achieve in one case. With a `max_duration`, the case's waits are known."""

    case: RolloutCase
    requirements: Requirements
    preferred_lowest: int = 0
    """Without a `min_in_service`, the capacity to keep as far as the `max_duration` allows."""
    floor: int = 0
    """The capacity to keep whatever the requirements allow."""

    @property
    def lowest(self) -> int:
        required = self.requirements.min_in_service
        wanted = required.instances_of(self.case.size_before) if required else self.preferred_lowest
        return max(wanted, self.floor)


class SettingsSearch(NamedTuple):
    """A search for one set of settings that meets every goal.

    Among the settings that fit, it prefers those that stay within `MaxSize`, then those that keep the
    `present` minimum, and then those with the smallest batches.
    """

    action: Action
    goals: Sequence[Goal]
    present: BatchSettings | None = None

    def best(self) -> BatchSettings | None:
        if found := self._first_fit():
            return found
        if all(goal.requirements.min_in_service or not goal.requirements.max_duration for goal in self.goals):
            return None
        percent = _highest(range(100), lambda percent: self._keeping(percent)._first_fit())
        return None if percent is None else self._keeping(percent)._first_fit()

    def fits(self, settings: BatchSettings) -> bool:
        return all(self._meets(goal, settings) for goal in self.goals)

    def advice(self) -> Messages:
        """Return the settings that fit, or else each change that would let some settings fit."""
        if settings := self.best():
            return (self.describe(RequirementAdvice.USE, settings),)
        return self.alternatives()

    def alternatives(self) -> Messages:
        """Return each change that would let some settings fit. Call this only if none do."""
        for goal in self.goals:
            if goal.lowest > (available := goal.case.available):
                is_resized = goal.lowest > goal.case.size < goal.case.size_before
                kind = RequirementAdvice.DO_NOT_SHRINK if is_resized else RequirementAdvice.TOO_FEW_INSTANCES
                return (kind(available, goal.lowest),)
        options = [*self._max_size(), *self._less_capacity(), *self._more_time()]
        return (RequirementAdvice.NOTHING_FITS(bool(options)), *options)

    def describe(self, kind: RequirementAdvice, settings: BatchSettings, *about: object) -> StructuredMessage:
        return kind(*about, describe_settings(self.action, settings))

    def rollouts(self, case: RolloutCase, settings: BatchSettings) -> list[SimulatedRollout]:
        """Return the ways in which the rollout may go. There are none if AWS would reject the settings."""
        if self.action is Action.INSTANCE_REFRESH:
            return refresh_rollouts(case.size, *settings, case.checkpoints, launches_first_if_tight=True)
        room = case.size if case.max_size is None else case.max_size
        rollout = rolling_rollout(case.size, room, *settings) if settings.minimum < room else None
        return [rollout] if rollout else []

    def _meets(self, goal: Goal, settings: BatchSettings) -> bool:
        case, limit = goal.case, goal.requirements.max_duration
        rollouts = self.rollouts(case, settings)
        return bool(rollouts) and all(
            lowest_in_service(rollout, self.action, case.size_before, case.shortfall) >= goal.lowest
            and (limit is None or (case.waits is not None and case.waits.total(rollout) <= limit))
            for rollout in rollouts
        )

    def _first_fit(self) -> BatchSettings | None:
        beyond_max_size = None
        for minimum in self._minimums():
            settings = next(filter(self.fits, self._candidates(minimum)), None)
            if settings and all(self._is_within_max_size(goal.case, settings) for goal in self.goals):
                return settings
            beyond_max_size = settings or beyond_max_size
        return beyond_max_size

    def _is_within_max_size(self, case: RolloutCase, settings: BatchSettings) -> bool:
        peak = max(rollout.peak for rollout in self.rollouts(case, settings))
        return case.max_size is None or peak <= case.max_size

    def _minimums(self) -> Iterable[int]:
        """Return the values to try for `MinInstancesInService` or `MinHealthyPercentage`, best first."""
        if self.action is Action.INSTANCE_REFRESH:
            needed, others = max(map(_percentage_for, self.goals)), []
        else:
            needed = max(goal.lowest for goal in self.goals)
            # Instances that are out of service need a higher minimum. If the cases differ in size, the
            # smallest needs a lower one, and the others then rely on small batches.
            others = [max(goal.lowest + goal.case.shortfall for goal in self.goals)]
            others.append(min(goal.lowest for goal in self.goals))
        present = [self.present.minimum] if self.present and self.present.minimum > needed else []
        return dict.fromkeys([*present, needed, *others])

    def _candidates(self, minimum: int) -> Iterator[BatchSettings]:
        """Yield the settings with this minimum, starting from the present size of a batch."""
        if self.action is Action.INSTANCE_REFRESH:
            limits = range(100, 1 + min(minimum, 100) + MAX_SPREAD if minimum <= 100 else 0)
        else:
            limits = range(1, 1 + min(_MAX_BATCH_SIZE, max(1, *(goal.case.size for goal in self.goals))))
        is_timed = any(goal.requirements.max_duration for goal in self.goals)
        start = self.present.maximum if self.present and not is_timed else 0
        ordered = sorted(limits, key=lambda limit: (abs(limit - start), limit))
        return (BatchSettings(minimum, limit) for limit in ordered)

    def _with(self, change: Callable[[Goal], Goal]) -> "SettingsSearch":
        return self._replace(goals=[*map(change, self.goals)])

    def _keeping(self, percent: int) -> "SettingsSearch":
        return self._with(lambda goal: goal._replace(preferred_lowest=goal.preferred_lowest * percent // 100))

    def _max_size(self) -> Iterator[StructuredMessage]:
        def raised_to(size: int) -> BatchSettings | None:
            return self._with(
                lambda goal: goal._replace(
                    case=goal.case._replace(max_size=max(size, goal.case.max_size or 0))
                )
            ).best()

        if self.action is Action.ROLLING_UPDATE:
            sizes = range(2 * max(goal.case.size for goal in self.goals) + 1, 0, -1)
            if (size := _highest(sizes, raised_to)) and (settings := raised_to(size)):
                is_higher_somewhere = any((goal.case.max_size or 0) > size for goal in self.goals)
                kind = (
                    RequirementAdvice.RAISE_LOW_MAX_SIZE
                    if is_higher_somewhere
                    else RequirementAdvice.RAISE_MAX_SIZE
                )
                yield self.describe(kind, settings, size)

    def _less_capacity(self) -> Iterator[StructuredMessage]:
        stated = {goal.requirements.min_in_service for goal in self.goals}
        if len(stated) > 1 or not (required := stated.pop()):
            return

        def lowered_to(amount: int) -> BatchSettings | None:
            lowered = required._replace(amount=amount)
            return self._with(
                lambda goal: goal._replace(requirements=goal.requirements._replace(min_in_service=lowered))
            ).best()

        if (amount := _highest(range(required.amount), lowered_to)) and (settings := lowered_to(amount)):
            lowered = MinInService(amount, required.is_percentage)
            yield self.describe(RequirementAdvice.LOWER_MIN_IN_SERVICE, settings, str(lowered))

    def _more_time(self) -> Iterator[StructuredMessage]:
        untimed = self._keeping(0)._with(
            lambda goal: goal._replace(requirements=goal.requirements._replace(max_duration=None))
        )
        timed = [
            (goal.case, goal.case.waits, goal.requirements.max_duration)
            for goal in self.goals
            if goal.case.waits and goal.requirements.max_duration
        ]

        def seconds(settings: BatchSettings) -> int:
            return max(waits.total(one) for case, waits, _ in timed for one in self.rollouts(case, settings))

        candidates = (one for minimum in untimed._minimums() for one in untimed._candidates(minimum))
        fitting = filter(untimed.fits, candidates) if timed else ()
        if not (fastest := min(fitting, key=lambda one: (seconds(one), one.maximum), default=None)):
            return
        yield self.describe(RequirementAdvice.RAISE_MAX_DURATION, fastest, Duration(seconds(fastest)))
        per_batch = min(
            (limit - waits.outside_batches(case.size)) // max(rollout.batch_count, 1)
            for case, waits, limit in timed
            for rollout in self.rollouts(case, fastest)
        )
        if per_batch >= _SHORTEST_USEFUL_WAIT:
            yield self.describe(RequirementAdvice.SHORTEN_WAITS, fastest, Duration(per_batch))


def describe_settings(action: Action, settings: BatchSettings) -> StructuredMessage:
    is_rolling = action is Action.ROLLING_UPDATE
    kind = RequirementAdvice.ROLLING_SETTINGS if is_rolling else RequirementAdvice.REFRESH_SETTINGS
    return kind(*settings)


def _percentage_for(goal: Goal) -> int:
    """Return a `MinHealthyPercentage` that keeps the goal's capacity, preferably the stated percentage."""
    size, required = goal.case.size, goal.requirements.min_in_service
    stated = [required.amount] if required and required.is_percentage else []
    share = 100 * goal.lowest // size if size else 100
    fitting = (percent for percent in (*stated, share) if instances_at(percent, size) >= goal.lowest)
    return next(fitting, share + 1)


def _highest(values: range, works: Callable[[int], object]) -> int | None:
    """Return the last value that works, given that all the values before such a value work too."""
    count = bisect_left(values, True, key=lambda value: not works(value))
    return values[count - 1] if count else None
