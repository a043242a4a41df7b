"""The rules on images, instance types and disks, at their boundaries."""

import re

import pytest

from cfnlint_asg.check.catalogue import rule_index
from cfnlint_asg.model.machine.instance_types import architecture_of, describe_instance_type, listed_types
from tests.support.templates import group_template, parse, runner_of

PUBLIC = "/aws/service/"
AMAZON = PUBLIC + "ami-amazon-linux-latest/al2023-ami-kernel-default-"
X86, ARM, ECS, EKS, UBUNTU, BOTTLEROCKET = (
    f"'{{{{resolve:ssm:{path}}}}}'"
    for path in (
        AMAZON + "x86_64",
        AMAZON + "arm64",
        PUBLIC + "ecs/optimized-ami/amazon-linux-2/recommended/image_id",
        PUBLIC + "eks/optimized-ami/1.31/amazon-linux-2/recommended/image_id",
        PUBLIC + "canonical/ubuntu/server/24.04/stable/current/amd64/hvm/ebs-gp3/ami-id",
        PUBLIC + "bottlerocket/aws-ecs-2/x86_64/latest/image_id",
    )
)
OWN = "ami-0123456789abcdef0"
NO = "!Ref AWS::NoValue"
HEAD = f"""
    Parameters:
      Open: {{Type: String}}
      Type: {{Type: String, Default: t3.large}}
      Offered: {{Type: String, Default: t3.large, AllowedValues: [t3.large, t2.large, t4g.large]}}
      Deciding: {{Type: String, Default: t3.large, AllowedValues: [t3.large, t4g.large, m7g.large]}}
      Image: {{Type: 'AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>', Default: {AMAZON}x86_64}}
      Arch: {{Type: String, Default: x86_64, AllowedValues: [x86_64, arm64]}}
      Kind: {{Type: String, Default: gp2, AllowedValues: [gp2, gp3]}}
      Optional: {{Type: String, Default: ''}}
      Encrypt: {{Type: String, Default: 'false'}}
    Conditions:
      IsArm: !Equals [!Ref Arch, arm64]
      IsT4g: !Equals [!Ref Deciding, t4g.large]
      IsGraviton: !Or [!Condition IsT4g, !Equals [!Ref Deciding, m7g.large]]
      IsGp3: !Equals [!Ref Kind, gp3]
      IsGiven: !Not [!Equals [!Ref Optional, '']]
    Mappings:
      Types: {{x86_64: {{Good: m6i.large, Bad: m6i.large}}, arm64: {{Good: m6g.large, Bad: m6a.large}}}}
"""
REFERENCE = "{LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}"
CLUSTER = "Close: {Type: 'AWS::EC2::PlacementGroup', Properties: {Strategy: cluster}}"
POOL = (
    "Pool: {Type: 'AWS::AutoScaling::WarmPool', Properties: {AutoScalingGroupName: !Ref Web, PoolState: %s}}"
)


def found(image=X86, kind="m6i.large", data="", *, overrides=None, legacy=False, resources="", **group):
    """The ids that this family reports, in order."""
    data = f"{{ImageId: {image} , InstanceType: {kind} , {data} }}"
    launch = f"Launch: {{Type: 'AWS::EC2::LaunchTemplate', Properties: {{LaunchTemplateData: {data}}}}}"
    group = {"LaunchTemplate": REFERENCE, **group}
    if legacy:
        launch = f"Launch: {{Type: 'AWS::AutoScaling::LaunchConfiguration', Properties: {data}}}"
        group |= {"LaunchTemplate": None, "LaunchConfigurationName": "!Ref Launch"}
    if overrides:
        inner = f"LaunchTemplateSpecification: {group['LaunchTemplate']}, Overrides: {overrides}"
        group |= {"LaunchTemplate": None, "MixedInstancesPolicy": f"{{LaunchTemplate: {{{inner} }}}}"}
    runner = runner_of(parse(group_template(HEAD, resources=f"{launch}\n{resources}", **group)))
    ids = (entry.id for entry in rule_index().values() if entry.id[1:4] == "993" or entry.id == "W9990")
    return " ".join(one.id for rule_id in ids for one in runner.lint_if_concerned(rule_id))


def disks(*mappings):
    return f"BlockDeviceMappings: [{', '.join(mappings)}]"


def disk(device, ebs):
    return f"{{DeviceName: {device} , Ebs: {{{ebs} }}}}"


def test_the_table_agrees_with_the_naming_rule():
    for name in listed_types():
        if (match := re.fullmatch(r"[a-z]+[0-9]+([a-z]*)\..+", name)) and not name.startswith(("mac", "a1")):
            assert architecture_of(name) == ("arm64" if match[1].startswith("g") else "x86_64"), name


@pytest.mark.parametrize(
    "name", [None, "", "name", "m6i", "m6i.", "a1.large", "m6i.large\n", "m6i.large\tx86_64"]
)
def test_only_a_whole_current_name_is_described(name):
    assert describe_instance_type(name) is None


@pytest.mark.parametrize(
    ("image", "kind", "ids"),
    [
        (X86, "m6g.large", "E9930"),
        (X86, "a1.large", "E9930"),
        (ARM, "g5.xlarge", "E9930"),
        (ARM, "g5g.xlarge", ""),
        (ECS, "!Sub 't4g.${Open}'", "E9930"),
        (ECS, "!Sub 't4${Open}.large'", ""),
        (X86, "m99g.large", ""),
        (OWN, "m6g.large", ""),
        ("!Ref Image", "m6g.large", "W9930"),
        (ARM, "!Ref Type", "W9930"),
        (X86, "!Ref Offered", "W9930"),
        ("!Ref Image", "!Ref Offered", ""),
        (f"!If [IsArm, {ARM}, {X86}]", "!Ref Offered", ""),
        (f"!If [IsArm, {ARM}, {X86}]", "!Ref Type", ""),
        (f"!If [IsArm, {ARM}, {X86}]", "m6i.large", "E9930"),
        (f"!If [IsArm, {ARM}, {X86}]", "!FindInMap [Types, !Ref Arch, Good]", ""),
        (f"!If [IsArm, {ARM}, {X86}]", "!FindInMap [Types, !Ref Arch, Bad]", "E9930"),
        (f"!If [IsGraviton, {ARM}, {X86}]", "!Ref Deciding", ""),
        (f"!If [IsT4g, {ARM}, {X86}]", "!Ref Deciding", "E9930"),
        (f"!If [IsArm, {ARM}, {X86}]", "!If [IsGiven, m6g.large, m6i.large]", ""),
        ("!Ref Image", "!If [IsGiven, m6g.large, m6i.large]", "W9930"),
    ],
)
@pytest.mark.parametrize("legacy", [False, True])
def test_architecture(image, kind, ids, legacy):
    assert found(image, kind, legacy=legacy) == ids


NEEDS = "InstanceRequirements: {VCpuCount: {Min: 2}, MemoryMiB: {Min: 4096}, %s}"
ELSEWHERE = "LaunchTemplateSpecification: {LaunchTemplateId: lt-1, Version: '1'}"


@pytest.mark.parametrize(
    ("image", "overrides", "ids"),
    [
        (X86, "[{InstanceType: m6i.large}, {InstanceType: m6g.large}]", "E9930"),
        (OWN, "[{InstanceType: m6i.large}, {InstanceType: m6g.large}]", "E9930"),
        ("!Ref Open", "[{InstanceType: m6g.large}, {InstanceType: m6a.large}]", "E9930"),
        (OWN, "[{InstanceType: m6g.large}, {InstanceType: m7g.large}]", ""),
        (ARM, "[{InstanceType: m6g.large}]", ""),
        (X86, "[{InstanceType: m6i.large}, {InstanceType: m6g.large, ImageId: ami-1}]", ""),
        (OWN, f"[{{InstanceType: m6i.large}}, {{InstanceType: m6g.large, {ELSEWHERE}}}]", ""),
        (OWN, f"[{{InstanceType: t3.nano, {ELSEWHERE}}}, {{InstanceType: t4g.nano, {ELSEWHERE}}}]", "E9930"),
        (
            OWN,
            f"[!If [IsArm, {{InstanceType: t4g.nano}}, {NO} ], !If [IsArm, {NO} , {{InstanceType: t3.nano}}]]",
            "",
        ),
        (X86, f"[{{{NEEDS % 'CpuManufacturers: [amazon-web-services]'}}}]", "W9930"),
        (X86, f"[{{{NEEDS % 'CpuManufacturers: [amazon-web-services, amd]'}}}]", ""),
        (ARM, f"[{{{NEEDS % 'AllowedInstanceTypes: [m5*, c6i.*]'}}}]", "W9930"),
        (ARM, f"[{{{NEEDS % 'AllowedInstanceTypes: [m5*, c6*]'}}}]", ""),
        (ARM, f"[{{{NEEDS % 'AllowedInstanceTypes: [m99*]'}}}]", ""),
        (X86, "[{InstanceType: m6i.medium}]", "W9990"),
    ],
)
def test_overrides(image, overrides, ids):
    assert found(image, overrides=overrides) == ids


@pytest.mark.parametrize(
    ("kind", "data", "ids"),
    [
        ("t2.large", "EbsOptimized: 'true'", "E9931"),
        ("t2.large", "EbsOptimized: false", ""),
        ("m3.large", "EbsOptimized: true", "E9931"),
        ("m3.xlarge", "EbsOptimized: true", ""),
        ("!Ref Offered", "EbsOptimized: true", "W9931"),
        ("!Ref Offered", "EbsOptimized: !Ref Open", ""),
        ("!Ref Offered", "EbsOptimized: !If [IsGiven, false, true]", ""),
        ("m6i.large", "CreditSpecification: {CpuCredits: unlimited}", "W9931"),
        ("m6i.large", "CreditSpecification: {CpuCredits: standard}", "W9931"),
        ("t3.large", "CreditSpecification: {CpuCredits: unlimited}", ""),
        ("m6i.large", "EnclaveOptions: {Enabled: true}", "W9931"),
        ("m6i.xlarge", "EnclaveOptions: {Enabled: true}", ""),
        ("m6i.large", "CpuOptions: {AmdSevSnp: enabled}", "W9931"),
        ("m6a.large", "CpuOptions: {AmdSevSnp: enabled}", ""),
        ("t3.large", "Placement: {GroupName: !Ref Close}", "E9931"),
        ("m7i-flex.large", "Placement: {GroupName: !Ref Close}", "W9931"),
        ("m7i.large", "Placement: {GroupName: !Ref Close}", ""),
        ("m5.xlarge", "CpuOptions: {CoreCount: 2, ThreadsPerCore: 1}", ""),
        ("m5.xlarge", "CpuOptions: {CoreCount: 4, ThreadsPerCore: 1}", "E9932"),
        ("m5.xlarge", "CpuOptions: {CoreCount: 1, ThreadsPerCore: 2}", "W9932"),
        ("m6g.xlarge", "CpuOptions: {CoreCount: 2, ThreadsPerCore: 2}", "E9932"),
        ("!Ref Open", "CpuOptions: {CoreCount: 2, ThreadsPerCore: 3}", "E9932"),
        ("!Ref Open", "CpuOptions: {CoreCount: 200, ThreadsPerCore: 2}", ""),
        ("m5.xlarge", "CpuOptions: {ThreadsPerCore: 1}", "W9932"),
    ],
)
def test_features(kind, data, ids):
    assert found(OWN, kind, data, resources=CLUSTER) == ids


def test_the_groups_placement_wins():
    data = "Placement: {GroupName: !Ref Close}"
    assert found(OWN, "t3.large", data, resources=CLUSTER, PlacementGroup="other") == ""
    assert found(OWN, "t3.large", resources=CLUSTER, PlacementGroup="!Ref Close", legacy=True) == "E9931"


def test_an_override_is_a_warning_and_has_no_credits_judged():
    overrides = "[{InstanceType: t2.large}, {InstanceType: m6i.large}]"
    assert found(OWN, NO, "EbsOptimized: true", overrides=overrides) == "W9931"
    assert found(OWN, NO, "CreditSpecification: {CpuCredits: unlimited}", overrides=overrides) == ""


@pytest.mark.parametrize(
    ("image", "mappings", "ids"),
    [
        (ECS, [disk("/dev/xvda", "VolumeSize: 29")], "E9933"),
        (ECS, [disk("/dev/xvda", "VolumeSize: 29, SnapshotId: snap-1")], ""),
        (ECS, [disk("/dev/xvdb", "VolumeSize: 29")], ""),
        (EKS, [disk("/dev/xvda", "VolumeSize: 4")], ""),
        (UBUNTU, [disk("/dev/sda1", "VolumeSize: 7")], "W9933"),
        (X86, [disk("/dev/xvda", "VolumeSize: 2, VolumeType: io1, Iops: 100")], "E9933"),
        (UBUNTU, [disk("/dev/xvda", "VolumeSize: 50")], "W9934"),
        (UBUNTU, [disk("/dev/xvda", "VolumeSize: 50"), disk("/dev/sda1", "VolumeSize: 50")], ""),
        (UBUNTU, [disk("/dev/xvda", "VolumeSize: 50"), disk("!Ref Open", "VolumeSize: 50")], ""),
        (f"!If [IsArm, {UBUNTU}, {X86}]", [disk("!If [IsArm, /dev/sda1, /dev/xvda]", "VolumeSize: 9")], ""),
        (OWN, [disk("/dev/sda1", "VolumeSize: 50")], ""),
        (X86, [disk("/dev/sda1", "Encrypted: true")], "E9936"),
        (X86, [disk("/dev/sdf", "VolumeType: gp3")], "E9936"),
        (OWN, [disk("/dev/sdf", "VolumeType: gp3")], ""),
        (BOTTLEROCKET, [disk("/dev/xvdb", "VolumeType: gp3")], ""),
        (X86, [disk("/dev/sdf1", "VolumeSize: 9")], "E9936"),
        (OWN, [disk("/dev/sdf1", "VolumeSize: 9")], "W9936"),
        (X86, [disk("/dev/sda", "VolumeSize: 9")], "E9936"),
        (OWN, [disk("/dev/sda", "VolumeSize: 9")], ""),
        (X86, [disk("xvda", "VolumeSize: 9")], "W9936"),
        (X86, [disk("xvdf", "VolumeSize: 9"), disk("/dev/xvdcz", "VolumeSize: 9")], ""),
        (OWN, [disk("/dev/nvme1n1", "VolumeSize: 9")], "W9936"),
        (OWN, [disk("xvdf", "VolumeSize: 9"), disk("/dev/xvdf", "VolumeSize: 9")], "E9936"),
        (OWN, [disk("!Ref Open", "VolumeSize: 9"), disk("!Ref Open", "VolumeSize: 9")], "E9936"),
        (OWN, [f"!If [IsArm, {disk('sdf', '')}, {NO} ]", f"!If [IsArm, {NO} , {disk('sdf', '')}]"], ""),
        (OWN, ["{Ebs: {VolumeSize: 9}}"], "E9936"),
        (X86, ["{DeviceName: /dev/xvda, NoDevice: ''}"], "W9936"),
        (X86, ["{DeviceName: /dev/sdb, NoDevice: ''}"], ""),
        (X86, [disk("/dev/xvda", "VolumeType: st1, VolumeSize: 50")], "E9935"),
        (OWN, [disk("/dev/xvda", "VolumeType: sc1, VolumeSize: 500")], "W9935"),
        (X86, [disk("/dev/xvda", "VolumeType: io1")], "W9935"),
        (OWN, [disk("/dev/xvda", "VolumeType: gp3, Throughput: 751")], "W9935"),
        (X86, [disk("/dev/xvda", "Throughput: 200")], ""),
    ],
)
def test_mappings(image, mappings, ids):
    assert found(image, "!Ref Open", disks(*mappings)) == ids


def test_a_volume_that_the_script_formats_is_no_mistaken_root():
    script = ", UserData: {'Fn::Base64': \"#!/bin/bash\\nmkfs.xfs /dev/nvme1n1\\n\"}"
    second = disk("/dev/xvda", "VolumeSize: 50")
    assert found(UBUNTU, data=disks(second) + script) == ""
    assert found(UBUNTU, data=disks(second, disk("/dev/sdf", "VolumeSize: 50")) + script) == "W9934"


@pytest.mark.parametrize(
    ("kind", "size", "more", "ids"),
    [
        ("gp3", 1, "Iops: 3000, Throughput: 750", ""),
        ("gp3", 8, "Iops: 4000", ""),
        ("gp3", 8, "Iops: 4001", "E9935"),
        ("gp3", 8, "Iops: 100, Throughput: 750", ""),
        ("gp3", 8, "Iops: 99", "E9935"),
        ("gp3", 8, "Throughput: 751", "E9935"),
        ("gp3", 8, "Iops: !Ref Open , Throughput: 2000", ""),
        ("gp3", 65536, "Iops: 80000, Throughput: 2000", ""),
        ("gp3", 65536, "Iops: 80001", "W9935"),
        ("gp3", 65537, "", "W9935"),
        ("gp3", 99, "Iops: 9000, Throughput: 2001", "W9935"),
        ("gp2", 8, "Throughput: 125", "E9935"),
        ("gp2", 8, "Iops: 100", "W9935"),
        (NO, 8, "Throughput: 125", "W9935"),
        ("io1", 8, "", "E9935"),
        ("io1", 8, "Iops: 400", ""),
        ("io1", 8, "Iops: 401", "W9935"),
        ("io2", 3, "Iops: 100", "E9935"),
        ("st1", 124, "", "E9935"),
        ("st1", 125, "", ""),
        ("gp9", 1, "Iops: 1, Throughput: 1", ""),
        ("!Ref Kind", 8, "Throughput: 125", "W9935"),
        ("!Ref Kind", 8, f"Throughput: !If [IsGp3, 125, {NO} ]", ""),
        ("!Ref Kind", 8, f"Throughput: !If [IsGiven, !Ref Optional , {NO} ]", ""),
        ("gp3", 8, "KmsKeyId: alias/disks", "E9935"),
        ("gp3", 8, "KmsKeyId: alias/disks, Encrypted: true", ""),
        ("gp3", 8, "KmsKeyId: !Ref Optional", ""),
        ("gp3", 8, f"KmsKeyId: !If [IsGiven, !Ref Optional , {NO} ]", "E9935"),
        ("gp3", 8, f"KmsKeyId: !If [IsGiven, !Ref Optional , {NO} ], Encrypted: !Ref Encrypt", ""),
    ],
)
def test_volumes(kind, size, more, ids):
    assert found(data=disks(disk("/dev/sdf", f"VolumeType: {kind} , VolumeSize: {size}, {more}"))) == ids


LINKED = "arn:aws:iam::${AWS::AccountId}:role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling"


def key_with(principal, action="'kms:*'", effect="Allow"):
    statement = f"{{Effect: {effect}, Principal: {principal} , Action: {action} , Resource: '*'}}"
    return f"Key: {{Type: 'AWS::KMS::Key', Properties: {{KeyPolicy: {{Statement: [{statement}]}}}}}}"


def found_with_key(resources, key="!Ref Key", **group):
    return found(
        data=disks(disk("/dev/xvda", f"Encrypted: true, KmsKeyId: {key}")), resources=resources, **group
    )


@pytest.mark.parametrize(
    ("resources", "ids"),
    [
        ("Key: {Type: 'AWS::KMS::Key', Properties: {EnableKeyRotation: true}}", "W9937"),
        ("Key: {Type: 'AWS::KMS::Key'}", "W9937"),
        (key_with("{AWS: !Sub 'arn:${AWS::Partition}:iam::${AWS::AccountId}:root'}"), "W9937"),
        (key_with("{Service: autoscaling.amazonaws.com}"), "W9937"),
        (key_with("{AWS: [!GetAtt Role.Arn]}") + "\nRole: {Type: 'AWS::IAM::Role'}", "W9937"),
        (key_with(f"{{AWS: !Sub '{LINKED}'}}", "['kms:Decrypt', 'kms:GenerateDataKey*']"), "W9937"),
        (key_with(f"{{AWS: !Sub '{LINKED}'}}", effect="Deny"), "W9937"),
        (key_with(f"{{AWS: !Sub '{LINKED}'}}", "['kms:creategrant', 'kms:GenerateDataKey*']"), ""),
        (key_with("'*'"), ""),
        (key_with("{AWS: '*'}"), ""),
        (key_with("{AWS: !Ref Open }"), ""),
        (key_with("{AWS: !Sub 'arn:aws:iam::1:role/${Open}'}"), ""),
        (key_with("{AWS: '1'}") + "\nGrant: {Type: 'Custom::Grant', Properties: {Id: !Ref Key}}", ""),
        ("Key: {Type: 'AWS::KMS::Key', Properties: {KeyPolicy: !Ref Open }}", ""),
    ],
)
def test_key_policies(resources, ids):
    assert found_with_key(resources) == ids


@pytest.mark.parametrize("key", ["!Ref Name", "alias/disks", "!Sub 'arn:aws:kms:r:1:key/${Key}'"])
def test_ways_to_name_a_key(key):
    alias = "Name: {Type: 'AWS::KMS::Alias', Properties: {AliasName: alias/disks, TargetKeyId: !Ref Key}}"
    assert found_with_key(key_with("{AWS: '1'}") + "\n" + alias, key) == "W9937"


def test_a_role_with_a_suffix_is_another_role():
    key, suffixed = key_with(f"{{AWS: !Sub '{LINKED}'}}"), f"!Sub '{LINKED}_web'"
    assert found_with_key(key, ServiceLinkedRoleARN=suffixed) == "W9937"
    assert found_with_key(key, ServiceLinkedRoleARN="!Ref Open") == ""


ENCRYPTED = disks(disk("/dev/xvda", "VolumeSize: 9, Encrypted: true"))
OPTION = "HibernationOptions: {Configured: true}, "


@pytest.mark.parametrize(
    ("image", "kind", "data", "state", "ids"),
    [
        (X86, "t3.micro", "", "Hibernated", "W9938"),
        (X86, "t3.micro", "", "Stopped", ""),
        (OWN, "t3.micro", "", "Hibernated", ""),
        (OWN, "t3.micro", disks(disk("/dev/xvda", "Encrypted: false")), "Hibernated", "W9938"),
        (X86, "t3.micro", OPTION, "Stopped", "W9938"),
        (X86, "m6i.large", ENCRYPTED, "Hibernated", ""),
        (X86, "m6i.xlarge", ENCRYPTED, "Hibernated", "W9938"),
        (X86, "m6i.large", disks(disk("/dev/xvda", "Encrypted: true")), "Hibernated", "W9938"),
        (EKS, "m6i.large", disks(disk("/dev/xvda", "Encrypted: true")), "Hibernated", ""),
        (X86, "m6i.metal", ENCRYPTED, "Hibernated", "W9938"),
        (OWN, "m6i.xlarge", OPTION + "EnclaveOptions: {Enabled: true}", "Stopped", "E9938"),
        (X86, "t3.micro", disks(disk("!Ref Open", "VolumeSize: 9")), "Hibernated", ""),
    ],
)
def test_hibernation(image, kind, data, state, ids):
    assert found(image, kind, data, resources=POOL % state) == ids


def test_a_mixed_group_must_enable_hibernation():
    settings = {"overrides": "[{InstanceType: m6i.large}]", "resources": POOL % "Hibernated"}
    assert found(data=ENCRYPTED, **settings) == "W9938"
    assert found(data=OPTION + ENCRYPTED, **settings) == ""


def test_incomplete_launch_templates():
    assert found(NO) == "E9939"
    assert found(NO, data="ImageID: ami-1") == ""
    assert found(NO, overrides="[{InstanceType: m6i.large, ImageId: ami-1}]") == ""
    assert found(NO, LaunchTemplate="{LaunchTemplateId: !Ref Launch, Version: '2'}") == ""
    assert found(kind=NO) == "W9939"
    assert found(kind=NO, overrides="[{InstanceType: m6i.large}]") == ""
    assert found(kind=NO, overrides=f"[{{{NEEDS % ''}}}]") == ""


@pytest.mark.parametrize(
    ("kind", "is_reported"),
    [
        *((kind, True) for kind in ("m5.medium", "m5.lage", "t3micro", "t3-micro", "db.t3.micro")),
        *(
            (kind, False)
            for kind in ("M5.Large", "m5.999xlarge", "m99.nano", "m1.small", "''", "TYPE", "m5.@SIZE@")
        ),
    ],
)
def test_types_that_do_not_exist(kind, is_reported):
    assert found(OWN, kind, legacy=True) == ("W9990" if is_reported else "")


@pytest.mark.parametrize(
    "junk", ["[]", "{}", "1", "[[1]]", "[{Ebs: 1, DeviceName: []}]", "!Ref Open", "null"]
)
def test_malformed_settings_crash_nothing(junk):
    keys = "BlockDeviceMappings CpuOptions Placement HibernationOptions EnclaveOptions InstanceRequirements"
    resources = f"{CLUSTER}\n{POOL % 'Hibernated'}"
    found(junk, junk, "".join(f"{key}: {junk} , " for key in keys.split()), resources=resources)
    found(
        overrides=junk, data=disks(disk("/dev/xvda", f"VolumeType: {junk} , Iops: {junk} , Throughput: 200"))
    )
    found_with_key(key_with(junk, junk))
