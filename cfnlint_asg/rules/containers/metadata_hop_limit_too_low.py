"""Containers cannot get a token for the instance metadata.

A token goes only as many hops as `HttpPutResponseHopLimit` allows, and a pod or a bridged container is two
away. On the ECS and EKS images of Amazon Linux 2 the limit is 1 unless it is set, so requiring tokens cuts
containers off from the region, the instance's id and its role.

The rule is quiet for any limit that is written, for other images, and where pods or tasks show
a role of their own in this template.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ecs/optimized-ami/amazon-linux-2/recommended/image_id}}"
        InstanceType: m6i.large
        MetadataOptions: {HttpTokens: required}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

## Passing

```diff
         InstanceType: m6i.large
-        MetadataOptions: {HttpTokens: required}
+        MetadataOptions: {HttpTokens: required, HttpPutResponseHopLimit: 2}
   Web:
```

## When to ignore it

When keeping containers away from the instance's role is the aim. Write a limit of 1 to say so.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchSource
from cfnlint_asg.model.limits.names import name_among
from cfnlint_asg.model.machine.image import Purpose, System, images_of, public_image
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_settings import each_source


@rule(
    "I9943",
    source="https://github.com/awslabs/cdk-eks-blueprints/issues/1128",
    evidence=Evidence.REPORTED,
    needs="HttpTokens",
)
def metadata_hop_limit_too_low(group: Group) -> Findings:
    # The image comes last, since it often turns on the region and the instance type.
    if _gives_containers_roles(group) or not any(map(_leaves_hop_limit_open, each_source(group))):
        return
    for source, image_id in images_of(group):
        if not _leaves_hop_limit_open(source):
            continue
        options = source.data["MetadataOptions"]
        image = public_image(image_id)
        if (
            not image
            or image.system is not System.AMAZON_LINUX_2
            or name_among(options["HttpEndpoint"], "disabled")
        ):
            continue
        if image.purpose in (Purpose.ECS, Purpose.EKS):
            yield Finding(
                at=options["HttpTokens"],
                problem=f"requires metadata tokens on an {image.purpose.value} image whose hop limit is 1, "
                "so containers off the host's network cannot read the metadata",
                fix=f"Set HttpPutResponseHopLimit in {source.name} to 2, or to 1 if that is the aim",
            )


def _leaves_hop_limit_open(source: LaunchSource) -> bool:
    options = source.data["MetadataOptions"]
    return options["HttpPutResponseHopLimit"].absent and bool(name_among(options["HttpTokens"], "required"))


def _gives_containers_roles(group: Group) -> bool:
    return not group.template.vocabulary.isdisjoint(("TaskRoleArn", "AWS::EKS::PodIdentityAssociation"))
