"""A target tracking policy does not specify its metric in exactly one way.

A target tracking policy needs either a predefined metric or a customized metric. A customized metric has
either a `Metrics` list, or all of `MetricName`, `Namespace` and `Statistic`. AWS also rejects `Dimensions`,
`Unit` and `Period` next to a `Metrics` list. The authors of
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw real deployments fail for policies that
break these requirements.

A customized metric with a `Period` below 60 seconds, other than 10 or 30, is reported as the warning W9903
instead of as an error, because only the documentation rules out such a period.

## Failing

```yaml
Resources:
  Jobs:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        TargetValue: 60
        CustomizedMetricSpecification:
          Namespace: Shop
          MetricName: JobsPerInstance
```

## Passing

```diff
           MetricName: JobsPerInstance
+          Statistic: Average
```

## When to ignore it

Ignore the warning W9903 if AWS has started to accept the metric's `Period` since this version of cfn-asg was
released. Do not ignore the error E9903, because the stack does not deploy.
"""

from itertools import chain

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.metric_specifications import CUSTOMIZED, PREDEFINED, tracking_configuration
from cfnlint_asg.model.scaling.settings_by_policy_type import is_set
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import POLICY_API_PAGE, REJECTED, has_unknown_key

_REQUIRED = ("MetricName", "Namespace", "Statistic")
_SINGLE_METRIC_KEYS = (*_REQUIRED, "Dimensions", "Unit", "Period")


@rule(
    "E9903",
    source=POLICY_API_PAGE,
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    fix_removes_setting=True,
    less_severe_evidence=Evidence.DOCUMENTED,
    needs="AWS::AutoScaling::ScalingPolicy TargetTrackingConfiguration",
)
def invalid_target_tracking_metric(policy: ScalingPolicy) -> Findings:
    tracking = tracking_configuration(policy)
    predefined, customized = tracking[PREDEFINED], tracking[CUSTOMIZED]
    if predefined.present and customized.present:
        yield Finding(
            customized.key, f"has both a predefined and a customized metric, {REJECTED}", "Keep one"
        )
    elif predefined.absent and customized.absent:
        yield Finding(
            tracking.key,
            f"has no metric to track, {REJECTED}",
            f"Give {PREDEFINED} or {CUSTOMIZED}",
            about_shape=has_unknown_key(tracking, (PREDEFINED, CUSTOMIZED, "TargetValue", "DisableScaleIn")),
        )
    elif customized.is_map:
        yield from _mixed_forms(customized)
        yield from _unsupported_periods(customized)


def _mixed_forms(customized: Value) -> Findings:
    queries = customized["Metrics"]
    if queries.has_items:
        if extra := [key for key in _SINGLE_METRIC_KEYS if is_set(customized[key])]:
            yield Finding(
                customized[extra[0]].key,
                f"has {', '.join(extra)} beside Metrics, {REJECTED}",
                "Describe each metric inside Metrics only",
                items=extra,
            )
    elif queries.has_items is False and (missing := [key for key in _REQUIRED if customized[key].absent]):
        yield Finding(
            customized.key,
            f"has a customized metric without {' and '.join(missing)}, {REJECTED}",
            "Give MetricName, Namespace and Statistic, or else Metrics",
            items=missing,
            about_shape=has_unknown_key(customized, ("Metrics", *_SINGLE_METRIC_KEYS)),
        )


def _unsupported_periods(customized: Value) -> Findings:
    queried = (query["MetricStat"]["Period"] for query in customized["Metrics"].each("MetricStat"))
    for period in chain([customized["Period"]], queried):
        if period > 0 and period < 60 and period.integer not in (10, 30):
            yield Finding(
                period,
                f"tracks a metric with a Period of {period}, which AWS does not list as accepted",
                "Use 10, 30 or 60",
                is_less_severe=True,
            )
