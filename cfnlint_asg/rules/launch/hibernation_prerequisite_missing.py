"""The instances are meant to hibernate, but miss a prerequisite.

A warm pool with `PoolState: Hibernated` asks for hibernation, and so does `HibernationOptions` in the launch
template.

| Fault | Level |
|---|---|
| Nitro Enclaves are enabled too | error with `HibernationOptions`, else warning |
| The root volume of a public image is not encrypted | warning, since the account may encrypt by default |
| The root volume is no larger than the memory, or of type standard | warning |
| The type cannot hibernate, by a recorded answer of `DescribeInstanceTypes` | warning |
| A mixed group has a hibernated pool, and its launch template no `HibernationOptions` | warning |

[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) reproduced the first two: "You cannot enable
Nitro Enclaves and hibernation on the same instance" and "For hibernation, the root device volume must be
encrypted".

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.xlarge
        BlockDeviceMappings:
          - DeviceName: /dev/xvda
            Ebs: {VolumeSize: 30, Encrypted: true}
        HibernationOptions: {Configured: true}
        EnclaveOptions: {Enabled: true}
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
      PoolState: Hibernated
```

## Passing

```diff
         HibernationOptions: {Configured: true}
-        EnclaveOptions: {Enabled: true}
+        EnclaveOptions: {Enabled: false}
   Web:
```

## When to ignore it

If the account encrypts new volumes by default, which no template shows. `Encrypted: true` does no harm there,
and keeps the template working in other accounts.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.partly_known import HOLE
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchSource
from cfnlint_asg.model.machine.disks import ROOT_NAMES, mapping_of
from cfnlint_asg.model.machine.image import Image, Purpose, public_image
from cfnlint_asg.model.machine.instance_types import described_type
from cfnlint_asg.model.machine.launches import OneLaunch, launches_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.launch._shared import EC2_GUIDE, Reader, is_up_to_deployer

_MIB_PER_GIB = 1024


@rule(
    "E9938",
    source=EC2_GUIDE + "hibernating-prerequisites.html",
    evidence=Evidence.REPORTED,
    graded=True,
    milder_evidence=Evidence.DOCUMENTED,
    needs="PoolState|HibernationOptions",
)
def hibernation_prerequisite_missing(group: Group) -> Findings:
    for launch in launches_of(group):
        yield from _judge(group, launch)


def _hibernated_pool(group: Group) -> Value | None:
    states = (pool.properties["PoolState"] for pool in group.warm_pools)
    return next((state for state in states if (state.text or "").lower() == "hibernated"), None)


def _judge(group: Group, launch: OneLaunch) -> Findings:
    def request() -> Value | None:
        option = launch.setting("HibernationOptions")["Configured"]
        return _hibernated_pool(group) or (option if option.is_known(True) else None)

    def is_fault(other: Reader) -> bool:
        return not is_up_to_deployer(group, request, other)

    asked = request()
    if asked is None:
        return
    option = launch.setting("HibernationOptions")["Configured"].or_default(False)
    described = described_type(launch.instance_type.text)
    if described and "hibernate" not in described.features and is_fault(lambda: launch.instance_type):
        problem = f"hibernates instances, which {launch.instance_type} does not support"
        yield Finding(
            launch.instance_type, problem, "Use a type that does, or do not hibernate", is_milder=True
        )
    enclaves = launch.setting("EnclaveOptions")["Enabled"]
    if enclaves.is_known(True) and is_fault(lambda: launch.setting("EnclaveOptions")["Enabled"]):
        problem = "enables both Nitro Enclaves and hibernation, which no instance can have together"
        yield Finding(enclaves, problem, "Turn one of them off", is_milder=not option.is_known(True))
    if launch.source is None:
        return
    if (
        group.launch.is_mixed
        and option.is_known(False)
        and is_fault(lambda: launch.setting("HibernationOptions"))
    ):
        problem = (
            f"is a mixed group with a hibernated pool, which needs HibernationOptions in {launch.source.name}"
        )
        yield Finding(
            launch.source.data.key, problem, "Add HibernationOptions: {Configured: true}", is_milder=True
        )
    for finding, read in _root_faults(launch, launch.source, asked):
        if is_fault(read):
            yield finding


def _root_faults(launch: OneLaunch, source: LaunchSource, asked: Value) -> Iterator[tuple[Finding, Reader]]:
    image = public_image(launch.image)
    root = _root_mapping(source, image)
    if root is None or not (root.absent or root["Ebs"].is_map):
        return
    ebs = root["Ebs"]
    # Any other image may be encrypted itself.
    is_plain = image is not None and ebs["SnapshotId"].absent and ebs["KmsKeyId"].absent
    if (ebs["Encrypted"].or_default(False) if is_plain else ebs["Encrypted"]).is_known(False):
        where = image.root_device if image else root["DeviceName"]
        finding = Finding(
            at=asked if root.absent else ebs.key,
            problem="hibernates instances whose root volume is not encrypted, which AWS refuses unless the "
            "account encrypts by default",
            fix=f"Map {where} with Encrypted: true",
            is_milder=True,
        )
        yield finding, lambda: ebs["Encrypted"]
    if ebs["VolumeType"].is_known("standard"):
        problem = "hibernates instances whose root volume is of type standard, which AWS does not support"
        yield Finding(ebs["VolumeType"], problem, "Use gp3", is_milder=True), lambda: ebs["VolumeType"]
    size, described = ebs["VolumeSize"], described_type(launch.instance_type.text)
    if image and image.purpose is Purpose.PLAIN and image.root_gib and HOLE not in image.path:
        size = size.or_default(image.root_gib)  # other images launch larger than their snapshots
    if described and "hibernate" in described.features and size <= described.memory_mib // _MIB_PER_GIB:
        finding = Finding(
            at=size if size.is_written else launch.instance_type,
            problem=f"hibernates {launch.instance_type}, whose {described.memory_mib / _MIB_PER_GIB:g} GiB "
            f"of memory do not fit beside the system on a root volume of {size} GiB",
            fix="Give the root volume room for both",
            is_milder=True,
        )
        yield finding, lambda: (launch.instance_type, ebs["VolumeSize"])


def _root_mapping(source: LaunchSource, image: Image | None) -> Value | None:
    """For an unknown image, the one mapping that has a root's name."""
    if image:
        return mapping_of(source, image.root_device) if image.root_device else None
    mapped = [mapping for name in ROOT_NAMES if not (mapping := mapping_of(source, name)).absent]
    return mapped[0] if len(mapped) == 1 else None
