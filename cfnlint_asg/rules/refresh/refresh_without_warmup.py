"""An instance refresh has no warmup, and nothing else delays the next batch.

An instance refresh takes its warmup time from the first of these settings that is set: `InstanceWarmup`, the
group's `DefaultInstanceWarmup`, and the group's `HealthCheckGracePeriod`. If none is set, the warmup is 0
seconds. A value of 0 counts as set, but a `DefaultInstanceWarmup` of -1 does not.

AWS documents where an instance refresh takes its warmup from. The rule infers the effect of a warmup of 0
seconds: new instances only need to pass the EC2 status checks, so the next batch is replaced while the
application may still be starting on the previous batch.

A missing warmup is not reported if the group has a launch hook, uses `ELB` or `VPC_LATTICE` health checks, or
has an alarm on the refresh. A missing warmup is also not reported if the group's `CreationPolicy` waits for
signals, because W9527 then reports that the refresh does not wait for the instances to be ready.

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

Ignore this rule when instances are ready as soon as they boot, or when a gap in service does no harm, as
with workers that read from a queue.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.refresh._warmup_and_override_checks import relies_on_warmup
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
