"""An `UpdatePolicy` value is outside its format or range.

cfn-lint checks only the types of the values in an `UpdatePolicy`. Users report that an invalid `PauseTime` is
accepted when the stack is created, and that the first rolling update then fails with "PauseTime must be in
the ISO8601 time period format and must be no greater than PT3600S seconds".

A value outside a range that AWS documents for `UpdatePolicy` is an error, although AWS does not say what
happens to such a value. Other limits are only inferred, from the Auto Scaling API or because a number of
instances cannot be negative. A value outside an inferred limit is the warning W9502.

| Setting | Allowed | Evidence |
|---|---|---|
| `PauseTime` | an ISO 8601 duration, `PT#H#M#S`, of at most one hour | reported |
| `MaxBatchSize` | at most 100; 0 is not reported, since no source says what it does | documented |
| `MinActiveInstancesPercent`, `MinSuccessfulInstancesPercent` | 0 to 100 | documented |
| `MaxBatchSize`, `MinInstancesInService` | not negative | inferred |
| `CheckpointPercentages` | each 1 to 100 | inferred from the Auto Scaling API |
| `Alarms` | at least one name of 1 to 255 characters | inferred from the Auto Scaling API |

When you run the standalone command `cfn-asg check` instead of cfn-lint, this rule also checks the structure
of the `UpdatePolicy`. It reports an unknown process name in `SuspendProcesses`, a value of the wrong type,
and an instance refresh preference that is out of range. It does not check the letter case of a value from a
fixed list, such as a process name. An unknown key is only the warning W9502, because public templates with
unknown keys have been in use for years and no source shows CloudFormation rejecting one.

cfn-lint reports the structure of an `UpdatePolicy` itself, as E3016. Some versions of cfn-lint before 1.56.0
do not look inside an `Fn::If`, a parameter or a mapping in `AutoScalingInstanceRefresh`. With those versions,
this rule reports the faults that E3016 misses, as errors.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: 15m}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
     UpdatePolicy:
-      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: 15m}
+      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT15M}
     Properties:
```

## When to ignore it

Ignore the finding if AWS has raised the limit since this version of cfn-asg was released. Otherwise, correct
the value.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.property_limits.schema_violations import AwsValueLimitViolation, limit_violations
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.limits._schema_violation_findings import violation_finding
from cfnlint_asg.rules.sources import UPDATE_POLICY_PAGE
from cfnlint_asg.schemas import load_schema


@rule(
    "E9502",
    source=UPDATE_POLICY_PAGE,
    evidence=Evidence.DOCUMENTED,
    less_severe_evidence=Evidence.INFERRED,
    defers_to_cfn_lint=True,
    has_less_severe_cases=True,
    needs="UpdatePolicy",
)
def invalid_update_policy_value(group: Group) -> Findings:
    yield from map(
        violation_finding, limit_violations(group.update_policy, load_schema("update_policy_limits"))
    )
    shapes = {"update_policy_shape": group.update_policy, "instance_refresh": group.refresh_settings}
    for name, settings in shapes.items():
        yield from map(_shape_finding, limit_violations(settings, load_schema(name)))


def _shape_finding(violation: AwsValueLimitViolation) -> Finding:
    if not violation.is_unknown_key:
        return violation_finding(violation, about_shape=True)
    return Finding(
        at=violation.at,
        problem=f"{violation.found}, so that setting has no effect",
        fix=f"Remove it, or use {violation.allowed}",
        about_shape=True,
        is_less_severe=True,
    )
