"""User data waits for the ECS agent, which waits for the user data.

`ecs.service` starts only after cloud-init has finished, and cloud-init runs the user data. So `systemctl
start ecs` or `restart` [never returns](https://github.com/aws/amazon-ecs-agent/issues/1707): the rest of the
script is not run, and the instance never joins the cluster. A loop that waits for the agent's port 51678 does
the same. On an ECS-optimized image the agent starts by itself, with the settings that the script has written.

It is an error on a public Amazon Linux 2 or 2023 image where an awaited signal comes after the command. It is
W9962 otherwise: also on an image that is not known, for a loop, and for `enable --now`, which one user saw
return on Amazon Linux 2.

The rule is quiet with `--no-block` or `--ignore-dependencies`, with arguments from a variable, in the
background, under `timeout` or a test, and if the unit is edited.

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
          Fn::Base64: !Sub |
            #!/bin/bash
            echo ECS_CLUSTER=shop >> /etc/ecs/ecs.config
            systemctl restart ecs
            dnf install -y aws-cfn-bootstrap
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
             echo ECS_CLUSTER=shop >> /etc/ecs/ecs.config
-            systemctl restart ecs
+            systemctl restart --no-block ecs
             dnf install -y aws-cfn-bootstrap
```

## When to ignore it

When your own image has a unit that does not wait for `cloud-final.service`.
"""

from typing import TYPE_CHECKING

from cfnlint_asg.model.boot.commands import BootCommand, commands_of, mentions
from cfnlint_asg.model.boot.startup import Startup, startups_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.boot._shared import NO_SIGNAL, needs_signals
from cfnlint_asg.userdata.words import is_unknown

if TYPE_CHECKING:
    from cfnlint_asg.model.boot.sequence import BootStep

SOURCE = "https://docs.aws.amazon.com/AmazonECS/latest/developerguide/ecs-agent-install.html"

_UNITS = {"ecs", "ecs.service"}
_PORT = ":51678"
_NO_WAIT = ("--no-b", "ignore-dependencies")
_UNIT_EDITS = ("cloud-final", "/ecs.service", "systemctl edit")


@rule("E9962", source=SOURCE, evidence=Evidence.DOCUMENTED, graded=True, needs="UserData ~ecs|~:51678")
def user_data_waits_for_ecs_agent(group: Group) -> Findings:
    for startup in startups_of(group) if _may_wait_for_agent(group) else ():
        sequence, image = startup.sequence, startup.image
        has_unit = image is not None and image.system.name in ("AMAZON_LINUX_2", "AMAZON_LINUX_2023")
        if (image and not has_unit) or any(map(sequence.count, _UNIT_EDITS)):
            continue
        for step in (step for step in sequence.steps if step.flow.is_certain and step.flow.is_awaited):
            # Amazon Linux 1, whose agent does not wait, has no systemctl.
            verb = _start_verb(step) if has_unit or step.program == "systemctl" else None
            if not verb and not (has_unit and _polls_agent(startup, step)):
                continue
            is_sure = has_unit and verb in ("start", "restart")
            is_fatal = (
                is_sure and sequence.signals_only_after(step, counting_traps=True) and needs_signals(group)
            )
            harm = NO_SIGNAL if is_fatal else " and the instance never joins the cluster"
            yield Finding(
                at=step.at,
                text_line=step.text_line,
                problem="waits in its user data for the ECS agent, which starts only after the user data, so "
                f"the script never ends{harm}",
                fix="Use systemctl with --no-block"
                if verb
                else "Move the wait, and what needs it, to the background or to a unit of its own",
                is_milder=not is_fatal,
            )
            break


def _may_wait_for_agent(group: Group) -> bool:
    if mentions(group, _PORT):
        return True
    names_unit = mentions(group, " ecs", "'ecs", '"ecs')
    return names_unit and any(map(_start_verb, commands_of(group, "systemctl", "service")))


def _start_verb(step: BootCommand) -> str | None:
    arguments = step.arguments
    if step.program not in ("systemctl", "service") or _UNITS.isdisjoint(arguments):
        return None
    if any(is_unknown(one[:1]) or any(option in one for option in _NO_WAIT) for one in arguments):
        return None
    verbs = ("start", "restart", "enable") if "--now" in arguments else ("start", "restart")
    return next((verb for verb in verbs if verb in arguments), None)


def _polls_agent(startup: Startup, step: "BootStep") -> bool:
    """A loop whose only way out is an answer."""
    words = [word.text for word in step.command.words]
    is_loop = words[:1] == ["until"] or words[:2] == ["while", "!"]
    has_way_out = step.command.after == "||" or any(startup.sequence.of("break", "exit", "return"))
    return is_loop and step.program == "curl" and _PORT in step.text and not has_way_out
