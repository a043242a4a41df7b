"""The resources that name a group: hooks, schedules, scaling policies, warm pools, capacity providers."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from cfnlint_asg.cloudformation.syntax import names_in
from cfnlint_asg.cloudformation.values.conditions import all_of, any_of
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.inputs.recognition import GROUP_TYPE
from cfnlint_asg.model.limits.mistakes import unless_misspelt
from cfnlint_asg.model.limits.names import as_spelt_by_aws
from cfnlint_asg.model.resource import Resource

LAUNCHING = "autoscaling:EC2_INSTANCE_LAUNCHING"
TERMINATING = "autoscaling:EC2_INSTANCE_TERMINATING"
HOOK_KEYS = (
    "AutoScalingGroupName",
    "DefaultResult",
    "HeartbeatTimeout",
    "LifecycleHookName",
    "LifecycleTransition",
    "NotificationMetadata",
    "NotificationTargetARN",
    "RoleARN",
)
ACTION_KEYS = (
    "AutoScalingGroupName",
    "DesiredCapacity",
    "EndTime",
    "MaxSize",
    "MinSize",
    "Recurrence",
    "StartTime",
    "TimeZone",
)

_POLICY_TYPES = ("SimpleScaling", "StepScaling", "TargetTrackingScaling", "PredictiveScaling")

A = TypeVar("A", bound="Attachment")
_WrittenTest = Callable[[dict[Any, Any]], bool]


class Attachment(Resource):
    @property
    def group_name(self) -> Value:
        return self.properties["AutoScalingGroupName"]

    def earlier_siblings(self: A, clashes: Callable[[A], object]) -> Iterator[A]:
        """Those of its kind that are written before it, certainly name the same group, and clash with it.

        The condition of each is read last, or every pair of optional ones would be a scenario.
        """
        index = self.cached(_index, self.template, type(self))
        for names in (index[group] for group in _groups_named(self.template, self.name)):
            for name in self.trail.separately(names[: names.index(self.name)]):
                other = self.scenario.view(type(self), name)
                if other.group_name.same_as(self.group_name) and clashes(other) and other.exists:
                    yield other


class LifecycleHook(Attachment):
    """A standalone hook. Its `properties` have the shape of a hook that is listed in the group."""

    TYPE = "AWS::AutoScaling::LifecycleHook"


class WarmPool(Attachment):
    TYPE = "AWS::AutoScaling::WarmPool"


class ScheduledAction(Attachment):
    TYPE = "AWS::AutoScaling::ScheduledAction"

    @property
    def min_size(self) -> Value:
        return unless_misspelt(self.properties, "MinSize", ACTION_KEYS)

    @property
    def max_size(self) -> Value:
        return unless_misspelt(self.properties, "MaxSize", ACTION_KEYS)

    @property
    def desired_capacity(self) -> Value:
        return unless_misspelt(self.properties, "DesiredCapacity", ACTION_KEYS)

    @property
    def sizes(self) -> tuple[Value, Value, Value]:
        return self.min_size, self.max_size, self.desired_capacity

    @property
    def recurrence(self) -> Value:
        return unless_misspelt(self.properties, "Recurrence", ACTION_KEYS)

    @property
    def start_time(self) -> Value:
        return unless_misspelt(self.properties, "StartTime", ACTION_KEYS)

    @property
    def end_time(self) -> Value:
        return self.properties["EndTime"]

    @property
    def time_zone(self) -> Value:
        return self.properties["TimeZone"]


class ScalingPolicy(Attachment):
    TYPE = "AWS::AutoScaling::ScalingPolicy"

    @property
    def policy_type(self) -> Value:
        return as_spelt_by_aws(self.properties["PolicyType"].or_default("SimpleScaling"), *_POLICY_TYPES)

    @property
    def adjustment_type(self) -> Value:
        kinds = ("ChangeInCapacity", "ExactCapacity", "PercentChangeInCapacity")
        return as_spelt_by_aws(self.properties["AdjustmentType"], *kinds)

    @property
    def breach_behaviour(self) -> Value:
        """What a predictive policy does about a forecast above `MaxSize`."""
        written = self.properties["PredictiveScalingConfiguration"]["MaxCapacityBreachBehavior"]
        return as_spelt_by_aws(
            written.or_default("HonorMaxCapacity"), "HonorMaxCapacity", "IncreaseMaxCapacity"
        )

    @property
    def may_raise_maximum(self) -> bool:
        return not self.breach_behaviour.is_known("HonorMaxCapacity")

    @property
    def follows_alarms(self) -> bool | None:
        """Every type does but predictive scaling, which follows its forecast."""
        kind = self.policy_type.text
        return None if kind is None else kind != "PredictiveScaling"

    @property
    def scales(self) -> bool | None:
        """False for a predictive policy that only forecasts."""
        if self.follows_alarms is not False:
            return self.follows_alarms
        mode = self.properties["PredictiveScalingConfiguration"]["Mode"].or_default("ForecastOnly")
        return {"forecastandscale": True, "forecastonly": False}.get((mode.text or "").lower())


class CapacityProvider(Attachment):
    TYPE = "AWS::ECS::CapacityProvider"

    @property
    def group_name(self) -> Value:
        return self.properties["AutoScalingGroupProvider"]["AutoScalingGroupArn"]

    @property
    def scales(self) -> bool | None:
        status = self.properties["AutoScalingGroupProvider"]["ManagedScaling"]["Status"].text
        return None if status is None else status.upper() == "ENABLED"

    @property
    def manages_protection(self) -> bool:
        """ECS certainly protects the instances that run a task, and lifts the protection of the others."""
        return self.properties["AutoScalingGroupProvider"]["ManagedTerminationProtection"].is_known("ENABLED")


def _index(template: Template, kind: type[Attachment]) -> dict[Any, list[str]]:
    """Logical ids by the group that they may name; under None, those that give a name instead."""
    found = defaultdict(list)
    for name in template.of_type(kind.TYPE):
        for group in _groups_named(template, name):
            found[group].append(name)
    return found


def _groups_named(template: Template, attachment: str) -> list[str | None]:
    properties = template.properties_of(attachment)
    mentioned = sorted(names_in(properties.get("AutoScalingGroupName", properties)))
    return [other for other in mentioned if template.type_of(other) == GROUP_TYPE] or [None]


class Attached(Generic[A]):
    """One kind of attachment on one group. Iterating gives those that are certainly there."""

    def __init__(self, group: Resource, kind: type[A], wanted: _WrittenTest | None = None) -> None:
        self._group, self._kind, self._wanted = group, kind, wanted

    def written_so(self, wanted: _WrittenTest) -> "Attached[A]":
        """Passes over those whose unresolved `Properties` fail a test, and their conditions with them."""
        return Attached(self._group, self._kind, wanted)

    @property
    def at_most(self) -> int:
        """How many are written that may belong to the group. This resolves nothing."""
        index = self._group.cached(_index, self._group.template, self._kind)
        return len(index.get(self._group.name, ())) + len(index.get(None, ()))

    def _candidates(self) -> Iterator[tuple[A, bool | None]]:
        group = self._group
        index = group.cached(_index, group.template, self._kind)
        names = index.get(group.name, [])
        if None in index and group.properties["AutoScalingGroupName"].present:
            names = names + index[None]
        if self._wanted:
            names = [name for name in names if self._wanted(group.template.properties_of(name))]
        for name in group.trail.separately(names):
            if group.scenario.exists(name) is not False:
                attachment = group.scenario.view(self._kind, name)
                yield attachment, all_of(self._tests(attachment))

    def _tests(self, attachment: A) -> Iterator[bool | None]:
        yield attachment.exists
        yield self._is_named_by(attachment.group_name)

    def _is_named_by(self, given: Value) -> bool | None:
        if not given.present:
            return None
        if self._group.template.type_of(given.target) == GROUP_TYPE:
            return given.target == self._group.name
        name = self._group.properties["AutoScalingGroupName"]
        if given.same_as(name):
            return True
        # Nothing but a reference leads to a generated name. An unknown name may equal a chosen one.
        return False if name.absent or None not in (given.text, name.text) else None

    def __iter__(self) -> Iterator[A]:
        return (attachment for attachment, is_attached in self._candidates() if is_attached)

    @property
    def first(self) -> A | None:
        return next(iter(self), None)

    def any(self, test: Callable[[A], bool | None] = lambda _: True) -> bool | None:
        """Whether an attached one passes the test. None too if an include may hold more resources."""
        answer = any_of(
            is_attached is not False and all_of((is_attached, test(attachment)))
            for attachment, is_attached in self._candidates()
        )
        return None if answer is False and not self._group.template.shows_all_resources else answer
