"""The `ResourceLabel` of a predefined metric is missing, not allowed, or names the wrong target group.

A scaling policy on a load balancer's request count needs a `ResourceLabel`. The label joins the full name of
the load balancer and the full name of a target group, and that target group must be attached to the Auto
Scaling group. In a target tracking policy, no other metric may have a label. The authors of
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw AWS reject a policy that breaks any of
these requirements.

Three mistakes in a `ResourceLabel` are reported as the warning W9906 instead of as an error:

- The label does not have the documented form `app/NAME/ID/targetgroup/NAME/ID`. This happens when it is built
  with `Ref`, which returns an ARN.
- A predictive scaling policy names a target group that is not attached to the Auto Scaling group. AWS
  documents that the target group must be attached, but has been seen to create such a policy anyway.
- The Auto Scaling group is defined in another stack and does not list the label's target group. Something
  else may attach the target group there.

## Failing

```yaml
Resources:
  Requests:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        TargetValue: 60
        PredefinedMetricSpecification:
          PredefinedMetricType: ALBRequestCountPerTarget
```

## Passing

```diff
           PredefinedMetricType: ALBRequestCountPerTarget
+          ResourceLabel: app/shop/778d41231b141a0f/targetgroup/web/943f017f100becff
```

## When to ignore it

Ignore this rule when something outside the template attaches the target group to the Auto Scaling group
before the scaling policy is created.
"""

import re

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.cloudformation.values.unknown_values import PartlyKnownText, UnresolvedGetAtt, UnresolvedRef
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.scaling.alb_resource_labels import counts_requests, named_in
from cfnlint_asg.model.scaling.group_reference_lookup import group_named
from cfnlint_asg.model.scaling.metric_specifications import predefined_metrics
from cfnlint_asg.model.scaling.settings_by_policy_type import PREDICTIVE, TRACKING, is_set
from cfnlint_asg.model.target_group_references import LOAD_BALANCER_TYPE, TARGET_GROUP_TYPE
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import (
    API_REFERENCE,
    REJECTED,
    has_unknown_key,
    is_mentioned,
)

_FORM = r"app/[^/:]+/[^/:]+/targetgroup/[^/:]+/[^/:]+"
# A sample value of each attribute. The key "" means `Ref`.
_SAMPLES = {
    LOAD_BALANCER_TYPE: {
        "": "arn:",
        "LoadBalancerArn": "arn:",
        "LoadBalancerFullName": "app/name/id",
        "LoadBalancerName": "name",
    },
    TARGET_GROUP_TYPE: {
        "": "arn:",
        "TargetGroupArn": "arn:",
        "TargetGroupFullName": "targetgroup/name/id",
        "TargetGroupName": "name",
    },
}
_ATTACH_CALLS = (
    "AttachLoadBalancerTargetGroups",
    "AttachTrafficSources",
    "attach-load-balancer",
    "attach_load_balancer",
)
_LABEL_PARTS = "the load balancer's LoadBalancerFullName, a slash and the target group's TargetGroupFullName"


@rule(
    "E9906",
    source=API_REFERENCE + "API_PredefinedMetricSpecification.html",
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    fix_removes_setting=True,
    less_severe_evidence=Evidence.DOCUMENTED,
    needs="AWS::AutoScaling::ScalingPolicy PredefinedMetricType",
)
def invalid_resource_label(policy: ScalingPolicy) -> Findings:
    for metric in predefined_metrics(policy):
        kind, label = metric["PredefinedMetricType"], metric["ResourceLabel"]
        is_count = counts_requests(metric)
        if is_count and label.absent:
            yield Finding(
                kind,
                f"uses {kind} without a ResourceLabel, {REJECTED}",
                f"Give a label of {_LABEL_PARTS}",
                about_shape=has_unknown_key(metric, ("PredefinedMetricType", "ResourceLabel")),
            )
        elif is_count and is_set(label):
            yield from _unattached(policy, label) or _malformed(label)
        elif is_count is False and is_set(label) and policy.policy_type.is_known(TRACKING):
            yield Finding(
                label,
                f"has a ResourceLabel with {kind}, {REJECTED}",
                "Give a label only with ALBRequestCountPerTarget",
            )


def _malformed(label: Value) -> list[Finding]:
    pieces = label.data.pieces if isinstance(label.data, PartlyKnownText) else (label.data,)
    samples = [_sample_of(piece, label.scenario.template) for piece in pieces]
    if None in samples or re.fullmatch(_FORM, "".join(filter(None, samples))):
        return []
    problem = "has a ResourceLabel that is not app/NAME/ID/targetgroup/NAME/ID, so it names no target group"
    return [Finding(label, problem, f"Make it of {_LABEL_PARTS}", is_less_severe=True)]


def _sample_of(piece: object, template: Template) -> str | None:
    if isinstance(piece, UnresolvedGetAtt):
        return _SAMPLES.get(template.type_of(piece.resource) or "", {}).get(piece.name)
    if isinstance(piece, UnresolvedRef):
        return _SAMPLES.get(template.type_of(piece.name) or "", {}).get("")
    return piece if isinstance(piece, str) else None


def _unattached(policy: ScalingPolicy, label: Value) -> list[Finding]:
    group, wanted = group_named(policy, policy.group_name), named_in(label, TARGET_GROUP_TYPE)
    if group is None or _may_be_attached(group, wanted) or is_mentioned(policy, *_ATTACH_CALLS):
        return []
    is_less_severe = policy.policy_type.is_known(PREDICTIVE) or policy.template.is_copied(group.name)
    outcome = "although AWS requires that" if is_less_severe else REJECTED
    named = f"the target group {wanted}" if wanted else "a target group"
    problem = f"names {named}, which is not attached to {group.name}, {outcome}"
    fix = "Name a target group that is in the group's TargetGroupARNs"
    return [Finding(label, problem, fix, is_less_severe=is_less_severe)]


def _may_be_attached(group: Group, wanted: str | None) -> bool:
    """Return whether the target group may be attached, or whether any may be if `wanted` is None."""
    listed, sources = (group.properties[key].items() for key in ("TargetGroupARNs", "TrafficSources"))
    if listed is None or sources is None:
        return True
    return any(
        wanted is None or arn.target == wanted or group.template.type_of(arn.target) != TARGET_GROUP_TYPE
        for arn in (*listed, *(source["Identifier"] for source in sources))
    )
