"""`CheckpointDelay` is given without `CheckpointPercentages`.

`CheckpointDelay` is the time that an instance refresh waits at each checkpoint. Unlike the `PauseTime` of a
rolling update, `CheckpointDelay` is not a pause between batches. The Auto Scaling API requires checkpoints
whenever the delay is given, and the CDK does not synthesize a delay without them. CloudFormation's
documentation omits this requirement, and the rule infers that the requirement also applies in CloudFormation.

A `CheckpointDelay` with an empty `CheckpointPercentages` list is not reported. The CDK accepts that
combination, and no source says what AWS does with it.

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
          CheckpointDelay: 600
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
           CheckpointDelay: 600
+          CheckpointPercentages: [50, 100]
     Properties:
```

## When to ignore it

Ignore this error when it occurs only for a combination of parameter values that you never deploy. The message
names the combination.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule(
    "E9523",
    source="https://docs.aws.amazon.com/autoscaling/ec2/APIReference/API_RefreshPreferences.html",
    evidence=Evidence.INFERRED,
    fix_removes_setting=True,
    needs="AutoScalingInstanceRefresh",
)
def checkpoint_delay_without_checkpoints(group: Group) -> Findings:
    refresh = group.declared_refresh
    if refresh and refresh.checkpoint_delay.is_written and refresh.checkpoints.absent:
        yield Finding(
            at=refresh.checkpoint_delay,
            problem=f"sets CheckpointDelay to {refresh.checkpoint_delay} without CheckpointPercentages, "
            "which Auto Scaling does not allow",
            fix="Add checkpoints, such as [50, 100], or remove the delay; "
            "the wait between batches is InstanceWarmup",
        )
