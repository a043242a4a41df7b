"""The group waits for signals that nothing sends.

CloudFormation waits until the timeout runs out, then fails with "Failed to receive 1 resource signal(s)" and
rolls back.

A missing `cfn-signal` proves little, since images, downloaded scripts and functions signal too. So the rule
speaks only if all of this holds:

- the image comes from one of AWS's public `/aws/service/` parameters, other than a Marketplace one;
- the user data and the `AWS::CloudFormation::Init` metadata are wholly in the template;
- they run only common system commands, and fetch nothing but instance metadata and named packages of the
  image's own repositories;
- nothing else in the template may signal, and that includes Bottlerocket's settings.

Each launch template of a mixed instances policy is judged on its own, since an override's template takes no
user data from the main one. That a stock image sends no signal by itself is inferred.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.large
        UserData:
          Fn::Base64: |
            #!/bin/bash
            dnf install -y nginx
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
         UserData:
-          Fn::Base64: |
+          Fn::Base64: !Sub |
             #!/bin/bash
             dnf install -y nginx
+            cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
   Web:
```

## When to ignore it

Ignore it if something outside the template sends the signals, or if you always override the image parameter
with an image that does.
"""

from typing import TYPE_CHECKING

from cfnlint_asg.model.boot.scripts import boot_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._remedies import SIGNAL_ON_EXIT
from cfnlint_asg.rules.signals._senders import others_may_signal, shares_source
from cfnlint_asg.rules.signals._waiting import timeout_of, waiting_setting
from cfnlint_asg.rules.sources import SIGNAL_PAGE
from cfnlint_asg.userdata.words import SIGNAL

if TYPE_CHECKING:
    from cfnlint_asg.model.machine.launches import OneLaunch


@rule("W9543", source=SIGNAL_PAGE, evidence=Evidence.INFERRED, needs="ResourceSignal|WaitOnResourceSignals")
def signal_never_sent(group: Group) -> Findings:
    if not group.fails_without_signals:
        return
    boot = boot_of(group)
    if len(boot.sources) == 1 and boot.sightings(SIGNAL):
        return  # as in most templates, which then import nothing more
    from cfnlint_asg.model.machine.launches import launches_of

    launches = list(launches_of(group, having=()))
    silent = [launch for launch in launches if _is_silent(group, launch)]
    if not silent or others_may_signal(group):
        return
    if len(silent) == len(launches):
        yield Finding(
            at=waiting_setting(group),
            problem="waits for signals, but its image is a stock one and nothing that it runs sends any, "
            f"so {timeout_of(group)}",
            fix=_fix(group, silent[0]),
        )
        return
    for name, launch in {launch.source.name: launch for launch in reversed(silent) if launch.source}.items():
        reference = group.launch.reference_of(launch.override)
        yield Finding(
            at=reference.settings if reference else launch.override,
            problem=f"waits for signals, but launch template {name} has a stock image and runs nothing that "
            f"sends any, so where the group needs one from such an instance, {timeout_of(group)}",
            fix=_fix(group, launch),
        )


def _is_silent(group: Group, launch: "OneLaunch") -> bool:
    from cfnlint_asg.model.boot.source_boot import SourceBoot
    from cfnlint_asg.model.boot.visibility import everything_run

    boot = launch.source and SourceBoot(group, launch.source)
    return bool(boot and not boot.sightings(SIGNAL) and everything_run(group, boot) is not None)


def _fix(group: Group, launch: "OneLaunch") -> str:
    from cfnlint_asg.model.machine.image import System, public_image

    image = public_image(launch.image)
    system = image and image.system
    if system is System.BOTTLEROCKET:
        return "Turn on should-signal in the user data's settings.cloudformation"
    first = "Install aws-cfn-bootstrap, then " if image and image.has_helpers is False else ""
    if group.template.is_from_cdk:
        step = SIGNAL_ON_EXIT
    else:
        status = "$LASTEXITCODE" if system is System.WINDOWS else "$?"
        step = (
            f"End the user data with cfn-signal -e {status} --stack ${{AWS::StackName}} "
            f"--resource {group.name} --region ${{AWS::Region}}"
        )
    own = ", in a launch template that only this group uses" if shares_source(group) else ""
    return (first + step[0].lower() + step[1:] if first else step) + own
