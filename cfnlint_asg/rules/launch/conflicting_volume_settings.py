"""An EBS volume's settings do not fit its type, or each other.

A launch template is created with any of them. The group is then rejected, or each launch fails.

| Fault | Level |
|---|---|
| `KmsKeyId` without `Encrypted: true` | error |
| `Throughput` on another type than gp3 or gp3a | error; warning if the type is left out |
| On gp3, `Iops` above both 3000 and 500 for each GiB, or `Throughput` above a quarter of the IOPS | error |
| A size below 4 GiB on io1 and io2 or 125 GiB on st1 and sc1; fewer than 100 `Iops` on gp3 | error |
| st1 or sc1 as the root volume; io1 or io2 without `Iops` | error |
| More than 50 `Iops` for each GiB on io1, or 1000 on io2 | warning |
| `Iops` on gp2, st1, sc1 or standard in a launch template, which EC2 refuses or ignores | warning |
| A size, `Iops` or `Throughput` outside any other range in the EC2 API's reference | warning |

An error becomes a warning where the image may supply the missing setting, or the volume may not be the root.
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) reproduced most of the errors on single
volumes.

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
          - DeviceName: /dev/xvda
            Ebs: {VolumeType: gp3, Iops: 3000, Throughput: 751}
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
-            Ebs: {VolumeType: gp3, Iops: 3000, Throughput: 751}
+            Ebs: {VolumeType: gp3, Iops: 3000, Throughput: 750}
   Web:
```

## When to ignore it

When AWS has raised the limit since this release.
"""

from typing import NamedTuple

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchTemplate
from cfnlint_asg.model.machine.disks import ROOT_NAMES, Disk, disks_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.launch._shared import EC2_API, is_up_to_deployer


class _Limits(NamedTuple):
    least_gib: int
    most_gib: int
    most_iops: int = 0
    iops_per_gib: int = 0
    most_throughput: int = 0


_LIMITS = {
    "gp2": _Limits(1, 16_384),
    "gp3": _Limits(1, 65_536, 80_000, 500, 2_000),
    "gp3a": _Limits(1, 65_536, 80_000, 0, 2_000),
    "io1": _Limits(4, 16_384, 64_000, 50),
    "io2": _Limits(4, 65_536, 256_000, 1_000),
    "io2a": _Limits(4, 65_536, 256_000),
    "sc1": _Limits(125, 16_384),
    "st1": _Limits(125, 16_384),
    "standard": _Limits(1, 1_024),
}
_LEAST_IOPS = 100
_GP3_IOPS = 3_000  # EC2 raises a lower figure to this, and allows it at any size
_IOPS_PER_MIB = 4
_FAILS = "so the launch fails"


@rule(
    "E9935",
    source=EC2_API + "API_LaunchTemplateEbsBlockDeviceRequest.html",
    evidence=Evidence.REPORTED,
    defers_to_host=True,
    graded=True,
    milder_evidence=Evidence.DOCUMENTED,
    needs="BlockDeviceMappings VolumeType|Throughput|KmsKeyId",
)
def conflicting_volume_settings(group: Group) -> Findings:
    for disk in disks_of(group, "Ebs"):
        for check in group.independently((_key, _size, _iops, _throughput) if disk.ebs.is_map else ()):
            yield from check(group, disk)


def _is_templates_fault(group: Group, disk: Disk, key: str, *others: str) -> bool:
    return not is_up_to_deployer(group, lambda: disk.ebs[key], lambda: [disk.ebs[other] for other in others])


def _key(group: Group, disk: Disk) -> Findings:
    key = disk.ebs["KmsKeyId"]
    if not key.present or key.text == "" or not isinstance(disk.source, LaunchTemplate):
        return
    is_off = disk.ebs["Encrypted"].or_default(False).is_known(False)
    if is_off and _is_templates_fault(group, disk, "KmsKeyId", "Encrypted"):
        problem = f"has a KmsKeyId on a volume whose Encrypted is not true, {_FAILS}"
        yield Finding(key, problem, "Set Encrypted to true wherever the key is given")


def _size(group: Group, disk: Disk) -> Findings:
    kind = disk.volume_type
    if kind not in _LIMITS:
        return
    if kind in ("st1", "sc1") and disk.device.text in ROOT_NAMES and (disk.is_root or not disk.root_device):
        problem = f"has {disk.ebs['VolumeType']} on {disk.device}, but a root volume cannot be of that type"
        yield Finding(disk.ebs["VolumeType"], problem, "Use gp3", is_milder=not disk.is_root)
        return
    size, limits = disk.ebs["VolumeSize"], _LIMITS[kind]
    is_small = size < limits.least_gib
    if is_small and disk.is_root and size < ((disk.image and disk.image.root_gib) or 0):
        return  # the snapshot's size says more
    if (is_small or size > limits.most_gib) and _is_templates_fault(group, disk, "VolumeSize", "VolumeType"):
        yield Finding(
            at=size,
            problem=f"has a volume of {size} GiB, but {kind} takes {limits.least_gib} to {limits.most_gib}, "
            f"{_FAILS}",
            fix="Change VolumeSize or VolumeType",
            is_milder=not is_small or kind not in ("io1", "io2", "sc1", "st1"),
        )


def _iops(group: Group, disk: Disk) -> Findings:
    kind, iops = disk.volume_type, disk.ebs["Iops"]
    if kind not in _LIMITS or not _is_templates_fault(group, disk, "Iops", "VolumeType"):
        return
    limits = _LIMITS[kind]
    if iops.absent:
        if kind.startswith("io"):
            problem = f"has an {kind} volume without Iops, which that type needs"
            yield Finding(disk.ebs.key, problem, "Add Iops", is_milder=kind == "io2a" or not disk.is_added)
    elif not limits.most_iops:
        if iops > 0 and isinstance(disk.source, LaunchTemplate):
            problem = f"sets Iops on a {kind} volume, which EC2 either refuses or ignores"
            yield Finding(iops, problem, "Set Iops only on gp3, io1 and io2", is_milder=True)
    elif iops > limits.most_iops:
        problem = f"has Iops of {iops}, but {kind} takes at most {limits.most_iops}, {_FAILS}"
        yield Finding(iops, problem, "Lower Iops", is_milder=True)
    elif iops > 0 and iops < _LEAST_IOPS:
        problem = f"has Iops of {iops}, but {kind} takes no fewer than {_LEAST_IOPS}, {_FAILS}"
        yield Finding(iops, problem, "Raise Iops", is_milder=kind != "gp3")
    elif limits.iops_per_gib and (size := disk.ebs["VolumeSize"]) >= limits.least_gib:
        most = max((size.integer or 0) * limits.iops_per_gib, _GP3_IOPS if kind == "gp3" else 0)
        if iops > most and _is_templates_fault(group, disk, "Iops", "VolumeSize"):
            problem = f"has Iops of {iops}, but {size} GiB of {kind} take at most {most}, {_FAILS}"
            yield Finding(iops, problem, "Lower Iops, or raise VolumeSize", is_milder=kind != "gp3")


def _throughput(group: Group, disk: Disk) -> Findings:
    throughput = disk.ebs["Throughput"]
    if not throughput.present or throughput <= 0:
        return
    kind, iops = disk.volume_type, disk.ebs["Iops"]
    if not _is_templates_fault(group, disk, "Throughput", "VolumeType"):
        return
    if disk.ebs["VolumeType"].absent and disk.is_added and disk.ebs["SnapshotId"].absent:
        problem = "sets Throughput on a volume without a VolumeType, and the default type takes none"
        yield Finding(throughput, problem, "Add VolumeType: gp3", is_milder=True)
    elif kind not in _LIMITS:
        return
    elif not (most := _LIMITS[kind].most_throughput):
        problem = f"sets Throughput on a volume of type {kind}, {_FAILS}"
        yield Finding(throughput, problem, "Set Throughput only on gp3")
    elif throughput > most:
        problem = f"has a Throughput of {throughput}, but {kind} takes at most {most}, {_FAILS}"
        yield Finding(throughput, problem, "Lower Throughput", is_milder=True)
    elif kind == "gp3" and (given := iops.or_default(_GP3_IOPS).integer) is not None:
        provisioned = max(given, _GP3_IOPS)
        most = provisioned // _IOPS_PER_MIB
        if throughput > most and _is_templates_fault(group, disk, "Throughput", "Iops"):
            yield Finding(
                at=throughput,
                problem=f"has a Throughput of {throughput}, but {provisioned} IOPS carry at most {most}, "
                f"{_FAILS}",
                fix=f"Lower Throughput, or raise Iops to {(throughput.integer or 0) * _IOPS_PER_MIB}",
                is_milder=iops.absent and disk.root_device is None,  # another image may bring more IOPS
            )
