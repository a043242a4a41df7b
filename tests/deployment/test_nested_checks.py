"""Tests `check` on nested stacks: finding the nested template, its values, and the line to edit."""

import os

import pytest

from cfnlint_asg.deployment.project import project_files_base_class
from tests.support.cli import cfn_asg
from tests.support.projects import BORROWER, SIZED, checked, images, nested, parent, places, reasons
from tests.support.templates import group_template

pytestmark = pytest.mark.usefixtures("in_empty_folder")

CROSSED = "Min: 5, Max: 3"
BUCKET = "Parameters: {Bucket: {Type: String}, Prefix: {Type: String, Default: v1/}}"


@pytest.mark.parametrize(
    "address",
    [
        "stacks/web.yaml",
        "./stacks/../stacks/web.yaml",
        "https://bucket.s3.amazonaws.com/v1/stacks/web.yaml?versionId=7",
        "!Sub 'https://${Bucket}.s3.${AWS::URLSuffix}/${Prefix}stacks/web.yaml'",
        "!Sub ['https://${Host}/stacks/${Name}.yaml', {Host: !If [C, a, b], Name: web}]",
        "!Join [/, ['https:/', !ImportValue host, stacks, web.yaml]]",
    ],
)
def test_the_child_is_the_path_or_the_best_match(address):
    root = parent(nested("Web", f"'{address}'" if address[0] != "!" else address, CROSSED), head=BUCKET)
    document = checked({"root.yaml": root, "stacks/web.yaml": SIZED, "old/web.yaml": SIZED}, "root.yaml")
    assert (places(document), reasons(document)) == ([("E9551", "root.yaml", 3)], "")


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("'https://bucket.example.com/web.yaml'", "matches a/web.yaml and b/web.yaml equally well"),
        ("'https://bucket.example.com/other.yaml'", "no file of the project"),
        ("!Sub 'https://bucket.example.com/a/web-${AWS::Region}.yaml'", "no file of the project"),
        ("web.yaml", "no file of the project"),
        ("../outside.yaml", "outside the project"),
        ("link.yaml", "outside the project"),
        ("!If [C, a/web.yaml, b/web.yaml]", "a condition chooses"),
        ("broken.yaml", "broken.yaml, is not valid YAML"),
        ("root.yaml", "leads back to root.yaml"),
        ("'https://bucket.example.com/stranger.yaml'", "but has no parameter Min"),
    ],
)
def test_a_child_that_is_not_followed_is_named(tmp_path, monkeypatch, address, reason):
    (tmp_path / "outside.yaml").write_text(SIZED)
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    os.symlink("../outside.yaml", "link.yaml")
    others = {
        "a/web.yaml": SIZED,
        "b/web.yaml": SIZED,
        "broken.yaml": "Resources: [",
        "stranger.yaml": images(),
    }
    document = checked({"root.yaml": parent(nested("Web", address, CROSSED)), **others}, "root.yaml")
    assert places(document) == []
    assert reason in reasons(document)


def test_a_folder_that_is_named_breaks_a_tie():
    root = parent(nested("Web", "'https://bucket.example.com/web.yaml'", CROSSED))
    project = {"cfn-asg.toml": "", "a/root.yaml": root, "a/web.yaml": SIZED, "b/web.yaml": SIZED}
    assert places(checked(project, "a")) == [("E9551", "a/root.yaml", 2)]


def test_a_local_application_is_followed():
    resource = f"  Web: {{Type: AWS::Serverless::Application, Properties: {{Location: web.yaml, Parameters: {{{CROSSED}}}}}}}"
    assert places(checked({"root.yaml": parent(resource), "web.yaml": SIZED})) == [("E9551", "root.yaml", 2)]


def test_defaults_that_the_parent_overrides_are_not_checked():
    project = {
        "root.yaml": parent(nested("Web", "web.yaml", "Min: 1")),
        "web.yaml": SIZED.replace("Default: 4", "Default: 1"),
    }
    assert places(checked(project)) == []
    assert [found[:2] for found in places(checked(project, "web.yaml"))] == [("W9551", "web.yaml")]


def test_the_finding_points_at_the_passed_value_that_causes_it():
    root = parent(
        "  Web:\n    Type: AWS::CloudFormation::Stack\n    Properties:\n      TemplateURL: web.yaml\n      Parameters:\n        Zone: a\n        Max: 1\n"
    )
    (found,) = checked({"root.yaml": root, "web.yaml": SIZED})["findings"]
    assert (found["id"], found["file"], found["line"], found["stack"]) == (
        "E9551",
        "root.yaml",
        8,
        "root.yaml/Web",
    )


@pytest.mark.parametrize(
    ("in_root", "in_middle", "file"),
    [("Size: 5", "Min: !Ref Size", "root.yaml"), ("Size: 1", "Min: 5", "middle.yaml")],
)
def test_a_value_is_traced_through_the_stacks_between(in_root, in_middle, file):
    middle = parent(nested("Web", "web.yaml", in_middle), head="Parameters: {Size: {Type: Number}}")
    project = {
        "root.yaml": parent(nested("Middle", "middle.yaml", in_root)),
        "middle.yaml": middle,
        "web.yaml": SIZED,
    }
    assert [found[:2] for found in places(checked(project))] == [("E9551", file)]


def test_a_fault_in_the_nested_template_is_reported_once_in_that_template():
    root = parent(nested("A", "web.yaml", "Max: 9"), nested("B", "web.yaml", "Max: 8"))
    child = group_template(
        "Parameters: {Max: {Type: Number}}",
        MaxSize="!Ref Max",
        LaunchTemplate="{LaunchTemplateId: lt-1, Version: $Latest}",
    )
    (found,) = checked({"root.yaml": root, "web.yaml": child})["findings"]
    assert found["file"] == "web.yaml"
    assert found["message"].endswith("(in stacks root.yaml/A, root.yaml/B)")


ENV = "Parameters: {Env: {Type: String, AllowedValues: [test, prod]}, Size: {Type: Number, Default: 9}}\nConditions: {IsProd: !Equals [!Ref Env, prod]}"


@pytest.mark.parametrize(
    ("given", "attributes", "expected"),
    [
        ("Min: !If [IsProd, 5, 1]", "", ("E9551", "when Env is prod")),
        ("Min: 3, Max: !If [IsProd, 2, !Ref AWS::NoValue]", "", ("E9551", "when Env is prod")),
        ("Min: 5, Max: !If [IsProd, 6, !Ref AWS::NoValue]", "", ("E9551", "when Env is test")),
        ("Min: !Ref Size", "", ("W9551", "at the default of parameter Size")),
        ("Min: !If [IsProd, 1, 5]", "Condition: IsProd, ", None),
    ],
)
def test_passed_values_are_checked_in_each_scenario_of_the_parent(given, attributes, expected):
    found = checked(
        {"root.yaml": parent(nested("Web", "web.yaml", given, attributes), head=ENV), "web.yaml": SIZED}
    )["findings"]
    assert [(one["id"], one["message"].rpartition("; ")[2][:-1]) for one in found] == [expected] * bool(
        expected
    )


def test_a_parent_parameter_with_the_same_name_is_a_different_parameter():
    head = "Parameters: {Min: {Type: Number, Default: 1}, Max: {Type: Number, Default: 9}}"
    root = parent(nested("Web", "web.yaml", "Min: !Ref Max"), head=head)
    assert [found[0] for found in places(checked({"root.yaml": root, "web.yaml": SIZED}))] == ["W9551"]


def test_a_list_is_trimmed_as_cloudformation_does():
    child = group_template(
        "Parameters: {Order: {Type: CommaDelimitedList}}", TerminationPolicies="!Ref Order"
    )
    root = parent(
        nested("Web", "web.yaml", "Order: !If [IsProd, 'OldestInstance, Default', Newest]"), head=ENV
    )
    (found,) = checked({"root.yaml": root, "web.yaml": child})["findings"]
    assert "Newest" in found["message"]
    assert "when Env is test" in found["message"]


def test_a_resource_is_never_an_empty_value():
    child = group_template(
        "Parameters: {Topic: {Type: String, Default: ''}}\nConditions: {None: !Equals [!Ref Topic, '']}",
        MinSize="!If [None, 5, 6]",
    )
    root = parent(nested("Web", "web.yaml", "Topic: !Ref Topic"), "  Topic: {Type: AWS::SNS::Topic}\n")
    (found,) = checked({"root.yaml": root, "web.yaml": child})["findings"]
    assert "6" in found["problem"]
    assert "when" not in found["message"]


def test_a_launch_template_in_a_sibling_is_seen():
    spot = images().replace("ImageId:", "InstanceMarketOptions: {MarketType: spot}, ImageId:")
    pool = "  Pool: {Type: AWS::AutoScaling::WarmPool, Properties: {AutoScalingGroupName: !Ref Web}}\n"
    read = "Id: !GetAtt Images.Outputs.Id, Version: !GetAtt Images.Outputs.Version"
    root = parent(nested("Images", "images.yaml"), nested("Web", "web.yaml", read))
    project = {"root.yaml": root, "images.yaml": spot, "web.yaml": BORROWER + pool}
    (found,) = checked(project)["findings"]
    assert "requests Spot through root.yaml/Images/Launch" in found["message"]
    assert checked(project, "web.yaml")["findings"] == []


@pytest.mark.parametrize(
    ("attributes", "head"),
    [
        ("Metadata: {cfn-lint: {config: {ignore_checks: [E9551]}}}, ", ""),
        ("", "Metadata: {cfn-lint: {config: {ignore_checks: [E95]}}}"),
    ],
)
def test_the_parent_can_ignore_a_finding(attributes, head):
    assert (
        places(
            checked(
                {
                    "root.yaml": parent(nested("Web", "web.yaml", CROSSED, attributes), head=head),
                    "web.yaml": SIZED,
                }
            )
        )
        == []
    )


@pytest.mark.parametrize("given", ["Min: 5, Max: 3, Pin: 987654", "Min: 987654", "Min: !Ref Plain"])
def test_a_value_passed_to_a_no_echo_parameter_is_not_shown(given):
    secret = "Pin: {Type: Number, NoEcho: true}, Min: {" if "Pin" in given else "Min: {NoEcho: true, "
    root = parent(
        nested("Web", "web.yaml", given), head="Parameters: {Plain: {Type: Number, Default: 987654}}"
    )
    document = checked({"root.yaml": root, "web.yaml": SIZED.replace("Min: {", secret)})
    assert len(document["findings"]) == 1
    assert "987654" not in f"{document} {cfn_asg('check').out}"


def test_a_value_that_the_child_does_not_allow_is_named():
    child = SIZED.replace("Default: 2", "AllowedValues: [1, 2]")
    assert "Web cannot be deployed: the value passed for Min is not among its AllowedValues" in reasons(
        checked({"root.yaml": parent(nested("Web", "web.yaml", "Min: 3")), "web.yaml": child})
    )


def test_a_cycle_is_named_although_no_file_is_its_root():
    project = {
        "a.yaml": parent(nested("B", "b.yaml")),
        "b.yaml": parent(nested("A", "a.yaml"), nested("Web", "web.yaml", CROSSED)),
        "web.yaml": SIZED,
    }
    document = checked(project)
    assert ("leads back to a.yaml" in reasons(document), places(document)) == (True, [("E9551", "b.yaml", 3)])


def chain(length, width=1):
    head = "Parameters: {Min: {Type: Number}}"
    levels = {
        f"{at}.yaml": parent(
            *(nested(f"N{n}", f"{at + 1}.yaml", "Min: !Ref Min" if at else "Min: 5") for n in range(width)),
            head=head,
        )
        for at in range(length)
    }
    return levels | {f"{length}.yaml": SIZED}


def test_a_value_is_followed_through_a_hundred_levels():
    assert places(checked(chain(100), "0.yaml")) == [("E9551", "0.yaml", 3)]


@pytest.mark.parametrize(
    ("length", "width", "limit"), [(140, 1, "limit of 128 levels"), (30, 2, "limit of 2,600")]
)
@pytest.mark.parametrize("named", ["0.yaml", "."])
def test_an_exceeded_nesting_limit_is_reported(length, width, limit, named):
    assert limit in reasons(checked(chain(length, width), named))


def test_a_template_is_parsed_once_for_all_its_stacks(monkeypatch):
    parsed, parse = [], project_files_base_class.parse_template
    monkeypatch.setattr(
        project_files_base_class,
        "parse_template",
        lambda text, path: parsed.append(path) or parse(text, path),
    )
    checked({"root.yaml": parent(*(nested(f"N{n}", "web.yaml") for n in range(5))), "web.yaml": SIZED})
    assert sorted(parsed) == ["root.yaml", "web.yaml"]
