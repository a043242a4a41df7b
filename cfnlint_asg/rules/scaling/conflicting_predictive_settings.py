"""The settings of a predictive scaling policy contradict each other.

The authors of [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw AWS reject a predictive
scaling policy for each of these mistakes:

- The policy does not give its metrics in exactly one of the two allowed forms: one predefined metric pair, or
  one load metric together with one scaling metric.
- The policy has a capacity metric together with a predefined load metric.
- `MaxCapacityBreachBehavior` is `IncreaseMaxCapacity`, and there is no `MaxCapacityBuffer`.
- There is a `MaxCapacityBuffer`, and `MaxCapacityBreachBehavior` is `HonorMaxCapacity`, which is the default.

Two other mistakes in a predictive scaling policy are reported as the warning W9905, because only the
documentation rules them out and no failed deployment is known. One is a capacity metric together with a
metric pair. The other is a `SchedulingBufferTime` of more than one hour.

## Failing

```yaml
Resources:
  Forecast:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: web
      PolicyType: PredictiveScaling
      PredictiveScalingConfiguration:
        Mode: ForecastAndScale
        MaxCapacityBuffer: 10
        MetricSpecifications:
          - TargetValue: 60
            PredefinedMetricPairSpecification: {PredefinedMetricType: ASGCPUUtilization}
```

## Passing

```diff
         MaxCapacityBuffer: 10
+        MaxCapacityBreachBehavior: IncreaseMaxCapacity
         MetricSpecifications:
```

## When to ignore it

Ignore the warning W9905 when AWS has already accepted the scaling policy. Do not ignore the error E9905,
because the stack does not deploy.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.metric_specifications import (
    CAPACITY,
    LOAD_KEYS,
    PAIR,
    SCALING_KEYS,
    predictive_specifications,
)
from cfnlint_asg.model.scaling.settings_by_policy_type import PREDICTIVE, defining_setting, is_set
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import POLICY_API_PAGE, REJECTED, has_unknown_key

_METRIC_KEYS = (PAIR, *LOAD_KEYS, *SCALING_KEYS)
_KEYS = (
    "MetricSpecifications",
    "Mode",
    "SchedulingBufferTime",
    "MaxCapacityBreachBehavior",
    "MaxCapacityBuffer",
)


@rule(
    "E9905",
    source=POLICY_API_PAGE,
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    fix_removes_setting=True,
    less_severe_evidence=Evidence.DOCUMENTED,
    needs="PredictiveScalingConfiguration",
)
def conflicting_predictive_settings(policy: ScalingPolicy) -> Findings:
    for forecast in predictive_specifications(policy):
        yield from _metric_findings(forecast)
    settings = defining_setting(policy, PREDICTIVE)
    yield from _buffer_findings(settings, policy.breach_behaviour)
    if (lead_time := settings["SchedulingBufferTime"]) > 3600:
        yield Finding(
            lead_time,
            f"has a SchedulingBufferTime of {lead_time}, which is beyond the hour that AWS documents "
            "as the limit",
            "Use less than 3600",
            is_less_severe=True,
        )


def _metric_findings(forecast: Value) -> Findings:
    if any(forecast[key].kind is ValueKind.OPAQUE for key in _METRIC_KEYS):
        return
    given = [key for key in _METRIC_KEYS if forecast[key].present]
    if given != [PAIR] and not (len(given) == 2 and given[0] in LOAD_KEYS and given[1] in SCALING_KEYS):
        found = f"only {given[0]}" if len(given) == 1 else " and ".join(given) or "no load or scaling metric"
        yield Finding(
            forecast,
            f"has {found}, {REJECTED}",
            "Give one metric pair, or else one load metric and one scaling metric",
            about_shape=has_unknown_key(forecast, ("TargetValue", CAPACITY, *_METRIC_KEYS)),
        )
    elif forecast[CAPACITY].present and LOAD_KEYS[1] not in given:
        outcome = "although AWS takes one only with a customized load metric" if PAIR in given else REJECTED
        yield Finding(
            forecast[CAPACITY].key,
            f"has a capacity metric beside {given[0]}, {outcome}",
            f"Remove it, or use a {LOAD_KEYS[1]}",
            is_less_severe=PAIR in given,
        )


def _buffer_findings(settings: Value, behaviour: Value) -> Findings:
    buffer, is_misspelt = settings["MaxCapacityBuffer"], has_unknown_key(settings, _KEYS)
    if behaviour.is_known("IncreaseMaxCapacity") and buffer.absent:
        yield Finding(
            behaviour,
            f"has IncreaseMaxCapacity without a MaxCapacityBuffer, {REJECTED}",
            "Give a buffer, which may be 0",
            about_shape=is_misspelt,
        )
    elif behaviour.is_known("HonorMaxCapacity") and is_set(buffer):
        yield Finding(
            buffer,
            f"has a MaxCapacityBuffer with "
            f"HonorMaxCapacity{'' if behaviour.is_written else ', the default'}, {REJECTED}",
            "Give the buffer only with the MaxCapacityBreachBehavior IncreaseMaxCapacity",
            about_shape=is_misspelt,
        )
