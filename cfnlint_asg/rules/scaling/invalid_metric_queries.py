"""The metric queries of a scaling policy do not produce exactly one time series.

A target tracking or predictive scaling policy can compute its metric from a list of queries. The table shows
the mistakes that the rule finds in such a list. A mistake is an error if the authors of
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw AWS reject it, and a warning if only the
documentation rules it out.

| Mistake in the queries | Target tracking policy | Predictive policy |
|---|---|---|
| More than one query returns data. `ReturnData` is true unless it is set to false | error | error |
| No query returns data | error | warning |
| Two queries have the same `Id` | warning | error |
| A query has both `Expression` and `MetricStat` | error | warning |
| A query has neither `Expression` nor `MetricStat` | warning | warning |
| The metrics have different periods | error | does not apply |
| An `Id` is not a lower-case letter followed by letters, digits and underscores | warning | warning |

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
          Metrics:
            - Id: jobs
              MetricStat: {Metric: {Namespace: Shop, MetricName: Jobs}, Stat: Sum}
            - Id: doubled
              Expression: jobs * 2
```

## Passing

```diff
               MetricStat: {Metric: {Namespace: Shop, MetricName: Jobs}, Stat: Sum}
+              ReturnData: false
             - Id: doubled
```

## When to ignore it

Ignore the warning W9904 when AWS has already accepted the scaling policy. Do not ignore the error E9904,
because the stack does not deploy.
"""

import re

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.scaling.metric_specifications import query_lists
from cfnlint_asg.model.scaling.settings_by_policy_type import is_set
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import POLICY_API_PAGE, REJECTED, has_unknown_key

_NOT_ALLOWED = "which AWS does not allow"
_QUERY_KEYS = ("Id", "Expression", "MetricStat", "Label", "Period", "ReturnData")


@rule(
    "E9904",
    source=POLICY_API_PAGE,
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    less_severe_evidence=Evidence.DOCUMENTED,
    needs="AWS::AutoScaling::ScalingPolicy CustomizedMetricSpecification|MetricDataQueries",
)
def invalid_metric_queries(policy: ScalingPolicy) -> Findings:
    for listed in query_lists(policy):
        is_predictive = listed.name == "MetricDataQueries"
        for query in listed.each():
            yield from _query_faults(query, is_predictive)
        if queries := listed.items():
            yield from _repeated_ids(queries, is_predictive)
            yield from _wrong_number_of_results(listed, queries, is_predictive)
            yield from _different_periods(queries)


def _query_faults(query: Value, is_predictive: bool) -> Findings:
    name, expression, metric = query["Id"], query["Expression"], query["MetricStat"]
    if is_set(expression) and metric.present:
        yield Finding(
            expression.key,
            f"has a query with both Expression and MetricStat, {_NOT_ALLOWED if is_predictive else REJECTED}",
            "Move the expression to a query of its own",
            is_less_severe=is_predictive,
        )
    elif expression.absent and metric.absent:
        yield Finding(
            query,
            "has a query with neither Expression nor MetricStat, although AWS requires one",
            "Give one, or remove the query",
            about_shape=has_unknown_key(query, _QUERY_KEYS),
            is_less_severe=True,
        )
    if name.text and not re.fullmatch(r"[a-z]\w*", name.text, re.ASCII):
        yield Finding(
            name,
            f"has the query Id {name}, {_NOT_ALLOWED}",
            "Start it with a lower-case letter, and use only letters, digits and underscores",
            is_less_severe=True,
        )


def _repeated_ids(queries: list[Value], is_predictive: bool) -> Findings:
    seen = set()
    for name in (query["Id"] for query in queries if query["Id"].present):
        if name.identity in seen:
            problem = f"has two queries with the Id {name}, {REJECTED if is_predictive else _NOT_ALLOWED}"
            yield Finding(name, problem, "Rename one", is_less_severe=not is_predictive)
        seen.add(name.identity)


def _wrong_number_of_results(listed: Value, queries: list[Value], is_predictive: bool) -> Findings:
    returns = [query["ReturnData"].or_default(True).boolean for query in queries]
    count = returns.count(True)
    if count > 1 or (count == 0 and None not in returns):
        is_only_documented = count == 0 and is_predictive
        outcome = "although AWS requires one" if is_only_documented else REJECTED
        yield Finding(
            listed.key,
            f"has {count or 'no'} queries that return data, {outcome}",
            "Set ReturnData to true in the final query, and to false in the others",
            about_shape=any(has_unknown_key(query, _QUERY_KEYS) for query in queries),
            is_less_severe=is_only_documented,
        )


def _different_periods(queries: list[Value]) -> Findings:
    """Compare only the periods that are written.

    It is not known how a missing period combines with others.
    """
    periods = [period for query in queries if (period := query["MetricStat"]["Period"]) <= 60]
    if other := next((period for period in periods if period.integer != periods[0].integer), None):
        yield Finding(
            other,
            f"has metrics with periods of {periods[0]} and {other}, {REJECTED}",
            "Give them all the same Period",
        )
