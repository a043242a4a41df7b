"""Finds the metric specifications in target tracking and predictive scaling policies."""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.settings_by_policy_type import PREDICTIVE, TRACKING, defining_setting

PREDEFINED, CUSTOMIZED = "PredefinedMetricSpecification", "CustomizedMetricSpecification"
PAIR, CAPACITY = "PredefinedMetricPairSpecification", "CustomizedCapacityMetricSpecification"
LOAD_KEYS = ("PredefinedLoadMetricSpecification", "CustomizedLoadMetricSpecification")
SCALING_KEYS = ("PredefinedScalingMetricSpecification", "CustomizedScalingMetricSpecification")


def tracking_configuration(policy: ScalingPolicy) -> Value:
    return defining_setting(policy, TRACKING)


def predictive_specifications(policy: ScalingPolicy) -> Iterator[Value]:
    """Yield the `MetricSpecifications` of a predictive scaling policy."""
    return defining_setting(policy, PREDICTIVE)["MetricSpecifications"].each()


def predefined_metrics(policy: ScalingPolicy) -> Iterator[Value]:
    if (tracked := tracking_configuration(policy)[PREDEFINED]).is_map:
        yield tracked
    for forecast in predictive_specifications(policy):
        for key in policy.independently((PAIR, LOAD_KEYS[0], SCALING_KEYS[0])):
            if forecast[key].is_map:
                yield forecast[key]


def query_lists(policy: ScalingPolicy) -> Iterator[Value]:
    """Yield each list of metric data queries in the policy."""
    if (queries := tracking_configuration(policy)[CUSTOMIZED]["Metrics"]).present:
        yield queries
    for forecast in predictive_specifications(policy):
        for key in policy.independently((LOAD_KEYS[1], SCALING_KEYS[1], CAPACITY)):
            if (queries := forecast[key]["MetricDataQueries"]).present:
                yield queries
