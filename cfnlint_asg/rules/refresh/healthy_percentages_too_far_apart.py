"""The healthy percentages of a refresh are more than 100 apart.

`MaxHealthyPercentage` may exceed `MinHealthyPercentage` by at most 100: 100 and 200 pass, as do 0 and 100,
but 50 and 200 do not. AWS does not say whether this is refused when the stack is created or only when an
update starts a refresh.

The rule needs both to be written in `Preferences`. No source says what happens when a written minimum is that
far below a default or inherited maximum.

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

Ignore the twin, W9521, when your deployment tool always overrides the default that it names.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.policies.refresh import MAX_SPREAD
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import INSTANCE_REFRESH_PAGE


@rule("E9521", source=INSTANCE_REFRESH_PAGE, evidence=Evidence.DOCUMENTED, needs="AutoScalingInstanceRefresh")
def healthy_percentages_too_far_apart(group: Group) -> Findings:
    refresh = group.written_refresh
    if not refresh or not refresh.has_excess_spread:
        return
    least, most = refresh.min_healthy.integer, refresh.max_healthy.integer
    if least is not None and most is not None:
        yield Finding(
            at=refresh.max_healthy,
            problem=f"sets MinHealthyPercentage to {least} and MaxHealthyPercentage to {most}, "
            f"more than {MAX_SPREAD} apart, so AWS rejects its instance refresh",
            fix=f"Raise the minimum to {most - MAX_SPREAD} or lower the maximum to {least + MAX_SPREAD}",
        )
