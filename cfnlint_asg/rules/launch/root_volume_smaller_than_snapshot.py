"""The root volume is smaller than the image's snapshot.

AWS rejects the group, or fails each launch, with a message such as "Volume of size 22GB is smaller than
snapshot". The size is known for images from public `/aws/service/` parameters:

| Image | Least GiB |
|---|---|
| ECS-optimized Amazon Linux 2 and 2023; Windows Server | 30 |
| EKS-optimized Amazon Linux 2023 | 20 |
| Amazon Linux, Ubuntu, Debian | 8 |
| EKS-optimized Amazon Linux 2 | 4 |
| Minimal Amazon Linux, Bottlerocket | 2 |

Windows, Ubuntu and Debian give a warning, since their sizes are the customary ones and no source confirms
them.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ecs/optimized-ami/amazon-linux-2023/recommended/image_id}}"
        InstanceType: m6i.large
        BlockDeviceMappings:
          - DeviceName: /dev/xvda
            Ebs: {VolumeSize: 29}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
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
           - DeviceName: /dev/xvda
-            Ebs: {VolumeSize: 29}
+            Ebs: {VolumeSize: 30}
   Web:
```

## When to ignore it

Ignore the warning if you always override the parameter that it names.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.machine.disks import ROOT_NAMES, Disk, disks_of
from cfnlint_asg.model.machine.image import System
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.launch._shared import is_up_to_deployer


@rule(
    "E9933",
    source="https://github.com/DNXLabs/terraform-aws-ecs/pull/24",
    evidence=Evidence.REPORTED,
    graded=True,
    milder_evidence=Evidence.INFERRED,
    needs="BlockDeviceMappings VolumeSize ImageId",
)
def root_volume_smaller_than_snapshot(group: Group) -> Findings:
    for disk in disks_of(group, "Ebs"):
        yield from _judge(group, disk)


def _judge(group: Group, disk: Disk) -> Findings:
    if disk.device.text not in ROOT_NAMES or not disk.may_be_on(
        lambda image: image.root_gib and disk.ebs["VolumeSize"] < image.root_gib
    ):
        return
    image = disk.image if disk.is_root else None
    if image is None or image.root_gib is None:
        return
    size = disk.ebs["VolumeSize"]
    is_too_small = size < image.root_gib and disk.ebs["SnapshotId"].absent
    if is_too_small and not is_up_to_deployer(group, lambda: disk.ebs["VolumeSize"], lambda: disk.image):
        yield Finding(
            at=size,
            problem=f"has a root volume of {size} GiB, below the {image.root_gib} GiB of its image's "
            "snapshot, so the launch fails",
            fix=f"Raise VolumeSize to at least {image.root_gib}",
            is_milder=image.system in (System.WINDOWS, System.UBUNTU, System.DEBIAN),
        )
