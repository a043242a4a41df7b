"""Models CloudWatch alarms, and finds the alarms that trigger a scaling policy."""

from collections import defaultdict
from collections.abc import Iterator

from cfnlint_asg.cloudformation.raw_template_inspection import names_in, objects_in
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.property_limits.case_insensitive_enums import with_aws_letter_case
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.model.scaling.cloudwatch_metrics import CloudWatchMetric, sole_metric

ACTION_LISTS = ("AlarmActions", "OKActions", "InsufficientDataActions")
ABOVE, BELOW = 1, -1
_SIDES = {
    "GreaterThanThreshold": ABOVE,
    "GreaterThanOrEqualToThreshold": ABOVE,
    "LessThanThreshold": BELOW,
    "LessThanOrEqualToThreshold": BELOW,
}


class MetricAlarm(Resource):
    TYPE = "AWS::CloudWatch::Alarm"

    @property
    def metric(self) -> CloudWatchMetric | None:
        """Return the metric that the alarm monitors, or None if the alarm uses metric math."""
        return sole_metric(self.properties)

    @property
    def operator(self) -> Value:
        return with_aws_letter_case(self.properties["ComparisonOperator"], *_SIDES)

    @property
    def threshold(self) -> Value:
        return self.properties["Threshold"]

    @property
    def missing_data_treatment(self) -> Value:
        return self.properties["TreatMissingData"].or_default("missing")

    @property
    def side(self) -> int | None:
        """Return whether the alarm fires `ABOVE` or `BELOW` its threshold, or None for an anomaly band."""
        return _SIDES.get(self.operator.text or "")

    @property
    def includes_threshold(self) -> bool:
        return "OrEqual" in (self.operator.text or "")

    @property
    def is_on_cpu_percentage(self) -> bool:
        return (metric := self.metric) is not None and metric.is_cpu_percentage

    @property
    def cannot_breach(self) -> bool:
        """Return whether the threshold requires CPU use outside 0 to 100%.

        Such an alarm can still fire if it treats missing data as breaching.
        """
        threshold = self.threshold.number
        if threshold is None or self.side is None or not self.is_on_cpu_percentage:
            return False
        room = 100 - threshold if self.side == ABOVE else threshold
        return room < 0 or (room == 0 and not self.includes_threshold)

    def triggers(self, policy: ScalingPolicy, *lists: str) -> bool:
        """Return whether the policy is certainly in one of these action lists, or in any action list."""
        return any(
            action.reference == policy.name or action.attribute == (policy.name, "Arn")
            for key in lists or ACTION_LISTS
            for action in self._actions_naming(key, policy.name)
        )

    def _actions_naming(self, key: str, name: str) -> Iterator[Value]:
        """Yield the actions that mention a resource, without reading the conditions of other actions."""
        if name in names_in(self.template.properties_of(self.name).get(key)):
            actions = self.properties[key]
            yield from (actions.item(at) for at in actions.indexes() if name in names_in(actions.data[at]))


def policy_names(template: Template, alarm: str) -> list[str]:
    """Return the scaling policies that an alarm's actions mention, in any branch of an `Fn::If`."""
    named = names_in([template.properties_of(alarm).get(key) for key in ACTION_LISTS])
    return sorted(name for name in named if template.type_of(name) == ScalingPolicy.TYPE)


def _alarms_by_policy(template: Template) -> dict[str | None, list[str]]:
    """Map each scaling policy to the alarms that mention it. The key None holds the other alarms."""
    found = defaultdict(list)
    for alarm in template.of_type(MetricAlarm.TYPE):
        policies: list[str | None] = [*policy_names(template, alarm)]
        for policy in policies or [None]:
            found[policy].append(alarm)
    return found


def alarm_names(resource: Resource, policy: str | None) -> list[str]:
    """Return the alarms that may trigger a policy, or that trigger no policy if `policy` is None.

    This resolves no value, so it adds no scenarios.
    """
    return resource.cached(_alarms_by_policy, resource.template).get(policy, [])


def alarms_of(policy: ScalingPolicy, *lists: str, independent: bool = True) -> Iterator[MetricAlarm]:
    """Yield the alarms that certainly have the policy in one of these action lists, or in any action list.

    Pass `independent=False` to compare the alarms with each other, so that their conditions are combined.
    """
    names = alarm_names(policy, policy.name)
    for name in policy.independently(names) if independent else names:
        if (alarm := policy.find(MetricAlarm, name)) and alarm.triggers(policy, *lists):
            yield alarm


def _names_outside_alarm_actions(template: Template) -> set[str]:
    others: list[object] = [node for node in template.resources.values() if node["Type"] != MetricAlarm.TYPE]
    for alarm in template.of_type(MetricAlarm.TYPE):
        others += (node for key, node in template.properties_of(alarm).items() if key not in ACTION_LISTS)
    return names_in([others, template.body.get("Outputs")])


def _has_includes(template: Template) -> bool:
    return any(
        "Fn::Transform" in node for node in objects_in([template.resources, template.body.get("Outputs")])
    )


def may_be_triggered_elsewhere(policy: ScalingPolicy) -> bool:
    """Return whether anything other than this template's alarms can get the policy's generated name."""
    template = policy.template
    return (
        not template.shows_all_resources
        or policy.cached(_has_includes, template)
        or policy.name in policy.cached(_names_outside_alarm_actions, template)
    )
