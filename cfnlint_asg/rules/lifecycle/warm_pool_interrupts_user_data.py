"""A warm pool stops instances without waiting for their user data.

AWS documents that it stops or hibernates an instance when the instance enters a warm pool, whether or not its
user data has finished. An instance that was interrupted can later go into service before it is ready. A
launch lifecycle hook prevents this, because the instance keeps running until its script completes the hook.

A warm pool is not reported if its `PoolState` is `Running`, because such a pool does not stop its instances.
It is also not reported if the group has any launch lifecycle hook, because the hook can hold an instance
until its user data has finished.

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
          Fn::Base64: |
            #!/bin/bash
            /opt/app/prepare
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
  Pool:
    Type: AWS::AutoScaling::WarmPool
    Properties:
      AutoScalingGroupName: !Ref Web
      PoolState: Stopped
```

## Passing

```diff
       AutoScalingGroupName: !Ref Web
-      PoolState: Stopped
+      PoolState: Running
```

## When to ignore it

Ignore this rule when the user data finishes within moments, or when it runs again at every boot.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "I9924",
    source=USER_GUIDE + "ec2-auto-scaling-warm-pools.html",
    evidence=Evidence.DOCUMENTED,
    needs="AWS::AutoScaling::WarmPool UserData",
)
def warm_pool_interrupts_user_data(group: Group) -> Findings:
    for pool in group.warm_pools:
        state = pool.properties["PoolState"].or_default("Stopped")
        source = group.launch.source if matching_name(state, "Stopped", "Hibernated") else None
        script = source.data["UserData"] if source else None
        if script and script.present and script.text != "" and group.has_launch_hook is False:
            yield Finding(
                at=pool.group_name,
                problem=f"has no launch hook, so its warm pool {pool.name} can halt an instance in the "
                "middle of its user data",
                fix="Add a launch hook, and complete it at every boot once the instance is ready",
            )
