"""A rolling update waits zero seconds for its signals.

With `WaitOnResourceSignals: true`, `PauseTime` is no longer a pause but the time allowed for a batch to
signal, and the update fails when it runs out. That zero seconds leaves no time for any signal is inferred.
A rollback that waits in the same way can fail too.

Without `PauseTime`, signals get five minutes. The rule is quiet when `MinSuccessfulInstancesPercent` is 0,
since no signal is needed then; W9515 reports that.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
        WaitOnResourceSignals: true
        PauseTime: PT0S
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
         WaitOnResourceSignals: true
-        PauseTime: PT0S
+        PauseTime: PT15M
     Properties:
```

## When to ignore it

When the zero is a parameter's default that your deployment tool always overrides.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import ROLLING_UPDATE_PAGE


@rule(
    "W9516",
    source=ROLLING_UPDATE_PAGE,
    evidence=Evidence.INFERRED,
    fix_takes_away=True,
    needs="WaitOnResourceSignals PauseTime",
)
def zero_pause_time_with_signals(group: Group) -> Findings:
    rolling = group.rolling_update
    if not rolling or rolling.pause_seconds != 0 or not rolling.waits_for_signals.is_known(True):
        return
    if not rolling.min_successful_percent.is_known(0):
        yield Finding(
            at=rolling.pause,
            problem=f"waits for signals with a PauseTime of {rolling.pause}, which is their timeout, "
            "so a rolling update leaves no time for any to arrive",
            fix="Set PauseTime to longer than an instance needs to boot, such as PT15M",
        )
