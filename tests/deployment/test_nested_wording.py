"""What linking makes up for its own use stays out of the messages about nested stacks."""

import pytest

from tests.support.checking import shown
from tests.support.fleet import fleet
from tests.support.planning import printed
from tests.support.projects import nested, parent

LONG_PATH = "reference-architecture-root-with-a-new-vpc-and-three-private-subnets.yaml"
LONG_NAME = "NumberOfInstancesThatTheWebTierKeepsInServiceDuringARollingUpdate"


def plan_text(files, old, new):
    """Each @ in the files stands for what differs between the versions."""
    text = "".join(f"# {name}\n{content}\n" for name, content in files.items())
    return printed(text.replace("@", old), text.replace("@", new)).out


def test_the_digest_of_a_template_is_not_shown():
    files = {
        "root.yaml": parent(
            nested("Store", "store.yaml"), nested("Web", "web.yaml", "Image: !GetAtt Store.Outputs.Image")
        ),
        "store.yaml": "Transform: Macro\nResources: {@: {Type: AWS::SNS::Topic}}",
        "web.yaml": fleet("Parameters: {Image: {Type: String}}", image="!Ref Image"),
    }
    assert "(TemplateBody changed)" in plan_text(files, "Old", "New")


def test_a_passed_value_that_only_aws_knows_goes_by_its_parameter():
    head = "Parameters: {Tier: {Type: String}}\nConditions: {Large: !Equals [!Ref Tier, large]}"
    files = {
        "root.yaml": parent(nested("Web", "web.yaml", "Tier: '{{resolve:ssm:/tier}}'")),
        "web.yaml": fleet(head, data="InstanceType: !If [Large, @, t3.small]"),
    }
    assert "the value passed to Tier is large\n" in plan_text(files, "m5.large", "m5.xlarge")


@pytest.mark.parametrize("name", ["Runtime", LONG_NAME])
def test_a_refused_parameter_has_its_whole_name(name):
    files = {
        LONG_PATH: parent(
            nested("Web", "web.yaml", f"{name}: !Ref Version"),
            head="Parameters: {Version: {Type: String, AllowedValues: [a, b]}}",
        ),
        "web.yaml": fleet(
            f"Parameters: {{{name}: {{Type: String, AllowedValues: [@]}}}}", image=f"!Ref {name}"
        ),
    }
    assert f"whose parameter {name} does not admit" in plan_text(files, "a, b", "b")


def test_a_reference_into_a_parent_has_its_whole_name():
    topics = "  Old: {Type: AWS::SNS::Topic}\n  New: {Type: AWS::SNS::Topic}\n"
    files = {
        LONG_PATH: parent(topics, nested("Web", "web.yaml", "Image: !Ref @")),
        "web.yaml": fleet("Parameters: {Image: {Type: String}}", image="!Ref Image"),
    }
    assert f"was !Ref {LONG_PATH}/Old, now !Ref {LONG_PATH}/New" in plan_text(files, "Old", "New")


def test_a_mapping_of_a_parent_has_its_whole_name():
    head = "Parameters: {Env: {Type: String}}\nMappings: {Images: {dev: {Id: a}, @: {Id: b}}}"
    files = {
        LONG_PATH: parent(nested("Web", "web.yaml", "Image: !FindInMap [Images, !Ref Env, Id]"), head=head),
        "web.yaml": fleet("Parameters: {Image: {Type: String}}", image="!Ref Image"),
    }
    assert "Images lacks" in plan_text(files, "prod", "live")


def test_a_long_logical_id_is_not_cut():
    out = shown(fleet(resources=nested(LONG_NAME, "https://example.com/a.yaml").strip())).out
    assert f"the nested stack {LONG_NAME} is not followed" in out


ZONES = "Parameters: {Zones: {Type: CommaDelimitedList}}\nConditions:\n"
ZONES += "  NoZone: !Equals [!Select [0, !Ref Zones], '']\n  OneZone: !Equals [!Select [1, !Ref Zones], '']"


def cases(out):
    return [line.split(None, 1)[1] for line in out.splitlines() if line.startswith("  when ")]


def test_a_test_that_parent_and_child_both_make_is_one_clause():
    files = {
        "root.yaml": parent(
            nested("Web", "web.yaml", "Zones: !If [NoZone, '', !Join [',', !Ref Zones]]"), head=ZONES
        ),
        "web.yaml": fleet(ZONES, data="InstanceType: !If [NoZone, @, t3.small]"),
    }
    assert "Zones does not yield '' and Zones yields ''" not in " ".join(
        cases(plan_text(files, "a1.large", "a1.xlarge"))
    )
    files["web.yaml"] = files["web.yaml"].replace("@, t3.small", "t3.small, @")
    assert cases(plan_text(files, "a1.large", "a1.xlarge")) == ["Zones does not yield ''"]


def test_two_tests_that_read_alike_are_one_clause():
    files = {
        "web.yaml": fleet(ZONES, data="InstanceType: !If [NoZone, t3.small, !If [OneZone, t3.small, @]]")
    }
    assert cases(plan_text(files, "m5.large", "m5.xlarge"))[0] == "Zones does not yield ''"
