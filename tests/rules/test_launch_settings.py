"""Tests launch settings with all rules: exact size limits, secrets, and one finding for each mistake."""

import base64
import json

import pytest

from tests.support.checking import check, found_ids, shown
from tests.support.selected_rules import assert_reports
from tests.support.templates import group_template

REFERENCE = "{LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}"
AMAZON = "'{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}'"
SCRIPT = "#!/bin/bash\nsystemctl start web\n"
EXISTING = "NetworkInterfaces: [{DeviceIndex: 0, NetworkInterfaceId: eni-0123456789abcdef0}]"
IN_METADATA = "MetadataOptions: {InstanceMetadataTags: enabled}"
IN_VPC = "Access: {Type: 'AWS::EC2::SecurityGroup', Properties: {GroupDescription: web, VpcId: vpc-0123abcd}}"


def launching(data, head="", *, image="ami-0123456789abcdef0", beside="", resources="", **group):
    properties = f"{{{beside} LaunchTemplateData: {{ImageId: {image}, InstanceType: m6i.large, {data} }}}}"
    launch = f"Launch: {{Type: 'AWS::EC2::LaunchTemplate', Properties: {properties}}}\n{resources}"
    return group_template(head, resources=launch, **{"LaunchTemplate": REFERENCE, **group})


def script_of(size):
    return f"{SCRIPT}#".ljust(size, "x")


SPELLINGS = {
    "function": lambda text: f"{{Fn::Base64: {json.dumps(text)}}}",
    "joined": lambda text: f'{{Fn::Base64: {{Fn::Join: ["\\n", {json.dumps(text.split(chr(10)))}]}}}}',
    "with an unknown part": lambda text: (
        f"{{Fn::Base64: {{Fn::Sub: {json.dumps(text + '${AWS::StackName}')}}}}}"
    ),
    "encoded": lambda text: base64.b64encode(text.encode()).decode(),
    "encoded in lines": lambda text: json.dumps(base64.encodebytes(text.encode()).decode()),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize(("size", "expected"), [(16_384, []), (16_385, ["E9941"])])
def test_user_data_is_measured_to_the_byte(spelling, size, expected):
    assert found_ids(launching(f"UserData: {SPELLINGS[spelling](script_of(size))}")) == expected


@pytest.mark.parametrize(("size", "expected"), [(12_288, []), (12_289, ["E9941"])])
def test_base64_part_of_user_data_counts_with_its_encoded_size(size, expected):
    part = f"{{Fn::Base64: {'x' * size}}}"
    assert found_ids(launching(f"UserData: {{Fn::Base64: {{Fn::Join: ['', [{part}]]}}}}")) == expected


def test_sizes_of_mutually_exclusive_branches_are_not_added():
    half = "x" * 9000
    head = "Parameters: {Env: {Type: String}}\nConditions: {IsProd: !Equals [!Ref Env, prod]}"
    parts = f"[{json.dumps(SCRIPT)}, !If [IsProd, {half}, ''], !If [IsProd, '', {half}]]"
    assert found_ids(launching(f"UserData: {{Fn::Base64: !Join ['', {parts}]}}", head)) == []


@pytest.mark.parametrize(
    "text", ["${USER_DATA}", "<%= user_data %>", "@USER_DATA@", "USER_DATA", "{{ data }}"]
)
def test_a_placeholder_is_not_a_script(text):
    assert found_ids(launching(f"UserData: '{text}'")) == []


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        (launching(f"UserData: {json.dumps(script_of(30_000))}", image=AMAZON), "E9940"),
        (
            launching(
                f"UserData: !Base64 {json.dumps(SCRIPT)} , MetadataOptions: {{HttpEndpoint: disabled}}"
            ),
            "W9957",
        ),
        (launching("SecurityGroups: [web], NetworkInterfaces: [{DeviceIndex: 0}]"), "E9565"),
        (launching("SecurityGroupIds: [web], NetworkInterfaces: [{DeviceIndex: 0}]"), "E9565"),
        (launching("SecurityGroups: [!Ref Access , !Ref Access ]", resources=IN_VPC), "E9946"),
        (launching(EXISTING), "E9994"),
        (
            launching(
                "NetworkInterfaces: [{SubnetId: subnet-0123abcd, DeviceIndex: 0}]", VPCZoneIdentifier=None
            ),
            "E9566",
        ),
        (
            launching(
                "InstanceMarketOptions: {MarketType: spot, SpotOptions: {SpotInstanceType: persistent}}",
                LaunchTemplate=None,
                MixedInstancesPolicy=f"{{LaunchTemplate: {{LaunchTemplateSpecification: {REFERENCE}}}}}",
            ),
            "E9563",
        ),
        (launching("InstanceRequirements: {VCpuCount: {Min: 4, Max: 2}}"), "E9948"),
    ],
    ids=lambda value: value if len(value) == 5 else "",
)
def test_one_cause_gives_one_finding(template, cause):
    assert found_ids(template) == [cause]


PARAMETERS = """
    Parameters:
      Stored: {Type: 'AWS::SSM::Parameter::Value<String>', Default: web team}
      StoredList: {Type: 'AWS::SSM::Parameter::Value<List<String>>', Default: groups}
      Given: {Type: String, Default: none}
      Optional: {Type: CommaDelimitedList, Default: ''}
    Conditions:
      IsGiven: !Not [!Equals [!Ref Given, none]]
"""


@pytest.mark.parametrize(
    "data",
    [
        "IamInstanceProfile: {Arn: !Ref Stored }, UserData: !Ref Stored",
        "IamInstanceProfile: {Arn: !If [IsGiven, !Ref Given , !GetAtt Profile.Arn ]}",
        "IamInstanceProfile: {Name: !Select [1, !Split ['/', !GetAtt Profile.Arn ]]}",
        "IamInstanceProfile: {Name: !Select [1, !Split ['/', 'arn:aws:iam::1:instance-profile/web']]}",
        "IamInstanceProfile: {Arn: !Join ['', ['arn:', !Ref 'AWS::Partition', ':iam::1:instance-profile/a']]}",
        "IamInstanceProfile: {Arn: !Sub '${Profile.Arn}'}",
        "IamInstanceProfile: {Arn: !GetAtt Iam.Outputs.Role }",
        "SecurityGroupIds: !Ref StoredList , SecurityGroups: !Ref Optional",
        "NetworkInterfaces: [{DeviceIndex: 0, Groups: !Ref Optional }]",
        "NetworkInterfaces: [{DeviceIndex: 0, Groups: [!If [IsGiven, !Ref Given , !Ref 'AWS::NoValue' ]]}]",
        "NetworkInterfaces: [{DeviceIndex: 0, NetworkInterfaceId: '', PrivateIpAddress: ''}]",
        "NetworkInterfaces: [{Fn::Transform: {Name: 'AWS::Include'}}]",
        "Placement: {HostId: '', GroupName: '', Tenancy: default}",
        "UserData: !If [IsGiven, !Ref Given , !Ref 'AWS::NoValue' ]",
        "UserData: !Select [0, [!Base64 '#!/bin/bash', !Base64 '#cloud-config']]",
        "UserData: !Join ['', [!Base64 '#!/bin/bash']]",
        "UserData: {Fn::Base64: !Ref Given }",
    ],
)
def test_value_given_through_a_function_is_not_reported(data):
    resources = (
        "Profile: {Type: 'AWS::IAM::InstanceProfile', Properties: {Roles: [web]}}\n"
        "Iam: {Type: 'AWS::CloudFormation::Stack', Properties: {TemplateURL: 'https://example.com/iam.yaml'}}"
    )
    assert [one for one in found_ids(launching(data, PARAMETERS, resources=resources)) if "994" in one] == []


def test_a_launch_template_that_overrides_share_is_reported_once():
    overrides = ", ".join(
        f"{{InstanceType: {kind}, LaunchTemplateSpecification: {REFERENCE}}}"
        for kind in ("m6i.large", "m5.large")
    )
    policy = f"{{LaunchTemplate: {{LaunchTemplateSpecification: {REFERENCE}, Overrides: [{overrides}]}}}}"
    template = launching("IamInstanceProfile: {Arn: web}", LaunchTemplate=None, MixedInstancesPolicy=policy)
    assert found_ids(template) == ["E9944"]


@pytest.mark.parametrize(
    "template",
    [
        lambda head: launching("UserData: !Ref Secret", head),
        lambda head: launching(
            IN_METADATA, head, Tags="[{Key: !Sub 'a/${Secret}', Value: b, PropagateAtLaunch: true}]"
        ),
        lambda head: launching(
            IN_METADATA, head, Tags="[{Key: !Ref Secret , Value: b, PropagateAtLaunch: true}]"
        ),
        lambda head: launching("SecurityGroupIds: [!Ref Secret ]", head),
        lambda head: launching("", head, beside="LaunchTemplateName: !Sub '${Secret} ${AWS::StackName}',"),
    ],
)
def test_a_noecho_value_is_never_shown(template):
    text = template("Parameters: {Secret: {Type: String, NoEcho: true, Default: 'hunter2 #'}}")
    assert found_ids(text)
    assert "hunter2" not in shown(text).out + json.dumps(check(text))


@pytest.mark.parametrize(
    "value", ["null", "[]", "{}", "[null]", "[[a]]", "3", "{Fn::Transform: {Name: 'AWS::Include'}}"]
)
@pytest.mark.parametrize(
    "key",
    [
        "UserData",
        "IamInstanceProfile",
        "NetworkInterfaces",
        "MetadataOptions",
        "Placement",
        "TagSpecifications",
        "InstanceRequirements",
        "InstanceMarketOptions",
    ],
)
def test_malformed_setting_is_left_to_cfn_lint(key, value):
    assert found_ids(launching(f"{key}: {value}")) == []


# These cases cannot be snapshots, because older versions of cfn-lint report the same values themselves.
@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("SecurityGroups: [web]", "W9946"),
        (
            "BlockDeviceMappings: [{DeviceName: /dev/sdb, Ebs: {SnapshotId: snap-0123456789abcdef0, VolumeInitializationRate: 301}}]",
            "W9995",
        ),
    ],
)
def test_faults_that_only_older_cfn_lint_versions_report(data, expected):
    assert found_ids(launching(data)) == [expected]


def test_security_group_name_with_a_subnet_of_the_template_is_an_error():
    subnet = "Subnet: {Type: 'AWS::EC2::Subnet', Properties: {VpcId: vpc-0123456789abcdef0}}"
    text = launching("SecurityGroups: [web]", resources=subnet, VPCZoneIdentifier="[!Ref Subnet]")
    assert found_ids(text) == ["E9946"]


@pytest.mark.parametrize(
    ("branches", "scenario"), [("{large}, {small}", "Env is prod"), ("{small}, {large}", "Env is test")]
)
def test_user_data_is_measured_in_the_branch_that_the_condition_selects(branches, scenario):
    head = "Parameters: {Env: {Type: String, AllowedValues: [prod, test]}}\nConditions: {IsProd: !Equals [!Ref Env, prod]}"
    scripts = branches.format(
        large=SPELLINGS["function"](script_of(16_385)), small=SPELLINGS["function"](SCRIPT)
    )
    assert_reports(launching(f"UserData: !If [IsProd, {scripts}]", head), "E9941", f"E: {scenario}")
