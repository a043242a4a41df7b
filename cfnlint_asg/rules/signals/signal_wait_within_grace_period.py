"""The wait for a signal is no longer than the health check grace period.

The health check grace period is your own estimate of how long an instance may need to become healthy. If
CloudFormation waits no longer than that for the instance's signal, an instance that needs the whole grace
period fails the deployment. Engineers at the Guardian newspaper saw rolling updates fail occasionally when
the signal timeout was equal to the grace period, so they allowed one more minute for the signal.

The rule applies if the group uses the health checks of a load balancer, because only those checks test the
application. It skips a grace period of an hour or more, because `PauseTime`, the signal timeout of a rolling
update, cannot be raised above one hour.

Two kinds of short `PauseTime` are left to other rules: W9516 reports a `PauseTime` of zero, and W9996 reports
a `PauseTime` far below the `Timeout` in the group's `CreationPolicy`.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            dnf install -y nginx
            cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M, WaitOnResourceSignals: true}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
      LoadBalancerNames: [web]
      HealthCheckType: ELB
      HealthCheckGracePeriod: 300
```

## Passing

```diff
     UpdatePolicy:
-      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M, WaitOnResourceSignals: true}
+      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT6M, WaitOnResourceSignals: true}
     Properties:
```

## When to ignore it

Ignore the finding if the instances signal well before the health check grace period ends.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.iso8601_durations import parse_duration
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.signals._signal_timeout_comparison import (
    MAX_PAUSE_SECONDS,
    is_far_below_creation,
    update_that_needs_signals,
)


@rule(
    "I9997",
    source="https://github.com/guardian/cdk/pull/2462",
    evidence=Evidence.INFERRED,
    needs="HealthCheckGracePeriod HealthCheckType ResourceSignal|WaitOnResourceSignals",
)
def signal_wait_within_grace_period(group: Group) -> Findings:
    grace = group.grace_period.integer
    if not grace or grace >= MAX_PAUSE_SECONDS or not group.uses_load_balancer_health:
        return
    short = [limit for limit in _waits(group) if 0 < (parse_duration(limit.text) or 0) <= grace]
    if short:
        limits = " and ".join(f"a {limit.name} of {limit}" for limit in short)
        yield Finding(
            at=short[0],
            problem=f"gives an instance {group.grace_period} seconds to become healthy, but waits for its "
            f"signal with {limits}, so a slow start fails the deployment",
            fix=f"Raise {' and '.join(limit.name for limit in short)} above HealthCheckGracePeriod",
            items=[limit.name for limit in short],
        )


def _waits(group: Group) -> Iterator[Value]:
    rolling = update_that_needs_signals(group)
    if rolling and not is_far_below_creation(group, rolling.pause_seconds or 0):
        yield rolling.pause
    if group.creation.expects_signals:
        yield group.creation.timeout
