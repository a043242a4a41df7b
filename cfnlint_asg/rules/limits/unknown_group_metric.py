"""`MetricsCollection` names a metric that groups do not have.

The group fails with "Valid metrics collection types are: [GroupMinSize, GroupMaxSize, ...]", as
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw. A metric of the instances, such as
`CPUUtilization`, does not belong in the list.

AWS adds metrics from time to time. So an unknown name that is built like the known ones, from `Group` or
`WarmPool` to `Size`, `Capacity` or `Instances`, is only the warning W9509, unless it is a letter or two away
from a known name. Letter case is no fault.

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

When AWS has added the metric since this release. `aws autoscaling describe-metric-collection-types`
lists them.
"""

import re

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.limits.names import name_among
from cfnlint_asg.model.scaling.metrics import GROUP_METRICS
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE

SOURCE = TEMPLATE_REFERENCE + "aws-properties-autoscaling-autoscalinggroup-metricscollection.html"

_MAY_BE_NEW = "(?i)(Group|WarmPool)[a-z]+(Size|Capacity|Instances)"
_SLIP_SIMILARITY = 0.94


@rule(
    "E9509",
    source=SOURCE,
    evidence=Evidence.REPORTED,
    milder_evidence=Evidence.INFERRED,
    defers_to_host=True,
    graded=True,
    needs="MetricsCollection Metrics",
)
def unknown_group_metric(group: Group) -> Findings:
    for collection in group.properties["MetricsCollection"].each("Metrics"):
        for metric in collection["Metrics"].each():
            if metric.text and not name_among(metric, *GROUP_METRICS):
                from difflib import get_close_matches  # only a broken template pays for the import

                meant = get_close_matches(metric.text, GROUP_METRICS, n=1, cutoff=_SLIP_SIMILARITY)
                may_be_new = not meant and re.fullmatch(_MAY_BE_NEW, metric.text) is not None
                yield Finding(
                    at=metric,
                    problem=f"collects {metric}, which is no {'known ' * may_be_new}group metric, so AWS "
                    f"{'probably ' * may_be_new}rejects the group",
                    fix=f"Write {meant[0]}"
                    if meant
                    else "Remove it, or name a metric such as GroupTotalInstances",
                    is_milder=may_be_new,
                )
