"""A mapping uses the root device name of another image family.

The name belongs to the image: `/dev/xvda` for Amazon Linux, Bottlerocket and Debian, and `/dev/sda1` for
Ubuntu and Windows. A mapping under the other name adds an empty second volume, and the root keeps its size,
type and encryption. Some users saw such instances fail to boot.

The rule knows the images from public `/aws/service/` parameters. It is quiet if the real root is mapped too,
if the volume has a `SnapshotId`, or if the boot scripts may format it.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.large
        BlockDeviceMappings:
          - DeviceName: /dev/sda1
            Ebs: {VolumeSize: 100}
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
         BlockDeviceMappings:
-          - DeviceName: /dev/sda1
+          - DeviceName: /dev/xvda
             Ebs: {VolumeSize: 100}
```

## When to ignore it

Ignore it if you always override the image parameter with an image that has this root device.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.machine.disks import MAPPINGS, ROOT_NAMES, Disk, device_key, disks_of, mapping_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.launch._shared import is_up_to_deployer

_FORMATTERS = ("mkfs", "mke2fs", "mkswap", "pvcreate", "zpool", "mdadm", "fs_setup", "initialize-disk")


@rule(
    "W9934",
    source="https://github.com/terraform-aws-modules/terraform-aws-eks/issues/281",
    evidence=Evidence.REPORTED,
    needs="BlockDeviceMappings VolumeSize ImageId",
)
def wrong_root_device_name(group: Group) -> Findings:
    for disk in disks_of(group, "Ebs"):
        if _is_misnamed(group, disk):
            yield Finding(
                at=disk.device,
                problem=f"maps {disk.device}, but the root device of its image is {disk.root_device}, so it "
                "gets a second volume and the root stays as it is",
                fix=f"Name it {disk.root_device} wherever this image is used",
            )


def _is_misnamed(group: Group, disk: Disk) -> bool:
    name = disk.device.text
    may_differ = name in ROOT_NAMES and disk.may_be_on(lambda image: image.root_device not in (None, name))
    root = disk.root_device if may_differ else None
    # Without a size the launch fails, which is reported as such.
    if root is None or disk.is_root or not (disk.ebs["VolumeSize"].present and disk.ebs["SnapshotId"].absent):
        return False
    return (
        mapping_of(disk.source, root).absent
        and not is_up_to_deployer(group, lambda: disk.device, lambda: disk.image)
        and not _may_be_formatted(group, disk)
    )


def _may_be_formatted(group: Group, disk: Disk) -> bool:
    from cfnlint_asg.model.boot.commands import documents_naming

    is_only_volume = len(disk.source.data[MAPPINGS].indexes()) == 1
    name = device_key(disk.device.text or "")
    return any(is_only_volume or name in found.lower_text for found in documents_naming(group, *_FORMATTERS))
