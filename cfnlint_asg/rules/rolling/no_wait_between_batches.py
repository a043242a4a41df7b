"""Nothing waits between the batches of a rolling update.

Without signals, a pause or a launch hook, a batch is done as soon as its instances are in service, which
says nothing about the application on them. The next batch goes while the last is still booting, and the
whole group can be replaced before one new instance is ready. AWS documents that there is no pause by
default; the outage is inferred from that. A health check grace period and an instance warmup are not among
the things that AWS says a rolling update waits for.

The rule speaks if the starting capacity certainly needs more than one batch; with weights, it counts the
fewest instances that can supply that capacity. It also speaks of a single batch behind a load balancer, such
as a lone instance, where `MinInstancesInService` is meant to keep the service up. It gives way to E9510,
where no update runs, to W9513, where nothing is kept in service, and to W9515, which asks for the same
`WaitOnResourceSignals`.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
         MinInstancesInService: 2
+        PauseTime: PT5M
     Properties:
```

## When to ignore it

When the instances need no time to become useful, or a gap in their work is acceptable.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.policies.rolling import RollingUpdate
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import ROLLING_UPDATE_PAGE


@rule(
    "W9514",
    source=ROLLING_UPDATE_PAGE,
    evidence=Evidence.INFERRED,
    reads_running_size=True,
    needs="AutoScalingRollingUpdate",
)
def no_wait_between_batches(group: Group) -> Findings:
    rolling = group.rolling_update
    if not rolling or not rolling.never_waits or rolling.min_successful_percent.is_written:
        return
    if rolling.takes_several_batches(group.fewest_running_instances):
        how = f"in batches of at most {rolling.max_batch} with no signal, pause or launch hook between them"
    elif _keeps_serving_through_one_batch(group, rolling):
        how = "its load-balanced instances with no signal, pause or launch hook"
    else:
        return
    if group.has_launch_hook is False:
        yield Finding(
            at=rolling.pause,
            problem=f"rolls {how}, so an update can take out the last old instance "
            "before any new one is ready",
            fix="Set PauseTime to the time that an instance needs to boot, or have the instances signal and "
            "set WaitOnResourceSignals with a PauseTime above zero",
        )


def _keeps_serving_through_one_batch(group: Group, rolling: RollingUpdate) -> bool:
    """However many batches there are, the last old instance goes once enough new ones are in service."""
    is_running = (group.fewest_running_instances or 0) > 0
    return rolling.keep > 0 and is_running and not rolling.is_refused and group.balanced is True
