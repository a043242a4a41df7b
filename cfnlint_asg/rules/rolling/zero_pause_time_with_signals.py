"""A rolling update waits zero seconds for its signals.

If a rolling update sets `WaitOnResourceSignals: true`, its `PauseTime` is the time that each batch has to
send its signals, and the update fails when that time runs out. The rule infers that no signal can arrive in
zero seconds. The rollback can fail too, if it also waits zero seconds for signals.

If `PauseTime` is left out, a rolling update waits five minutes for signals. A `PauseTime` of zero is not
reported if `MinSuccessfulInstancesPercent` is 0, because no signal is needed then. A separate rule, W9515,
reports a `MinSuccessfulInstancesPercent` of 0.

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

Ignore this warning when the `PauseTime` of zero is the default value of a parameter that your deployment tool
always overrides.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import ROLLING_UPDATE_PAGE


@rule(
    "W9516",
    source=ROLLING_UPDATE_PAGE,
    evidence=Evidence.INFERRED,
    fix_removes_setting=True,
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
