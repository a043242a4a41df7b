"""Load balancer health checks apply with no grace period and no launch hook.

In CloudFormation `HealthCheckGracePeriod` defaults to 0, not to the console's 300. With `ELB` or
`VPC_LATTICE` checks, the group can then replace an instance that fails them only because it is still booting,
and its successor in turn. `DefaultInstanceWarmup` does not delay health checks.

The rule is quiet when a launch hook holds instances back until they are ready, for which AWS endorses a grace
period of 0, and when nothing is attached to the group.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      LoadBalancerNames: [web]
      HealthCheckType: ELB
```

## Passing

```diff
       HealthCheckType: ELB
+      HealthCheckGracePeriod: 300
```

## When to ignore it

When the application answers before the load balancer's unhealthy threshold is reached, or when another stack
adds a launch hook.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "W9570",
    source=USER_GUIDE + "health-check-grace-period.html",
    evidence=Evidence.DOCUMENTED,
    needs="HealthCheckType",
)
def no_health_check_grace_period(group: Group) -> Findings:
    grace = group.grace_period
    if not (grace.is_known(0) and group.uses_balancer_health):
        return
    if group.balanced is not False and group.has_launch_hook is False:
        found = "a HealthCheckGracePeriod of 0" if grace.is_written else "no HealthCheckGracePeriod"
        yield Finding(
            at=grace if grace.is_written else group.health_check_type,
            problem=f"uses {group.health_check_type} health checks with {found} and no launch hook, so an "
            "instance can be replaced while it is still booting",
            fix="Set HealthCheckGracePeriod to the seconds that a boot takes, such as 300",
        )
