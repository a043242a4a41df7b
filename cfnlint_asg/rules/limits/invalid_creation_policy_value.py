"""A `CreationPolicy` value is outside its format or range.

cfn-lint checks only the keys and types of a `CreationPolicy`, with its rule E3055. This rule checks the
values below. When you run the standalone command `cfn-asg check` instead of cfn-lint, this rule also reports
unknown keys and wrong types.

| Setting | Allowed |
|---|---|
| `Timeout` | an ISO 8601 duration, `PT#H#M#S`, of at most 12 hours |
| `Count` | not negative; this limit is inferred, so a violation is the warning W9503 |
| `MinSuccessfulInstancesPercent` | 0 to 100 |

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT13H}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
     CreationPolicy:
-      ResourceSignal: {Count: 2, Timeout: PT13H}
+      ResourceSignal: {Count: 2, Timeout: PT30M}
     Properties:
```

## When to ignore it

Ignore the finding if AWS has raised the limit since this version of cfn-asg was released. Otherwise, correct
the value.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.property_limits.schema_violations import limit_violations
from cfnlint_asg.rules import Evidence, Findings, rule
from cfnlint_asg.rules.limits._schema_violation_findings import violation_finding
from cfnlint_asg.rules.sources import CREATION_POLICY_PAGE
from cfnlint_asg.schemas import load_schema


@rule(
    "E9503",
    source=CREATION_POLICY_PAGE,
    evidence=Evidence.DOCUMENTED,
    less_severe_evidence=Evidence.INFERRED,
    defers_to_cfn_lint=True,
    has_less_severe_cases=True,
    needs="CreationPolicy",
)
def invalid_creation_policy_value(group: Group) -> Findings:
    settings = group.creation.settings
    yield from map(violation_finding, limit_violations(settings, load_schema("creation_policy_limits")))
    for violation in limit_violations(settings, load_schema("creation_policy_shape")):
        yield violation_finding(violation, about_shape=True)
