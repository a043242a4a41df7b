"""The refresh has no warmup, and nothing else holds a batch back.

A refresh takes its warmup from the first of these that is set: `InstanceWarmup`, the group's
`DefaultInstanceWarmup`, its `HealthCheckGracePeriod`. With none it is 0 s. A 0 counts as set, while a
`DefaultInstanceWarmup` of -1 does not.

That order is documented. The effect is inferred: with only EC2 status checks to pass, the next batch goes
while the application on the last one may still be starting.

The rule is quiet when the group has a launch hook, `ELB` or `VPC_LATTICE` health checks, or an alarm on the
refresh, and where W9527 reports the same gap.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
       LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
+      DefaultInstanceWarmup: 300
```

## When to ignore it

When instances are ready as soon as they boot, or a gap in service does no harm, as with workers on a queue.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.refresh._shared import relies_on_warmup
from cfnlint_asg.rules.sources import INSTANCE_REFRESH_PAGE


@rule("I9528", source=INSTANCE_REFRESH_PAGE, evidence=Evidence.INFERRED, needs="AutoScalingInstanceRefresh")
def refresh_without_warmup(group: Group) -> Findings:
    refresh = group.instance_refresh
    if not refresh or not refresh.warmup.is_known(0) or group.creation.expects_signals:
        return
    if relies_on_warmup(group, refresh):
        warmup = refresh.warmup
        cause = f"from {warmup.name}" if warmup.is_written else "by default"
        setting = (
            "InstanceWarmup" if refresh.preference("InstanceWarmup").present else "DefaultInstanceWarmup"
        )
        yield Finding(
            at=warmup,
            problem=f"refreshes with a warmup of 0 s {cause} and no launch hook, load balancer health check "
            "or alarm, so the next batch can go before the application has started",
            fix=f"Set {setting} to the seconds that an instance needs, such as 300",
        )
