"""Tests `plan` on nested stacks."""

import json
from pathlib import Path

import pytest

from tests.support.cli import cfn_asg
from tests.support.fleet import fleet
from tests.support.git import write_files
from tests.support.planning import NEW_IMAGE, OLD_IMAGE
from tests.support.projects import (
    BORROWER,
    IMAGE,
    WEB,
    actions,
    change,
    images,
    nested,
    only_outcome,
    parent,
    planned,
    reasons,
)

pytestmark = pytest.mark.usefixtures("in_empty_folder")

ROLLS = {"root.yaml/Web": ["rolling-update"]}
OLD, NEW = (parent(nested("Web", "web.yaml", f"Image: {image}")) for image in (OLD_IMAGE, NEW_IMAGE))
READ = "Id: !GetAtt Images.Outputs.Id, Version: !GetAtt Images.Outputs.Version"
SIBLINGS = {
    "root.yaml": parent(nested("Images", "images.yaml"), nested("Web", "web.yaml", READ)),
    "images.yaml": images(),
    "web.yaml": BORROWER,
}
ENV = "Parameters: {Env: {Type: String, AllowedValues: [test, prod]}}\nConditions: {IsProd: !Equals [!Ref Env, prod]}"


@pytest.mark.parametrize("named", [[], ["root.yaml"], ["web.yaml"], ["."]])
def test_a_value_of_the_parent_rolls_the_child(named):
    change({"root.yaml": OLD, "web.yaml": WEB}, {"root.yaml": NEW})
    document = planned(*named)
    assert (actions(document), reasons(document)) == (ROLLS, "")
    assert only_outcome(document)["because"][0].startswith(
        "Web.Parameters.Image in root.yaml → Launch.ImageId"
    )


@pytest.mark.parametrize("named", [[], ["root.yaml"], ["images.yaml"]])
def test_a_launch_template_in_a_sibling_rolls_the_group(named):
    change(SIBLINGS, {"images.yaml": images(NEW_IMAGE)})
    assert only_outcome(planned(*named))["because"][0].startswith(
        "Launch.ImageId in images.yaml → LatestVersionNumber"
    )


@pytest.mark.parametrize(
    ("old", "new"), [("!Ref Ami", NEW_IMAGE), (OLD_IMAGE, "!Ref Ami"), ("!Sub 'a-${Ami}'", "!Sub 'b-${Ami}'")]
)
def test_the_cause_starts_in_the_parent_whatever_it_passes(old, new):
    before, after = (
        parent(nested("Web", "web.yaml", f"Image: {given}"), head="Parameters: {Ami: {Type: String}}")
        for given in (old, new)
    )
    change({"root.yaml": before, "web.yaml": WEB}, {"root.yaml": after})
    assert only_outcome(planned())["because"][0].startswith("Web.Parameters.Image in root.yaml → ")


def test_an_output_reaches_a_group_in_the_parent():
    root = BORROWER.replace("Ref Id", "GetAtt Images.Outputs.Id").replace(
        "Ref Version", "Sub '${Images.Outputs.Version}'"
    )
    change(
        {"root.yaml": root + nested("Images", "images.yaml"), "images.yaml": images()},
        {"images.yaml": images(NEW_IMAGE)},
    )
    assert actions(planned()) == {"root.yaml": ["rolling-update"]}


@pytest.mark.parametrize(
    "edits",
    [
        {"root.yaml": "Description: Site\n" + SIBLINGS["root.yaml"]},
        {"root.yaml": SIBLINGS["root.yaml"] + "  Queue: {Type: AWS::SQS::Queue}\n"},
        {"images.yaml": images() + "  Name: {Value: web}\n"},
        {
            "images.yaml": None,
            "launch.yaml": images(),
            "root.yaml": SIBLINGS["root.yaml"].replace("images.yaml", "launch.yaml"),
        },
    ],
)
def test_a_harmless_change_reports_nothing(edits):
    change(SIBLINGS, edits)
    result = cfn_asg("plan", "--against", "HEAD", "--fail-on=unknown")
    assert (result.code, result.out.startswith("No Auto Scaling group is ")) == (0, True)


def test_a_default_of_the_child_counts_only_if_it_is_used():
    old, new = (WEB.replace("String", f"String, Default: {image}") for image in (OLD_IMAGE, NEW_IMAGE))
    root = OLD + nested("Plain", "web.yaml")
    change({"root.yaml": root, "web.yaml": old}, {"web.yaml": new})
    document = planned()
    assert actions(document) == {"root.yaml/Web": ["unchanged"], "root.yaml/Plain": ["rolling-update"]}
    assert document["groups"][1]["outcomes"][0]["notes"] == []  # no deployment keeps the old default
    assert "also deployed alone" in document["groups"][0]["outcomes"][0]["notes"][0]


def test_the_scenarios_are_those_of_the_parent():
    old, new = (
        parent(nested("Web", "web.yaml", f"Image: !If [IsProd, {image}, {OLD_IMAGE}]"), head=ENV)
        for image in (OLD_IMAGE, NEW_IMAGE)
    )
    change({"root.yaml": old, "web.yaml": WEB}, {"root.yaml": new})
    outcomes = planned()["groups"][0]["outcomes"]
    assert [(one["action"], one["when"]) for one in outcomes] == [
        ("rolling-update", "Env is prod"),
        ("unchanged", "Env is test"),
    ]
    assert actions(planned("--parameters", "Env=prod")) == ROLLS


def test_a_condition_on_the_stack_reaches_its_groups():
    change(
        {"root.yaml": f"{ENV}\n{OLD}", "web.yaml": WEB},
        {"root.yaml": f"{ENV}\n{OLD}".replace("Stack, ", "Stack, Condition: IsProd, ")},
    )
    assert [(one["action"], one["when"]) for one in planned()["groups"][0]["outcomes"]] == [
        ("delete", "Env is test"),
        ("unchanged", "Env is prod"),
    ]


@pytest.mark.parametrize(
    ("attributes", "fate"),
    [("", "all its instances are terminated"), ("DeletionPolicy: Retain, ", "leaves the group running")],
)
def test_removing_a_nested_stack_deletes_its_groups_and_creates_no_root_stack(attributes, fate):
    queue = "  Queue: {Type: AWS::SQS::Queue}\n"
    change(
        {"root.yaml": parent(nested("Web", "web.yaml", "Image: a", attributes), queue), "web.yaml": WEB},
        {"root.yaml": parent(queue), "web.yaml": WEB + "# kept\n"},
    )
    outcome = only_outcome(planned())
    assert (outcome["action"], fate in outcome["details"]["capacity"]) == ("delete", True)


def test_a_new_logical_id_replaces_the_groups_at_any_depth():
    old = parent(nested("Service", "middle.yaml"))
    change(
        {"root.yaml": old, "middle.yaml": OLD, "web.yaml": WEB}, {"root.yaml": old.replace("Service", "Site")}
    )
    outcome = only_outcome(planned())
    (found,) = outcome["findings"]
    assert (outcome["action"], found["id"], found["file"], found["line"]) == (
        "replace-group",
        "W9591",
        "root.yaml",
        2,
    )
    assert found["message"].endswith("Keep the logical id Service")


def test_a_value_that_the_child_does_not_allow_rejects_the_update():
    child = WEB.replace("String", f"String, AllowedValues: [{OLD_IMAGE}]")
    change({"root.yaml": OLD, "web.yaml": child}, {"root.yaml": NEW})
    outcome = only_outcome(planned())
    assert (outcome["action"], [found["id"] for found in outcome["findings"]]) == ("unknown", ["W9580"])


@pytest.mark.parametrize(
    ("edited", "is_listed"),
    [
        (OLD.replace("web.yaml", "gone.yaml") + "Description: Site\n", False),
        (NEW.replace("web.yaml", "gone.yaml"), True),
        (OLD.replace("web.yaml", "other.yaml"), True),
    ],
)
def test_a_stack_that_is_not_followed_is_listed_if_its_address_or_values_change(edited, is_listed):
    change({"root.yaml": OLD.replace("web.yaml", "gone.yaml")}, {"root.yaml": edited})
    assert ("the nested stack Web is not followed" in reasons(planned())) is is_listed


def test_a_stack_that_is_not_followed_is_listed_if_its_values_change_further_up():
    middle = parent(nested("Far", "gone.yaml", "Image: !Ref Image"), head=IMAGE)
    change({"root.yaml": OLD, "web.yaml": middle}, {"root.yaml": NEW})
    assert reasons(planned()).startswith("web.yaml: the nested stack Far is not followed")


def test_a_stack_with_an_ambiguous_template_is_listed_if_a_candidate_changes():
    root = OLD.replace("web.yaml", "'https://bucket.example.com/web.yaml'")
    change(
        {"root.yaml": root, "a/web.yaml": WEB, "b/web.yaml": WEB},
        {"a/web.yaml": WEB.replace("large", "xlarge")},
    )
    assert "equally well" in reasons(planned())


@pytest.mark.parametrize(
    ("address", "is_listed"),
    [
        ("s3.eu-west-1.amazonaws.com/bucket/v1", False),
        ("other.s3.amazonaws.com/v1", True),
        ("bucket.s3.amazonaws.com/v2", True),
    ],
)
def test_another_key_in_the_bucket_may_be_another_template(address, is_listed):
    root = OLD.replace("web.yaml", "'https://bucket.s3.amazonaws.com/v1/web.yaml'")
    change(
        {"root.yaml": root, "web.yaml": WEB},
        {"root.yaml": root.replace("bucket.s3.amazonaws.com/v1", address)},
    )
    assert ("the URL of Web has changed" in reasons(planned())) is is_listed


def test_a_stack_that_only_one_version_follows_is_neither_created_nor_deleted():
    packaged = OLD.replace("web.yaml", "'https://bucket.example.com/4f2a.template'")
    write_files(Path.cwd(), {"root.yaml": OLD, "deployed.yaml": packaged, "web.yaml": WEB})
    assert actions(planned("root.yaml", against="deployed.yaml")) == {"root.yaml/Web": ["unknown"]}
    document = planned("deployed.yaml", against="root.yaml")
    assert (actions(document), "Web is not followed" in reasons(document)) == ({}, True)


def test_two_copies_of_a_project_each_have_their_own_children():
    root = OLD.replace("web.yaml", "'https://bucket.example.com/web.yaml'")
    write_files(
        Path.cwd(),
        {
            "old/root.yaml": root,
            "old/web.yaml": WEB,
            "new/root.yaml": root,
            "new/web.yaml": fleet(IMAGE, image=NEW_IMAGE),
        },
    )
    assert actions(planned("new", against="old")) == ROLLS
    assert actions(planned("new/root.yaml", against="old/root.yaml")) == {
        "new/root.yaml/Web": ["rolling-update"]
    }


def test_a_resource_that_the_group_stops_using_is_not_treated_as_deleted():
    root = parent(
        "  A: {Type: AWS::EC2::SecurityGroup}\n  B: {Type: AWS::EC2::SecurityGroup}\n",
        nested("Web", "web.yaml", "Image: !Ref A"),
    )
    change(
        {"root.yaml": root, "web.yaml": fleet(IMAGE, data="SecurityGroupIds: [!Ref Image]", attributes="")},
        {"root.yaml": root.replace("Ref A", "Ref B")},
    )
    assert [found["id"] for found in only_outcome(planned())["findings"]] == ["W9590"]


def test_a_condition_on_the_attribute_of_a_changed_custom_resource_is_unknown():
    head = f"{IMAGE}\nConditions: {{IsArm: !Equals [!Ref Image, arm]}}"
    root = parent(
        "  Probe: {Type: Custom::Probe, Properties: {Size: 1}}\n",
        nested("Web", "web.yaml", "Image: !GetAtt Probe.Kind"),
    )
    change(
        {"root.yaml": root, "web.yaml": fleet(head, image=f"!If [IsArm, {OLD_IMAGE}, {NEW_IMAGE}]")},
        {"root.yaml": root.replace("Size: 1", "Size: 2")},
    )
    assert actions(planned()) == {"root.yaml/Web": ["unknown"]}


@pytest.mark.parametrize("form", ["@", "!Sub '@-${AWS::Region}'", "!FindInMap [M, a, b]", "!Ref Plain"])
def test_a_value_passed_to_a_no_echo_parameter_is_not_shown(form):
    head = "Mappings: {M: {a: {b: @}}}\nParameters: {Plain: {Type: String, Default: @}}"
    old, new = (
        parent(nested("Web", "web.yaml", f"Image: {form}"), head=head).replace("@", secret)
        for secret in ("hunter2", "hunter3")
    )
    change({"root.yaml": old, "web.yaml": WEB.replace("String", "String, NoEcho: true")}, {"root.yaml": new})
    document = planned()
    assert (actions(document), "hunter" in json.dumps(document)) == (ROLLS, False)


def test_a_value_that_doubles_at_each_level_is_reported_as_too_large():
    doubled = "Image: !Join ['', [!Ref Image, !Ref Image]]"
    levels = {f"{at}.yaml": parent(nested("N", f"{at + 1}.yaml", doubled), head=IMAGE) for at in range(40)}
    change(
        {"root.yaml": OLD.replace("web.", "0."), **levels, "40.yaml": WEB},
        {"root.yaml": NEW.replace("web.", "0.")},
    )
    assert "too large" in reasons(planned())


def test_a_live_capacity_is_matched_with_its_own_stack():
    def live(stack, size):
        tags = {"aws:cloudformation:logical-id": "Web", "aws:cloudformation:stack-name": stack}
        return {
            "AutoScalingGroupName": stack,
            "DesiredCapacity": size,
            "Tags": [{"Key": k, "Value": v} for k, v in tags.items()],
        }

    old, new = (root + root.partition("\n")[2].replace("Web:", "Api:") for root in (OLD, NEW))
    listing = json.dumps({"AutoScalingGroups": [live("site-Web-1ABC", 3), live("site-Api-2DEF", 4)]})
    change({"root.yaml": old, "web.yaml": WEB, "groups.json": listing}, {"root.yaml": new})
    for arguments in (["--groups=groups.json"], ["--capacity", "Web/Web=3", "root.yaml/Api/Web=4"]):
        assert [group["outcomes"][0]["capacity"] for group in planned(*arguments)["groups"]] == [3, 4]


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        (
            {"web.yaml": WEB.replace("Parameters: {", "Parameters: {Env: {Type: String}, ")},
            "its parameter Env has no value",
        ),
        (
            {"root.yaml": OLD.replace("Image:", "Env: a, Image:")},
            "passes Env, which is not one of its parameters",
        ),
        ({"web.yaml": WEB.replace("String", "String, MaxLength: 3")}, "does not allow"),
    ],
)
def test_a_child_that_no_longer_matches_its_parent_is_rejected(edits, reason):
    change({"root.yaml": OLD, "web.yaml": WEB}, edits)
    outcome = only_outcome(planned())
    assert (outcome["action"], reason in outcome["reasons"][0]) == ("unknown", True)


def test_a_child_that_loses_an_output_in_use_is_rejected():
    change(SIBLINGS, {"images.yaml": images().replace("  Version:", "  Number:")})
    assert "reads Version, which is not one of its outputs" in reasons(planned())


def test_a_new_parent_does_not_hide_the_edit_of_a_standalone_template():
    change(
        {"web.yaml": fleet()},
        {"web.yaml": fleet(image=NEW_IMAGE), "root.yaml": parent(nested("Web", "web.yaml"))},
    )
    assert actions(planned()) == {"root.yaml/Web": ["create"], "web.yaml": ["rolling-update"]}


def test_get_template_output_lacks_the_nested_templates():
    write_files(
        Path.cwd(), {"root.yaml": OLD, "web.yaml": WEB, "deployed.json": json.dumps({"TemplateBody": OLD})}
    )
    assert "the deployed template of Web is not available" in reasons(
        planned("root.yaml", against="deployed.json")
    )


def test_a_value_that_one_child_takes_as_no_echo_is_secret_in_all():
    head = "Parameters: {Plain: {Type: String, Default: hunter2}}"
    root = parent(
        nested("Web", "web.yaml", "Image: !Ref Plain"), nested("Db", "db.yaml", "Key: !Ref Plain"), head=head
    )
    database = images(head="Parameters: {Key: {Type: String, NoEcho: true}}")
    change(
        {"root.yaml": root, "web.yaml": WEB, "db.yaml": database},
        {"root.yaml": root.replace("hunter2", "hunter3")},
    )
    document = planned()
    assert (actions(document), "hunter" in json.dumps(document)) == (ROLLS, False)


@pytest.mark.parametrize(
    "declaration",
    [
        "Type: String, AllowedValues: [a, b]",
        "Type: String, AllowedValues: [a, b], NoEcho: true",
        "Type: CommaDelimitedList, AllowedValues: [a, b]",
        "Type: String, AllowedPattern: a|b",
    ],
)
def test_a_passed_value_that_the_nested_stack_does_not_allow(declaration):
    old, new = (parent(nested("Site", "web.yaml", f"Mode: {value}")) for value in "az")
    change(
        {"root.yaml": old, "web.yaml": fleet(f"Parameters: {{Mode: {{{declaration}}}}}")}, {"root.yaml": new}
    )
    assert "unknown" in [one["action"] for group in planned()["groups"] for one in group["outcomes"]]
