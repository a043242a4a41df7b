"""`CheckpointDelay` is given without `CheckpointPercentages`.

The delay is the wait at each checkpoint, not a pause between batches like a rolling update's `PauseTime`. The
Auto Scaling API requires checkpoints with it, and the CDK refuses to synthesize a delay without them.
CloudFormation's own page omits the requirement, so that it applies there too is inferred.

An empty list of checkpoints is left alone: the CDK accepts it, and no source says what AWS does.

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

When you never deploy the combination of parameters that the message names.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_API_PAGE = "https://docs.aws.amazon.com/autoscaling/ec2/APIReference/API_RefreshPreferences.html"


@rule(
    "E9523",
    source=_API_PAGE,
    evidence=Evidence.INFERRED,
    fix_takes_away=True,
    needs="AutoScalingInstanceRefresh",
)
def checkpoint_delay_without_checkpoints(group: Group) -> Findings:
    refresh = group.written_refresh
    if refresh and refresh.checkpoint_delay.is_written and refresh.checkpoints.absent:
        yield Finding(
            at=refresh.checkpoint_delay,
            problem=f"sets CheckpointDelay to {refresh.checkpoint_delay} without CheckpointPercentages, "
            "which Auto Scaling does not allow",
            fix="Add checkpoints, such as [50, 100], or remove the delay; "
            "the wait between batches is InstanceWarmup",
        )
