"""The script configures the ECS agent on an image that has none.

A plain Amazon Linux, Ubuntu or Debian image has no agent and no `/etc/ecs`. A write to `/etc/ecs/ecs.config`
ends with "No such file or directory", and the instance never joins the cluster.

It is an error where the group waits for signals and the failed write keeps the script from signalling
success. Otherwise, and where the file is written but no agent is installed, it is W9961.

The rule needs an image from a public parameter. It is quiet if the agent is installed or run as a container,
or if code that the template does not show may do so.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.large
        IamInstanceProfile: {Name: hosts}
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash -e
            echo ECS_CLUSTER=shop >> /etc/ecs/ecs.config
            cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT15M}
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
             #!/bin/bash -e
+            dnf install -y ecs-init
             echo ECS_CLUSTER=shop >> /etc/ecs/ecs.config
+            systemctl enable --now --no-block ecs
             cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
```

## When to ignore it

When you always override the image parameter with an image that has the agent.
"""

from cfnlint_asg.model.boot.commands import may_run
from cfnlint_asg.model.boot.startup import Startup, startups_that_may_run_on
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.boot._shared import NO_SIGNAL, needs_signals

SOURCE = "https://github.com/aws-cloudformation/aws-cloudformation-templates/issues/475"

_AGENT_NAMES = ("ecs-init", "ecs-agent", "ecs-anywhere")
_FIX = "Use an ECS-optimized image, or install ecs-init first"


@rule("E9961", source=SOURCE, evidence=Evidence.REPORTED, graded=True, needs="UserData KnownImage ~/etc/ecs/")
def image_without_ecs_agent(group: Group) -> Findings:
    for startup in startups_that_may_run_on(group, lambda image: image.purpose.name == "PLAIN"):
        if not may_run(group, "/etc/ecs") or not startup.sequence.count("/etc/ecs/") or _gets_agent(startup):
            continue
        if (image := startup.image) and image.purpose.name == "PLAIN":
            yield from _idle_settings(startup, f"a plain {image.system.value} image")


def _gets_agent(startup: Startup) -> bool:
    sequence = startup.sequence
    installs = (step.arguments for step in sequence.of("amazon-linux-extras", "yum", "dnf"))
    is_extra = any(one.partition("=")[0] == "ecs" for arguments in installs for one in arguments)
    return is_extra or any(map(sequence.count, _AGENT_NAMES)) or sequence.looks_for("/etc/ecs")


def _idle_settings(startup: Startup, image: str) -> Findings:
    from cfnlint_asg.rules.containers._shared import CLUSTER, CONFIG, agent_settings

    sequence = startup.sequence
    # Anything else that names the folder may make it.
    for step in [one for one in sequence.steps if "/etc/ecs" in one.text][:1]:
        writes = CONFIG in step.command.files or (step.program == "tee" and CONFIG in step.arguments)
        is_first = not sequence.configs and not sequence.count("write_files") and not sequence.count("mkdir")
        if writes and is_first and sequence.failure_spoils_signal(step) and needs_signals(startup.group):
            problem = f"writes {CONFIG} on {image}, which has no such folder, so the write fails{NO_SIGNAL}"
            yield Finding(step.at, problem, _FIX, text_line=step.text_line)
            return
    if sequence.shows_everything and not startup.group.template.of_type("AWS::SSM::Association"):
        for setting in agent_settings(startup, CLUSTER)[:1]:
            problem = (
                f"sets ECS_CLUSTER on {image}, which has no ECS agent, "
                "so its instances never join the cluster"
            )
            yield Finding(setting.at, problem, _FIX, text_line=setting.text_line, is_milder=True)
