"""A block device mapping names no usable device, or says too little to make a volume.

The group is rejected, or each launch fails, with "Invalid device name", "is used in more than one
block-device mapping" or "The request must contain the parameter size or snapshotId".

| Fault | Level |
|---|---|
| No `DeviceName`, or the same device twice | error |
| A volume that the image lacks, with neither `VolumeSize` nor `SnapshotId` | error |
| `/dev/sda`, or a partition such as `/dev/xvda1` or `/dev/sdf1`, on a public image | error |
| A partition on any other image, which works only if that is paravirtual | warning |
| A name that EC2 does not offer, such as `/dev/nvme1n1`, which only the operating system uses | warning |
| The root device without its `/dev/`, or with `NoDevice` | warning |

What an image has is known only for those from public `/aws/service/` parameters.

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
          - DeviceName: /dev/xvda1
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
-          - DeviceName: /dev/xvda1
+          - DeviceName: /dev/xvda
             Ebs: {VolumeSize: 100}
```

## When to ignore it

Ignore the warning about a partition if the image is paravirtual.
"""

import re
from itertools import combinations
from typing import Any

from cfnlint_asg.cloudformation.syntax import objects_in
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchSource, LaunchTemplate
from cfnlint_asg.model.machine.disks import MAPPINGS, ROOT_NAMES, Disk, device_key, disks_of
from cfnlint_asg.model.machine.launches import launches_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.launch._shared import EC2_GUIDE, Reader, is_up_to_deployer

_DEVICE = r"(?:sd|hd|xvd)[a-z]{1,2}([0-9]*)"
_NUMBERED_DEVICES = ("sda1", "sda2")


@rule(
    "E9936",
    source=EC2_GUIDE + "device_naming.html",
    evidence=Evidence.REPORTED,
    defers_to_host=True,
    graded=True,
    milder_evidence=Evidence.INFERRED,
    needs="BlockDeviceMappings",
)
def invalid_block_device_mapping(group: Group) -> Findings:
    for disk in disks_of(group):
        if finding := _bad_name(disk) or _bad_content(group, disk):
            yield finding
    for source in dict.fromkeys(launch.source for launch in launches_of(group, having=())):
        if source:
            yield from _repeats(group, source)


def _bad_name(disk: Disk) -> Finding | None:
    device = disk.device
    if device.absent and disk.mapping.keys():
        return Finding(disk.mapping, "has a block device mapping without a DeviceName", "Add DeviceName")
    if not device.text or "{" in device.text:
        return None
    name = device_key(device.text)
    match = re.fullmatch(_DEVICE, name)
    if match is None:
        problem = f"maps {device}, which is not among the device names that EC2 offers"
        return Finding(device, problem, "Use a name such as /dev/sdf", is_milder=True)
    if match[1] and name not in _NUMBERED_DEVICES and (disk.image is None or disk.root_device):
        problem = f"maps {device}, but only a paravirtual image takes a device name that ends in a number"
        return Finding(device, problem, "Drop the number", is_milder=disk.image is None)
    is_near_root = name in ("sda", *map(device_key, ROOT_NAMES)) and device.text.lower() not in ROOT_NAMES
    root = disk.root_device if is_near_root else None
    if root and name == "sda":
        problem = f"maps {device}, which EC2 refuses beside the root device {root}"
        return Finding(
            device, problem, f"Name it {root} wherever this image is used, or /dev/sdf for a second volume"
        )
    if root and name == device_key(root) and device.text.lower() != root:
        problem = f"maps {device}, but its image spells that {root}, and EC2 counts the device twice"
        return Finding(device, problem, f"Name it {root}", is_milder=True)
    return None


def _bad_content(group: Group, disk: Disk) -> Finding | None:
    ebs = disk.ebs
    if ebs.absent:
        omitted = disk.mapping["NoDevice"]
        is_omitted = omitted.present if isinstance(disk.source, LaunchTemplate) else omitted.is_known(True)
        if is_omitted and disk.is_root:
            problem = f"leaves out its root device {disk.device}, without which no instance boots"
            return Finding(omitted, problem, "Remove the mapping wherever this image is used", is_milder=True)
    elif ebs.is_map and ebs["VolumeSize"].absent and ebs["SnapshotId"].absent and disk.is_added:
        if is_up_to_deployer(
            group, lambda: (disk.device, ebs["VolumeSize"], ebs["SnapshotId"]), lambda: disk.image
        ):
            return None
        is_meant_as_root = disk.device.text in ROOT_NAMES
        return Finding(
            at=ebs.key,
            problem=f"maps {disk.device}, which its image lacks, with neither a size nor a snapshot, so the "
            "launch fails",
            fix=f"Name it {disk.root_device} wherever this image is used"
            if is_meant_as_root
            else "Add VolumeSize",
        )
    return None


def _repeats(group: Group, source: LaunchSource) -> Findings:
    mappings = source.data[MAPPINGS]
    names = {index: _written_names(mappings.data[index]) for index in mappings.indexes("Ebs", "VirtualName")}
    # Only pairs that may clash are resolved, or the conditions of a long list would multiply.
    pairs = [(one, other) for one, other in combinations(names, 2) if _may_clash(names[one], names[other])]
    for one, other in group.independently(pairs):
        first, second = mappings.item(one), mappings.item(other)
        mine, theirs = first["DeviceName"], second["DeviceName"]
        is_same = mine.same_as(theirs) or device_key(mine.text or "?") == device_key(theirs.text or "")
        if is_same and mine.text != "" and not is_up_to_deployer(group, *map(_reader, (first, second))):
            yield Finding(
                theirs, f"maps {theirs} twice, so the launch fails", "Give each mapping its own device"
            )


def _reader(mapping: Value) -> Reader:
    return lambda: mapping["DeviceName"]


def _written_names(node: Any) -> set[str | None]:
    """In any branch. None stands for a function."""
    written = (part["DeviceName"] for part in objects_in(node) if "DeviceName" in part)
    return {device_key(name) if isinstance(name, str) else None for name in written}


def _may_clash(names: set[str | None], others: set[str | None]) -> bool:
    return None in names | others or not names.isdisjoint(others)
