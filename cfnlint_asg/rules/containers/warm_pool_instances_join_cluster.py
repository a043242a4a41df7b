"""Instances join the ECS cluster while they are only being warmed.

The agent registers as soon as it starts, unless `ECS_WARM_POOLS_CHECK` is `true`. ECS then
[places tasks](https://github.com/aws/amazon-ecs-agent/issues/3000) on an instance that the warm pool is about
to stop.

The rule applies to a group with a warm pool and a public ECS-optimized Linux image, whose scripts set
`ECS_CLUSTER`. It is quiet if the agent may get settings that the template does not show, or if the script
reads the instance's lifecycle state itself or holds the agent back.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ecs/optimized-ami/amazon-linux-2023/recommended/image_id}}"
        InstanceType: m6i.large
        IamInstanceProfile: {Name: hosts}
        UserData:
          Fn::Base64: |
            #!/bin/bash
            echo ECS_CLUSTER=shop >> /etc/ecs/ecs.config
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
```

## Passing

```diff
             echo ECS_CLUSTER=shop >> /etc/ecs/ecs.config
+            echo ECS_WARM_POOLS_CHECK=true >> /etc/ecs/ecs.config
   Web:
```

## When to ignore it

When warm instances keep running and are meant to take tasks.
"""

from cfnlint_asg.model.boot.startup import startups_that_may_run_on
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.machine.image import Purpose
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.containers._shared import (
    CLUSTER,
    CONFIG,
    ECS_GUIDE,
    agent_settings,
    shows_agent_config,
)

SOURCE = ECS_GUIDE + "asg-capacity-providers-create-auto-scaling-group.html"


@rule("W9966", source=SOURCE, evidence=Evidence.DOCUMENTED, needs="AWS::AutoScaling::WarmPool UserData")
def warm_pool_instances_join_cluster(group: Group) -> Findings:
    pool = group.warm_pools.first
    for startup in (
        startups_that_may_run_on(group, lambda image: image.purpose is Purpose.ECS) if pool else ()
    ):
        if (
            not (image := startup.image)
            or image.purpose is not Purpose.ECS
            or not shows_agent_config(startup)
        ):
            continue
        checks = agent_settings(startup, "ecs_warm_pools_check")
        reads_state = any(map(startup.sequence.count, ("lifecycle-state", "lifecyclestate")))
        units = (step.arguments for step in startup.sequence.of("systemctl"))
        holds_agent = any({"mask", "disable"} & {*one} and {"ecs", "ecs.service"} & {*one} for one in units)
        if reads_state or holds_agent or not all(check.value.boolean is False for check in checks):
            continue
        for setting in (checks or agent_settings(startup, CLUSTER))[:1]:
            yield Finding(
                at=setting.at,
                text_line=setting.text_line,
                problem="has a warm pool, but its ECS agent does not wait for it, "
                "so tasks are placed on instances that are not in service",
                fix=f"Write ECS_WARM_POOLS_CHECK=true to {CONFIG}",
            )
