"""An `UpdatePolicy` value is outside its format or range.

cfn-lint checks only the types of these values. A bad `PauseTime` is reported to pass creation and to fail
the first rolling update, with "PauseTime must be in the ISO8601 time period format and must be no greater
than PT3600S seconds". For the other errors AWS documents the range, but not what a value outside it does.
A limit that is only inferred for CloudFormation gives the warning W9502. Letter case in a name is no fault.

| Setting | Allowed | Evidence |
|---|---|---|
| `PauseTime` | an ISO 8601 duration, `PT#H#M#S`, of at most one hour | reported |
| `MaxBatchSize` | at most 100; 0 is left alone, since no source says what it does | documented |
| `MinActiveInstancesPercent`, `MinSuccessfulInstancesPercent` | 0 to 100 | documented |
| `MaxBatchSize`, `MinInstancesInService` | not negative | inferred |
| `CheckpointPercentages` | each 1 to 100 | inferred from the Auto Scaling API |
| `Alarms` | at least one name of 1 to 255 characters | inferred from the Auto Scaling API |

`cfn-asg check` also reports the policy's shape here: an unknown process, a wrong type, and the ranges of a
refresh's preferences. An unknown key is the warning W9502: templates with one have been in public use for
years, and no source shows CloudFormation refusing one. Under cfn-lint all of these are E3016. Some releases
before 1.56.0 do not look inside an `Fn::If`, a parameter or a mapping in the refresh block, and on those this
rule reports what E3016 missed, as the error that E3016 would be.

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

When AWS has raised a limit since this release. Otherwise, correct the value.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.limits.breaches import Breach, breaches
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._breaches import finding_of
from cfnlint_asg.rules.sources import UPDATE_POLICY_PAGE
from cfnlint_asg.schemas import load_schema


@rule(
    "E9502",
    source=UPDATE_POLICY_PAGE,
    evidence=Evidence.DOCUMENTED,
    milder_evidence=Evidence.INFERRED,
    defers_to_host=True,
    graded=True,
    needs="UpdatePolicy",
)
def invalid_update_policy_value(group: Group) -> Findings:
    yield from map(finding_of, breaches(group.update_policy, load_schema("update_policy_limits")))
    shapes = {"update_policy_shape": group.update_policy, "instance_refresh": group.refresh_settings}
    for name, settings in shapes.items():
        yield from map(_shape_finding, breaches(settings, load_schema(name)))


def _shape_finding(breach: Breach) -> Finding:
    if not breach.is_unknown_key:
        return finding_of(breach, about_shape=True)
    return Finding(
        at=breach.at,
        problem=f"{breach.found}, so that setting has no effect",
        fix=f"Remove it, or use {breach.allowed}",
        about_shape=True,
        is_milder=True,
    )
