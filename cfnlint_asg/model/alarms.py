"""The CloudWatch alarms that an instance refresh watches."""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.conditions import all_of, any_of, negate
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.resource import Resource

COMPOSITE_ALARM_TYPE = "AWS::CloudWatch::CompositeAlarm"


class Alarm(Resource):
    """A metric alarm. A composite one lacks data only just after it is created."""

    TYPE = "AWS::CloudWatch::Alarm"

    @property
    def missing_data(self) -> Value:
        return self.properties["TreatMissingData"].or_default("missing")

    @property
    def can_lack_data(self) -> bool | None:
        """Whether a gap in the metric puts the alarm in `INSUFFICIENT_DATA`."""

        def answers() -> Iterator[bool | None]:
            treatment = self.missing_data.text
            yield None if treatment is None else treatment == "missing"
            yield self.properties["EvaluationCriteria"].absent  # PromQL alarms have no such setting
            yield not _ignores_gaps(self.properties)
            queries = self.properties["Metrics"].items()
            yield None if queries is None else negate(any_of(map(_covers_gaps, queries)))

        return all_of(answers())


def _ignores_gaps(metric: Value) -> bool:
    """CloudWatch ignores gaps in DynamoDB's metrics, whatever the alarm says."""
    return metric["Namespace"].is_known("AWS/DynamoDB")


def _covers_gaps(query: Value) -> bool | None:
    expression = query["Expression"]
    if expression.absent:
        return _ignores_gaps(query["MetricStat"]["Metric"])
    return None if expression.text is None else "FILL(" in expression.text.upper().replace(" ", "")


def alarm_named(group: Resource, name: Value) -> Alarm | None:
    """The metric alarm of this template that a `Ref` or an `AlarmName` stands for."""
    if alarm := group.find(Alarm, name.reference):
        return alarm
    for logical_id in group.trail.separately(group.template.of_type(Alarm.TYPE)):
        alarm = group.scenario.view(Alarm, logical_id)
        if alarm.properties["AlarmName"].same_as(name) and alarm.exists:
            return alarm
    return None


def is_alarm_arn(value: Value) -> bool:
    if value.attribute is None:
        # The prefix stops at "arn:" where the partition is a reference.
        return value.prefix.startswith("arn:aws") or (value.prefix == "arn:" and value.text is None)
    resource, attribute = value.attribute
    kind = value.scenario.template.type_of(resource)
    return attribute == "Arn" and kind in (Alarm.TYPE, COMPOSITE_ALARM_TYPE)
