"""Tests what counts as a change, and how the plan traces a change to its cause."""

import json

import pytest

from tests.support.fleet import fleet
from tests.support.planning import LATEST, NEW_IMAGE, OLD_IMAGE, ROLLING, outcome, outcomes, printed
from tests.support.templates import parse

SUBNET = "Subnet:\n  Type: AWS::EC2::Subnet\n  Properties: {VpcId: %s, CidrBlock: 10.0.0.0/24, Tags: %s}\n"
VPC = "Vpc:\n  Type: AWS::EC2::VPC\n  Properties: {CidrBlock: %s}\n"


def test_an_image_reaches_the_group_through_the_latest_version():
    result = outcome(fleet(), fleet(image=NEW_IMAGE))
    assert result["action"] == "rolling-update"
    assert result["because"] == [
        f"Launch.ImageId → LatestVersionNumber (ImageId was {OLD_IMAGE}, now {NEW_IMAGE})"
    ]


REQUIREMENTS = f"{{LaunchTemplate: {{LaunchTemplateSpecification: {LATEST}, Overrides: [{{InstanceRequirements: {{AcceleratorManufacturers: %s}}}}]}}}}"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (fleet(), json.dumps(parse(fleet()), sort_keys=True, indent="\t")),
        (fleet(MinSize="2"), fleet(MinSize='"2"')),
        (fleet(CapacityRebalance="true"), fleet(CapacityRebalance="'True'")),
        (fleet(VPCZoneIdentifier="[a, b]"), fleet(VPCZoneIdentifier="[b, a]")),
        (fleet(VPCZoneIdentifier="[a, b]"), fleet(VPCZoneIdentifier="!Split [',', 'b,a']")),
        (fleet(VPCZoneIdentifier="[a]"), fleet(VPCZoneIdentifier="[a, !Ref AWS::NoValue]")),
        tuple(
            fleet(MixedInstancesPolicy=REQUIREMENTS % makers, LaunchTemplate=None)
            for makers in ("[amd, nvidia]", "[nvidia, amd]")
        ),
        (
            fleet(Tags="[{Key: a, Value: 1}, {Key: b, Value: 2}]"),
            fleet(Tags="[{Value: '2', Key: b}, {Key: a, Value: 1}]"),
        ),
        (fleet(), fleet(Tags="[]", Cooldown="!Ref AWS::NoValue")),
        (fleet(), fleet(f"Mappings: {{M: {{a: {{b: {OLD_IMAGE}}}}}}}", image="!FindInMap [M, a, b]")),
        (
            fleet(),
            fleet(f"Parameters: {{Image: {{Type: String, Default: {OLD_IMAGE}}}}}", image="!Ref Image"),
        ),
        (fleet(data="UserData: aGk="), fleet(data="UserData: !Base64 hi")),
        (
            fleet(data="UserData: {Fn::Base64: !Sub 'a ${AWS::StackName} b'}"),
            fleet(data="UserData: {Fn::Base64: !Join [' ', [a, !Ref AWS::StackName, b]]}"),
        ),
        (
            fleet(),
            fleet(
                LaunchTemplate="{LaunchTemplateId: !Sub '${Launch}', Version: !Sub '${Launch.LatestVersionNumber}'}"
            ),
        ),
        (fleet(image="!ImportValue image"), fleet("Description: new", image="{Fn::ImportValue: !Sub image}")),
        (fleet(), fleet(resources="Queue: {Type: AWS::SQS::Queue}")),
    ],
)
def test_the_same_meaning_is_not_a_change(before, after):
    assert outcome(before, after)["action"] == "unchanged"


def test_reordering_termination_policies_is_a_change():
    policies = "[OldestInstance, Default]", "[Default, OldestInstance]"
    assert outcome(*(fleet(TerminationPolicies=order) for order in policies))["action"] == "in-place"


def test_a_replaced_resource_is_followed_through_references():
    def version(block):
        resources = VPC % block + SUBNET % ("!Ref Vpc", "[]")
        return fleet(VPCZoneIdentifier="[!Ref Subnet]", resources=resources)

    result = outcome(version("10.0.0.0/16"), version("10.1.0.0/16"))
    assert result["action"] == "rolling-update"
    assert result["because"][0].startswith(
        "Vpc.CidrBlock → a new Vpc → Subnet.VpcId → a new Subnet → Web.VPCZone"
    )


def test_a_resource_updated_in_place_changes_nothing():
    versions = (
        fleet(VPCZoneIdentifier="[!Ref Subnet]", resources=SUBNET % ("v", tags))
        for tags in ("[]", "[{Key: a}]")
    )
    assert outcome(*versions)["action"] == "unchanged"


def test_an_attribute_that_returns_a_property_changes_with_that_property():
    stored = "Image: {Type: AWS::SSM::Parameter, Properties: {Type: String, Value: %s}}"
    versions = (
        fleet(image="!GetAtt Image.Value", resources=stored % image) for image in (OLD_IMAGE, NEW_IMAGE)
    )
    assert outcome(*versions)["action"] == "rolling-update"


def test_a_launch_configuration_is_replaced_by_any_edit():
    config = "Config: {Type: AWS::AutoScaling::LaunchConfiguration, Properties: {InstanceType: %s}}"
    versions = (
        fleet(LaunchTemplate=None, LaunchConfigurationName="!Ref Config", resources=config % size)
        for size in ("t3.small", "t3.large")
    )
    assert outcome(*versions)["action"] == "rolling-update"


def test_a_lookup_keyed_by_another_lookup():
    head = """
        Parameters: {Size: {Type: String, Default: small}}
        Mappings:
          Archs: {small: {Arch: x86}, tiny: {Arch: arm}}
          Images: {us-east-1: {x86: ami-1, arm: %s}}
    """
    image = "!FindInMap [Images, !Ref AWS::Region, !FindInMap [Archs, !Ref Size, Arch]]"
    results = outcomes(fleet(head % "ami-2", image=image), fleet(head % "ami-3", image=image))
    assert [(result["when"], result["action"]) for result in results] == [
        ("Size is tiny", "rolling-update"),
        ("Size is small", "unchanged"),
    ]


@pytest.mark.parametrize("kind", ["String", "'AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>'"])
def test_a_changed_default_is_a_cause_with_a_caveat(kind):
    head = f"Parameters: {{Image: {{Type: {kind}, Default: %s}}}}"
    versions = [fleet(head % default, image="!Ref Image") for default in ("one", "two")]
    result = outcome(*versions)
    assert result["action"] == "rolling-update"
    assert result["because"][0].startswith("Parameters.Image.Default → Launch.ImageId")
    assert "drops the previous value" in result["notes"][0]
    assert outcome(*versions, "--parameters", "Image=three")["action"] == "unchanged"


def test_an_unchanged_image_from_ssm_gets_a_note():
    same = fleet(
        "Parameters: {Image: {Type: 'AWS::SSM::Parameter::Value<String>', Default: /a}}", image="!Ref Image"
    )
    result = outcome(same, same)
    assert (result["action"], result["notes"][0][:27]) == ("unchanged", "Image (/a) is read from SSM")


@pytest.mark.parametrize(
    ("head", "settings", "reason"),
    [
        ("Transform: Rewrite", {"image": "ami-%s"}, "the macro Rewrite"),
        ("", {"image": "{Fn::Transform: {Name: Pick, Parameters: {Age: %s}}}"}, "comes from a macro"),
        (
            "",
            {"image": "!GetAtt Find.Id", "resources": "Find: {Type: Custom::Image, Properties: {Age: %s}}"},
            "no schema",
        ),
        (
            "",
            {
                "image": "!GetAtt Inner.Outputs.Id",
                "resources": "Inner: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: u%s}}",
            },
            "nested stack Inner",
        ),
        (
            "Mappings: {Fn::Transform: {Name: AWS::Include, Parameters: {Location: s3://b/%s}}}",
            {"image": "!FindInMap [Images, a, b]"},
            "a mapping has changed",
        ),
    ],
)
def test_what_only_aws_can_work_out_is_unknown(head, settings, reason):
    before, after = (fleet(head, **settings).replace("%s", number) for number in "12")
    result = outcome(before, after)
    assert result["action"] == "unknown"
    assert reason in result["reasons"][0]
    assert outcome(before, before)["action"] == "unchanged"


@pytest.mark.parametrize("form", ["text", "markdown", "json"])
def test_user_data_and_secrets_are_never_shown(form):
    def version(number):
        head = f"""
            Parameters:
              Key: {{Type: String, NoEcho: true, Default: swordfish{number}}}
              Size: {{Type: Number, NoEcho: true, Default: 7770{number}}}
            Conditions: {{Magic: !Equals [!Ref Key, swordfish9]}}
        """
        return fleet(
            head,
            image="!Sub 'ami-${Key}'",
            data=f"UserData: !Base64 'echo marzipan{number}'",
            MinSize="!Ref Size",
            MaxSize="!If [Magic, 1, 99999]",
        )

    result = printed(version(1), version(2), "--format", form)
    assert "Launch.UserData" in result.out
    assert [word for word in ("swordfish", "marzipan", "ZWNob", "7770") if word in result.out] == []


GROUP = "Firewall: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: web%s}}"
TAGS = "[{Key: %s, Value: %s}]"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (fleet(), fleet().replace("PT5M", "PT300S")),
        (fleet(), fleet().replace("!Ref Launch", "!GetAtt Launch.LaunchTemplateId")),
        tuple(
            fleet(data=f"SecurityGroupIds: [{reference}]", resources=GROUP % ", VpcId: vpc-1")
            for reference in ("!Ref Firewall", "!GetAtt Firewall.GroupId")
        ),
    ],
)
def test_another_spelling_is_not_a_change(before, after):
    assert outcome(before, after)["action"] == "unchanged"


@pytest.mark.parametrize(
    "data", ["SecurityGroupIds: [%s, %s]", "BlockDeviceMappings: [{DeviceName: %s}, {DeviceName: %s}]"]
)
def test_reordering_is_a_change_unless_the_provider_schema_marks_the_list_unordered(data):
    result = outcome(fleet(data=data % ("a", "b")), fleet(data=data % ("b", "a")))
    assert result["action"] == "rolling-update"
    assert any(note.startswith("Only the order of Launch.") for note in result["notes"])


def test_outside_a_vpc_a_security_groups_ref_is_not_its_id():
    references = ("!Ref Firewall", "!GetAtt Firewall.GroupId")
    versions = (fleet(data=f"SecurityGroupIds: [{one}]", resources=GROUP % "") for one in references)
    assert outcome(*versions)["action"] == "rolling-update"


@pytest.mark.parametrize("step", [1, -1])
def test_a_default_that_is_only_added_or_removed_is_not_a_change(step):
    declarations = ["{Type: String}", f"{{Type: String, Default: {OLD_IMAGE}}}"][::step]
    result = outcome(*(fleet(f"Parameters: {{Image: {one}}}", image="!Ref Image") for one in declarations))
    assert result["action"] == "unchanged"
    assert result["notes"][0].startswith("Image has a Default in one version only")


def test_a_parameter_that_becomes_an_ssm_lookup_is_a_change():
    kinds = ("String", "'AWS::SSM::Parameter::Value<String>'")
    versions = (fleet(f"Parameters: {{Image: {{Type: {kind}}}}}", image="!Ref Image") for kind in kinds)
    assert outcome(*versions)["action"] == "rolling-update"


@pytest.mark.parametrize(
    ("key", "old", "new", "because"),
    [
        (
            "Tags",
            TAGS % ("Spot", "'True'"),
            TAGS % ("Spot", "'true'"),
            "Web.Tags.Value of Spot (was True, now true)",
        ),
        ("Tags", TAGS % ("a", 1), "[{Key: a, Value: 1}, {Key: b, Value: 2}]", "Web.Tags (gains b)"),
        ("VPCZoneIdentifier", "[a, b]", "[c, d, a]", "Web.VPCZoneIdentifier (gains c, d; loses b)"),
    ],
)
def test_a_list_names_the_item_that_changes(key, old, new, because):
    assert outcome(fleet(**{key: old}), fleet(**{key: new}))["because"] == [because]


def test_a_value_that_ends_up_in_user_data_is_not_shown():
    store = "Store: {Type: AWS::SSM::Parameter, Properties: {Type: String, Value: %s}}"
    data = "UserData: {Fn::Base64: !Sub 'login ${Store.Value}'}"
    result = outcome(*(fleet(data=data, resources=store % word) for word in ("hunter1", "hunter2")))
    assert result["because"] == ["Store.Value → Launch.UserData → LatestVersionNumber (Value changed)"]


def test_the_items_of_a_noecho_list_are_not_shown():
    head = "Parameters: {Secret: {Type: CommaDelimitedList, NoEcho: true, Default: 'hunter1,hunter2'}}"
    result = outcome(fleet(head, VPCZoneIdentifier="!Ref Secret"), fleet(head, VPCZoneIdentifier="[a, b]"))
    assert result["because"] == ["Web.VPCZoneIdentifier (changed)"]


def test_an_attached_resource_that_changes_is_named():
    pool = "Pool: {Type: AWS::AutoScaling::WarmPool, Properties: {AutoScalingGroupName: !Ref Web}}"
    result = outcome(fleet(), fleet(resources=pool))
    assert (result["action"], result["notes"]) == (
        "unchanged",
        ["These attached resources change: Pool (added)."],
    )


def test_a_replaced_resource_is_followed_into_init_metadata():
    metadata = "\nMetadata: {'AWS::CloudFormation::Init': {config: {files: {/etc/q: {content: !Ref Queue}}}}}"
    queue = "Queue: {Type: AWS::SQS::Queue, Properties: {QueueName: %s}}"
    result = outcome(*(fleet(attributes=ROLLING + metadata, resources=queue % name) for name in "ab"))
    assert result["action"] == "not-rolled-out"
