"""Builds a template with one group and its launch template, for the tests of the launch rules."""

from tests.support.templates import group_template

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
PRIVATE_AMI = "ami-0123456789abcdef0"
NO_VALUE = "!Ref AWS::NoValue"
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


def launching(
    data="",
    image=X86,
    kind="m6i.large",
    *,
    overrides=None,
    distribution=None,
    as_configuration=False,
    beside="",
    head=HEAD,
    resources="",
    **group,
):
    """Return YAML in which the group `Web` launches from `Launch`. The arguments are one-line YAML.

    `data` is added to `LaunchTemplateData`, and `beside` to the launch template's own properties. With
    `overrides` or `distribution`, the group has a mixed instances policy.
    """
    data = f"{{ImageId: {image} , InstanceType: {kind} , {data} }}"
    launch = (
        f"Launch: {{Type: 'AWS::EC2::LaunchTemplate', Properties: {{LaunchTemplateData: {data}, {beside}}}}}"
    )
    group = {"LaunchTemplate": REFERENCE, **group}
    if as_configuration:
        launch = f"Launch: {{Type: 'AWS::AutoScaling::LaunchConfiguration', Properties: {data}}}"
        group |= {"LaunchTemplate": None, "LaunchConfigurationName": "!Ref Launch"}
    if overrides or distribution:
        inner = f"LaunchTemplateSpecification: {group['LaunchTemplate']}, Overrides: {overrides or NO_VALUE}"
        more = f"InstancesDistribution: {{{distribution} }}" if distribution else ""
        group |= {"LaunchTemplate": None, "MixedInstancesPolicy": f"{{LaunchTemplate: {{{inner} }}, {more}}}"}
    return group_template(head, resources=f"{launch}\n{resources}", **group)


def disks(*mappings):
    return f"BlockDeviceMappings: [{', '.join(mappings)}]"


def disk(device, ebs):
    return f"{{DeviceName: {device} , Ebs: {{{ebs} }}}}"
