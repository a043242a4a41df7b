"""The minimum and maximum healthy percentages of an instance refresh are more than 100 apart.

`MaxHealthyPercentage` may exceed `MinHealthyPercentage` by at most 100. For example, 100 and 200 are allowed,
and so are 0 and 100, but 50 and 200 are not. AWS does not say whether it rejects a larger difference when the
stack is created, or only when an update starts an instance refresh.

The rule compares the two healthy percentages only if both are written in the refresh's `Preferences`. The
reason is that no source says what happens when `Preferences` sets only the minimum, and that minimum is more
than 100 below the default maximum or the maximum in the group's `InstanceMaintenancePolicy`.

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
          MinHealthyPercentage: 50
          MaxHealthyPercentage: 200
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
           InstanceWarmup: 300
-          MinHealthyPercentage: 50
+          MinHealthyPercentage: 100
           MaxHealthyPercentage: 200
```

## When to ignore it

If this error depends on the default value of a parameter, it is reported as the warning W9521. Ignore that
warning when your deployment tool always overrides the default.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.update_policies.instance_refresh import MAX_SPREAD
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import INSTANCE_REFRESH_PAGE


@rule("E9521", source=INSTANCE_REFRESH_PAGE, evidence=Evidence.DOCUMENTED, needs="AutoScalingInstanceRefresh")
def healthy_percentages_too_far_apart(group: Group) -> Findings:
    refresh = group.declared_refresh
    if not refresh:
        return
    least, most = (refresh.preference(f"{bound}HealthyPercentage").integer for bound in ("Min", "Max"))
    if least is not None and most is not None and most - least > MAX_SPREAD:
        yield Finding(
            at=refresh.max_healthy,
            problem=f"sets MinHealthyPercentage to {least} and MaxHealthyPercentage to {most}, "
            f"more than {MAX_SPREAD} apart, so AWS rejects its instance refresh",
            fix=f"Raise the minimum to {most - MAX_SPREAD} or lower the maximum to {least + MAX_SPREAD}",
        )
