"""Finds the CloudWatch metrics that alarms and scaling policies use to monitor or scale a group."""

from collections.abc import Iterator
from typing import NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import names_in
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.model.scaling.alarms import MetricAlarm, alarm_names, alarms_of, policy_names
from cfnlint_asg.model.scaling.cloudwatch_metrics import CloudWatchMetric, metrics_in, queried_metrics
from cfnlint_asg.model.scaling.group_reference_lookup import group_named
from cfnlint_asg.model.scaling.metric_specifications import CUSTOMIZED, query_lists, tracking_configuration


class MetricInAlarmOrPolicy(NamedTuple):
    """A CloudWatch metric, together with the alarm or scaling policy that uses it."""

    resource: MetricAlarm | ScalingPolicy
    metric: CloudWatchMetric
    is_only_metric: bool
    """Whether the resource uses this metric without combining it with other metrics."""


def metric_uses(subject: Group | ScalingPolicy) -> Iterator[MetricInAlarmOrPolicy]:
    """Yield the metrics that belong to a group or a scaling policy.

    Each metric belongs to only one subject, so that it is reported once. An alarm's metric belongs to the
    first policy that the alarm triggers, or to the group in its dimensions if the alarm triggers no policy.
    """
    if isinstance(subject, Group):
        for name in subject.independently(alarm_names(subject, None)):
            if subject.name in subject.cached(_names_in_properties, subject.template, name) and (
                alarm := subject.find(MetricAlarm, name)
            ):
                uses = _alarm_uses(alarm)
                yield from (use for use in uses if _has_dimension_of(use.metric, subject))
        return
    yield from _policy_uses(subject)
    for alarm in alarms_of(subject):
        if not _triggers_earlier_policy(alarm, subject):
            yield from _alarm_uses(alarm)


def metrics_about_group(group: Group) -> Iterator[MetricInAlarmOrPolicy]:
    """Yield the metrics of all alarms and policies whose `AutoScalingGroupName` dimension is this group."""
    template = group.template
    names = (*template.of_type(MetricAlarm.TYPE), *template.of_type(ScalingPolicy.TYPE))
    has_custom_name = "AutoScalingGroupName" in template.properties_of(group.name)
    for name in group.independently(names):
        if has_custom_name or group.name in group.cached(_names_in_properties, template, name):
            for use in _uses_of(group, name):
                if group_named(group, use.metric.group_name) is group.scenario.view(Group, group.name):
                    yield use


def _names_in_properties(template: Template, name: str) -> set[str]:
    return names_in(template.properties_of(name))


def _uses_of(resource: Resource, name: str) -> Iterator[MetricInAlarmOrPolicy]:
    if alarm := resource.find(MetricAlarm, name):
        yield from _alarm_uses(alarm)
    elif policy := resource.find(ScalingPolicy, name):
        yield from _policy_uses(policy)


def _alarm_uses(alarm: MetricAlarm) -> Iterator[MetricInAlarmOrPolicy]:
    is_only_metric = len(alarm.properties["Metrics"].indexes("MetricStat")) < 2
    return (MetricInAlarmOrPolicy(alarm, metric, is_only_metric) for metric in metrics_in(alarm.properties))


def _policy_uses(policy: ScalingPolicy) -> Iterator[MetricInAlarmOrPolicy]:
    if (customized := tracking_configuration(policy)[CUSTOMIZED])["MetricName"].present:
        yield from (MetricInAlarmOrPolicy(policy, metric, True) for metric in metrics_in(customized))
    for queries in query_lists(policy):
        is_only_metric = len(queries.indexes("MetricStat")) < 2
        yield from (
            MetricInAlarmOrPolicy(policy, metric, is_only_metric) for metric in queried_metrics(queries)
        )


def _has_dimension_of(metric: CloudWatchMetric, group: Group) -> bool:
    return any(one["Value"].target == group.name for one in metric.dimensions.items() or ())


def policies_triggered_by(alarm: MetricAlarm) -> Iterator[ScalingPolicy]:
    for name in alarm.cached(policy_names, alarm.template, alarm.name):
        if (policy := alarm.find(ScalingPolicy, name)) and alarm.triggers(policy):
            yield policy


def _triggers_earlier_policy(alarm: MetricAlarm, policy: ScalingPolicy) -> bool:
    local = (one for one in policies_triggered_by(alarm) if not alarm.template.is_copied(one.name))
    return next(local, policy).name != policy.name
