"""A rolling update allows far less time for a signal than creation does.

With `WaitOnResourceSignals`, `PauseTime` is the timeout for each batch of a rolling update. New instances run
the same script in an update as they do when the stack is created. If `PauseTime` is too short for that
script, a stack that was created without trouble can fail its first rolling update, and then fail the rollback
too. The rule infers how long the script needs from the `Timeout` in the group's `CreationPolicy`.

The rule reports a group if the signal `Timeout` in its `CreationPolicy` is at least four times the
`PauseTime` of its rolling update. `PauseTime` is five minutes by default. The finding is a warning if the
`PauseTime` is one minute or less. Otherwise it is the suggestion I9996.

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
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT15M}
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT1M, WaitOnResourceSignals: true}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
```

## Passing

```diff
     UpdatePolicy:
-      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT1M, WaitOnResourceSignals: true}
+      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT4M, WaitOnResourceSignals: true}
     Properties:
```

## When to ignore it

Ignore the finding if the instances do signal within the `PauseTime`, and the creation `Timeout` is merely
generous.
"""

from cfnlint_asg.cloudformation.iso8601_durations import parse_duration
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.signals._signal_timeout_comparison import (
    MAX_PAUSE_SECONDS,
    is_far_below_creation,
    update_that_needs_signals,
)
from cfnlint_asg.rules.sources import ROLLING_UPDATE_PAGE

_TOO_SHORT_TO_BOOT = 60


@rule(
    "W9996",
    source=ROLLING_UPDATE_PAGE,
    evidence=Evidence.INFERRED,
    has_less_severe_cases=True,
    needs="ResourceSignal Timeout WaitOnResourceSignals",
)
def pause_time_far_below_creation_timeout(group: Group) -> Findings:
    rolling = update_that_needs_signals(group)
    if rolling and (pause := rolling.pause_seconds) and is_far_below_creation(group, pause):
        timeout = group.creation.timeout
        fits = (parse_duration(timeout.text) or 0) <= MAX_PAUSE_SECONDS
        yield Finding(
            at=rolling.pause,
            problem=f"gives its instances {timeout} to signal at creation, but a PauseTime of only "
            f"{rolling.pause} in a rolling update, which fails if they take longer",
            fix=f"Set PauseTime to {timeout}" if fits else "Set PauseTime to PT1H, the most that it can be",
            is_less_severe=pause > _TOO_SHORT_TO_BOOT,
        )
