"""A `CreationPolicy` value is outside its format or range.

cfn-lint checks only the keys and types of the policy, as E3055. `cfn-asg check` reports those here too.

| Setting | Allowed |
|---|---|
| `Timeout` | an ISO 8601 duration, `PT#H#M#S`, of at most 12 hours |
| `Count` | not negative; this is inferred, so it is the warning W9503 |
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

When AWS has raised a limit since this release. Otherwise, correct the value.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.limits.breaches import breaches
from cfnlint_asg.rules import Evidence, Findings, rule
from cfnlint_asg.rules._breaches import finding_of
from cfnlint_asg.rules.sources import CREATION_POLICY_PAGE
from cfnlint_asg.schemas import load_schema


@rule(
    "E9503",
    source=CREATION_POLICY_PAGE,
    evidence=Evidence.DOCUMENTED,
    milder_evidence=Evidence.INFERRED,
    defers_to_host=True,
    graded=True,
    needs="CreationPolicy",
)
def invalid_creation_policy_value(group: Group) -> Findings:
    settings = group.creation.settings
    yield from map(finding_of, breaches(settings, load_schema("creation_policy_limits")))
    for breach in breaches(settings, load_schema("creation_policy_shape")):
        yield finding_of(breach, about_shape=True)
