"""`MetricsCollection` names a metric that Auto Scaling groups do not have.

The [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) project saw a group with an unknown
metric name fail with "Valid metrics collection types are: [GroupMinSize, GroupMaxSize, ...]". An instance
metric, such as `CPUUtilization`, does not belong in `MetricsCollection`.

AWS adds group metrics from time to time. So an unknown name that follows the pattern of the known names is
only the warning W9509. Such a name starts with `Group` or `WarmPool` and ends with `Size`, `Capacity` or
`Instances`. A name that differs from a known metric by only a letter or two is probably a typing mistake, so
it is still an error. The rule ignores the letter case of metric names.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      MetricsCollection:
        - {Granularity: 1Minute, Metrics: [GroupInServiceInstance]}
```

## Passing

```diff
       MetricsCollection:
-        - {Granularity: 1Minute, Metrics: [GroupInServiceInstance]}
+        - {Granularity: 1Minute, Metrics: [GroupInServiceInstances]}
```

## When to ignore it

Ignore the finding if AWS has added the metric since this version of cfn-asg was released. The command `aws
autoscaling describe-metric-collection-types` lists the current metrics.
"""

import re

from cfnlint_asg.cloudformation.safe_quoting import closest
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.model.scaling.cloudwatch_metrics import GROUP_METRICS
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE

_SOURCE = TEMPLATE_REFERENCE + "aws-properties-autoscaling-autoscalinggroup-metricscollection.html"

_MAY_BE_NEW = "(?i)(Group|WarmPool)[a-z]+(Size|Capacity|Instances)"
_TYPO_SIMILARITY = 0.94


@rule(
    "E9509",
    source=_SOURCE,
    evidence=Evidence.REPORTED,
    less_severe_evidence=Evidence.INFERRED,
    defers_to_cfn_lint=True,
    has_less_severe_cases=True,
    needs="MetricsCollection Metrics",
)
def unknown_group_metric(group: Group) -> Findings:
    for collection in group.properties["MetricsCollection"].each("Metrics"):
        for metric in collection["Metrics"].each():
            if metric.text and not matching_name(metric, *GROUP_METRICS):
                meant = closest(metric.text, GROUP_METRICS, _TYPO_SIMILARITY)
                may_be_new = not meant and re.fullmatch(_MAY_BE_NEW, metric.text) is not None
                yield Finding(
                    at=metric,
                    problem=f"collects {metric}, which is no {'known ' * may_be_new}group metric, so AWS "
                    f"{'probably ' * may_be_new}rejects the group",
                    fix=f"Write {meant}"
                    if meant
                    else "Remove it, or name a metric such as GroupTotalInstances",
                    is_less_severe=may_be_new,
                )
