"""Models the CloudWatch metric of an alarm or policy, and lists the metrics of EC2 and Auto Scaling."""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name

EC2, AUTO_SCALING = "AWS/EC2", "AWS/AutoScaling"
GROUP_DIMENSION = "AutoScalingGroupName"

MONITORED_METRICS = (
    "CPUUtilization",
    *(
        f"{disk}{way}{unit}"
        for disk in ("Disk", "EBS")
        for way in ("Read", "Write")
        for unit in ("Ops", "Bytes")
    ),
    "NetworkIn",
    "NetworkOut",
    "NetworkPacketsIn",
    "NetworkPacketsOut",
)
"""The EC2 metrics that basic monitoring publishes every five minutes."""

_STATES = ("InService", "Pending", "Standby", "Terminating", "TerminatingRetained", "Total")
_POOL_STATES = (
    "Desired",
    "Pending",
    "PendingRetained",
    "Terminating",
    "TerminatingRetained",
    "Total",
    "Warmed",
)
GROUP_METRICS = (
    "GroupMinSize",
    "GroupMaxSize",
    "GroupDesiredCapacity",
    *(f"Group{state}{unit}" for state in _STATES for unit in ("Instances", "Capacity")),
    "WarmPoolMinSize",
    *(f"WarmPool{state}Capacity" for state in _POOL_STATES),
    "GroupAndWarmPoolDesiredCapacity",
    "GroupAndWarmPoolTotalCapacity",
)
"""The Auto Scaling metrics that `MetricsCollection` turns on."""

PUBLISHED = {
    EC2: (
        *MONITORED_METRICS,
        "CPUCreditUsage",
        "CPUCreditBalance",
        "CPUSurplusCreditBalance",
        "CPUSurplusCreditsCharged",
        "EBSIOBalance%",
        "EBSByteBalance%",
        "MetadataNoToken",
        "StatusCheckFailed",
        "StatusCheckFailed_Instance",
        "StatusCheckFailed_System",
    ),
    AUTO_SCALING: GROUP_METRICS,
}
"""The known metrics in each namespace. AWS adds metrics, so a name that is missing here may still exist."""


class CloudWatchMetric:
    """A CloudWatch metric as an alarm or a scaling policy specifies it.

    `identity` is the object with the namespace, name and dimensions. `sampling` is the object with the period
    and unit.
    """

    def __init__(self, identity: Value, sampling: Value, statistic: Value) -> None:
        self.at, self._sampling, self.statistic = identity, sampling, statistic

    @property
    def namespace(self) -> Value:
        return self.at["Namespace"]

    @property
    def name(self) -> Value:
        return self.at["MetricName"]

    @property
    def dimensions(self) -> Value:
        return self.at["Dimensions"]

    @property
    def period(self) -> Value:
        return self._sampling["Period"]

    @property
    def unit(self) -> Value:
        return self._sampling["Unit"]

    @property
    def group_name(self) -> Value:
        named = (
            one["Value"] for one in self.dimensions.items() or () if one["Name"].is_known(GROUP_DIMENSION)
        )
        return next(named, self.dimensions.disregarded)

    @property
    def is_published(self) -> bool:
        """Return whether EC2 or Auto Scaling certainly publishes this metric."""
        return self.name.text in PUBLISHED.get(self.namespace.text or "", ())

    @property
    def is_cpu_percentage(self) -> bool:
        """Return whether this is CPU use, with a statistic whose value is between 0 and 100."""
        return (
            self.name.is_known("CPUUtilization")
            and self.namespace.is_known(EC2)
            and matching_name(self.statistic, "Average", "Minimum", "Maximum") is not None
        )

    def same_as(self, other: "CloudWatchMetric") -> bool:
        def dimensions(metric: CloudWatchMetric) -> object:
            items = metric.dimensions.items()
            return metric.dimensions.identity if items is None else {item.identity for item in items}

        return (
            self.name.same_as(other.name)
            and self.namespace.same_as(other.namespace)
            and self.statistic.same_as(other.statistic)
            and dimensions(self) == dimensions(other)
        )


def metrics_in(settings: Value) -> Iterator[CloudWatchMetric]:
    """Yield the metrics of an alarm, or of a target tracking policy's customized metric specification."""
    if settings["MetricName"].present:
        statistic = settings["Statistic"]
        yield CloudWatchMetric(
            settings, settings, settings["ExtendedStatistic"] if statistic.absent else statistic
        )
    else:
        yield from queried_metrics(settings["Metrics"])


def queried_metrics(queries: Value) -> Iterator[CloudWatchMetric]:
    for query in queries.each("MetricStat"):
        # Skip the metrics of other accounts, because nothing is known about their names and groups.
        if (stat := query["MetricStat"])["Metric"].is_map and query["AccountId"].absent:
            yield CloudWatchMetric(stat["Metric"], stat, stat["Stat"])


def sole_metric(settings: Value) -> CloudWatchMetric | None:
    """Return the metric if the settings use exactly one metric directly, without metric math."""
    queries = settings["Metrics"].items()
    if queries is None or len(queries) > 1:
        return None
    return next(iter(list(metrics_in(settings))), None)
