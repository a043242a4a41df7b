"""`MaxHealthyPercentage` is given without `MinHealthyPercentage`.

An instance refresh that sets `MaxHealthyPercentage` must also set `MinHealthyPercentage`. AWS makes no
exception for a group whose `InstanceMaintenancePolicy` has a minimum. A minimum without a maximum is allowed.
AWS does not say whether it rejects a maximum without a minimum when the stack is created, or only when an
update starts a refresh.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          InstanceWarmup: 300
          MaxHealthyPercentage: 150
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
           InstanceWarmup: 300
+          MinHealthyPercentage: 100
           MaxHealthyPercentage: 150
```

## When to ignore it

Ignore this error when it occurs only for a combination of parameter values that you never deploy. The message
names the combination.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import INSTANCE_REFRESH_PAGE


@rule("E9520", source=INSTANCE_REFRESH_PAGE, evidence=Evidence.DOCUMENTED, needs="AutoScalingInstanceRefresh")
def max_healthy_without_min(group: Group) -> Findings:
    refresh = group.declared_refresh
    if refresh and refresh.lacks_minimum:
        yield Finding(
            at=refresh.max_healthy,
            problem=f"sets MaxHealthyPercentage to {refresh.max_healthy} without MinHealthyPercentage, "
            "so AWS rejects its instance refresh",
            fix="Add MinHealthyPercentage beside it; 100 keeps the whole capacity in service",
        )
