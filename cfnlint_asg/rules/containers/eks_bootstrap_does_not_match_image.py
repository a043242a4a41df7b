r"""An EKS node is set up in the way of another image.

The EKS images of Amazon Linux 2 join their cluster through `/etc/eks/bootstrap.sh`. Those of Amazon Linux
2023 are set up by `nodeadm` from a `NodeConfig` in the user data; there [the script only
fails](https://github.com/awslabs/amazon-eks-ami/issues/2426). With the wrong one, the instance is healthy but
never becomes a node. Images that are not made for EKS have neither.

It is an error where the group waits for signals and the failed call keeps the script from signalling
success. Otherwise, on an image that is not made for EKS, and for a `NodeConfig` on Amazon Linux 2, it is
W9960.

The rule needs an image from a public parameter. It is quiet about a call under a test, a script that may be
installed first, and user data that holds both ways.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/eks/optimized-ami/1.32/amazon-li\
          nux-2023/x86_64/standard/recommended/image_id}}"
        InstanceType: m6i.large
        IamInstanceProfile: {Name: hosts}
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            /etc/eks/bootstrap.sh shop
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
       LaunchTemplateData:
-        ImageId: "{{resolve:ssm:/aws/service/eks/optimized-ami/1.32/amazon-li\
-          nux-2023/x86_64/standard/recommended/image_id}}"
+        ImageId: "{{resolve:ssm:/aws/service/eks/optimized-ami/1.31/amazon-linux-2/recommended/image_id}}"
         InstanceType: m6i.large
```

## When to ignore it

When you always override the image parameter with an image that fits.
"""

from cfnlint_asg.cloudformation.values.value import Kind, Value
from cfnlint_asg.model.boot.commands import may_run
from cfnlint_asg.model.boot.startup import Startup, startups_that_may_run_on
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.boot._shared import NO_SIGNAL, needs_signals

SOURCE = "https://docs.aws.amazon.com/eks/latest/eksctl/node-bootstrapping.html"

_SCRIPT = "/etc/eks/bootstrap.sh"
_NODE_CONFIG = "node.eks.aws"
_WRITERS = ("cp", "mv", "ln", "install", "tee", "curl", "wget", "aws", "tar", "unzip", "git", "cd")


@rule(
    "E9960",
    source=SOURCE,
    evidence=Evidence.DOCUMENTED,
    graded=True,
    needs="UserData KnownImage ~/etc/eks/|~node.eks.aws",
)
def eks_bootstrap_does_not_match_image(group: Group) -> Findings:
    for startup in startups_that_may_run_on(group, lambda image: image.purpose.name != "OTHER"):
        if not may_run(group, _SCRIPT, _NODE_CONFIG) or not (image := startup.image):
            continue
        from cfnlint_asg.model.machine.image import Purpose, System

        if image.purpose is Purpose.EKS and image.system is System.AMAZON_LINUX_2:
            yield from _idle_node_config(startup)
        elif image.purpose is Purpose.EKS and image.system is System.AMAZON_LINUX_2023:
            fix = f"On this image, replace the call with a {_NODE_CONFIG} NodeConfig in multipart user data"
            yield from _failing_call(startup, f"the EKS image of {image.system.value}", fix, is_observed=True)
        elif image.purpose in (Purpose.PLAIN, Purpose.ECS):
            yield from _failing_call(
                startup,
                "an image that is not made for EKS",
                "Use an EKS-optimized image, and its way to join",
            )


def _failing_call(startup: Startup, image: str, fix: str, is_observed: bool = False) -> Findings:
    sequence = startup.sequence
    for step in sequence.of("bootstrap.sh"):
        if _SCRIPT not in step.text or not step.flow.is_certain or sequence.follows_unseen_code(step):
            continue
        earlier = (one for one in sequence.steps[: step.number] if "/etc/eks" in one.text)
        if any(
            one.program in _WRITERS or any(_SCRIPT in file for file in one.command.files) for one in earlier
        ):
            continue
        if any(config["files"][_SCRIPT].present for config in sequence.configs):
            continue
        is_fatal = sequence.failure_spoils_signal(step) and needs_signals(startup.group)
        if is_fatal or not (sequence.count(_NODE_CONFIG) or sequence.count("nodeadm")):
            yield Finding(
                at=step.at,
                text_line=step.text_line,
                problem=f"calls {_SCRIPT} on {image}, where it fails, so its instances "
                f"{'are not set up' + NO_SIGNAL if is_fatal else 'never join the cluster'}",
                fix=fix,
                is_milder=not (is_fatal and is_observed),
            )


def _idle_node_config(startup: Startup) -> Findings:
    sequence = startup.sequence
    if any(map(sequence.count, ("bootstrap.sh", "nodeadm"))) or any(
        step.runs_unseen_code for step in sequence.steps
    ):
        return
    for document in [one for one in startup.user_data if f"{_NODE_CONFIG}/v1" in one.text][:1]:
        path, line = document.place_at(document.text.index(f"{_NODE_CONFIG}/v1"))
        yield Finding(
            at=Value(startup.group.scenario, path, Kind.OPAQUE),
            text_line=line,
            problem="gives a NodeConfig to the EKS image of Amazon Linux 2, which does not read it, "
            "so its instances never join the cluster",
            fix=f"Use the image of Amazon Linux 2023, or call {_SCRIPT} on this one",
            is_milder=True,
        )
