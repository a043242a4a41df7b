"""What `check` reports for a root stack and its nested stacks if they cannot be deployed or evaluated."""

from pathlib import Path

import pytest

from cfnlint_asg import api
from tests.support.cli import cfn_asg
from tests.support.git import write_files
from tests.support.projects import BORROWER, checked, images, nested, parent, places, reasons
from tests.support.templates import group_template

pytestmark = pytest.mark.usefixtures("in_empty_folder")

ENV = "Parameters: {Env: {Type: String, AllowedValues: [dev, prod]}}\n"
HEAD = ENV + "Conditions: {IsProd: !Equals [!Ref Env, prod]}\n"
ONLY_DEV = "Rules: {Limit: {Assertions: [{Assert: !Equals [!Ref Env, dev]}]}}\n"
INCLUDE = "Fn::Transform: {Name: AWS::Include, Parameters: {Location: other.yaml}}"
SIZE = "Parameters: {Size: {Type: Number, MaxValue: 20}}\n"
WEB = group_template(SIZE, DesiredCapacity="!Ref Size")
QUEUE = "Resources: {Queue: {Type: AWS::SQS::Queue}}\n"
IN_PROD = "!If [IsProd, 3, !Ref 'AWS::NoValue']"
PROD, DEV = ["--parameters", "Env=prod"], ["--parameters", "Env=dev"]


def family(values, attributes="", head=HEAD, child=WEB, more=""):
    root = parent(nested("Child", "web.yaml", values, attributes), more, head=head)
    return {"root.yaml": root, "web.yaml": child}


def reading(value):
    return f"Outputs: {{Name: {{Value: {value}}}}}\n"


@pytest.mark.parametrize(
    ("files", "arguments", "cause"),
    [
        (family("Size: 3, Other: 1"), [], "its parent passes Other, which is not one of its parameters"),
        (family(""), [], "its parameter Size has no value"),
        (family("", "Condition: IsProd, "), [], "its parameter Size has no value"),
        (family("", "Condition: IsProd, "), DEV, None),
        (family("Size: 21"), [], "its parameter Size does not allow the value"),
        (family("Size: 21", "Condition: IsProd, "), DEV, None),
        (family("Size: '{{resolve:ssm:size}}'"), [], None),
        (family(f"Size: {IN_PROD}"), DEV, "its parameter Size has no value"),
        (family(f"Size: {IN_PROD}"), [], None),
        (
            family(f"Size: 3, Other: {IN_PROD}"),
            PROD,
            "its parent passes Other, which is not one of its parameters",
        ),
        (family(f"Size: 3, Other: {IN_PROD}"), [], None),
        (family("Size: 3, Other: 1", child=f"{INCLUDE}\n{WEB}"), [], None),
        (family("", child=WEB.replace("MaxValue: 20", INCLUDE)), [], None),
        (
            family("Size: 3", more=reading("!GetAtt Child.Outputs.Name")),
            [],
            "its parent reads Name, which is not one of its outputs",
        ),
        (family("Size: 3", more=reading("!If [IsProd, !GetAtt Child.Outputs.Name, a]")), [], None),
        (family("", child=SIZE + QUEUE), [], None),
        (
            family("Size: 3", child=WEB.replace("MaxValue: 20", "AllowedValues: [1, 2]")),
            [],
            "the value passed for Size is not among its AllowedValues",
        ),
    ],
)
def test_a_nested_stack_that_never_matches_its_parent_is_listed_once(files, arguments, cause):
    expected = f"root.yaml: the stack root.yaml/Child cannot be deployed: {cause}" if cause else ""
    assert reasons(checked(files, *arguments)) == expected


def test_a_rejected_stack_without_groups_is_listed_if_a_sibling_has_one():
    files = family("Size: 3", more=nested("Queue", "queue.yaml")) | {"queue.yaml": SIZE + QUEUE}
    assert "root.yaml/Queue cannot be deployed" in reasons(checked(files))
    assert len(api.plan("root.yaml").not_examined) == 1


def test_a_rejected_value_is_listed_for_a_root_that_only_nests_groups():
    files = family("Size: 3", head="Parameters: {Env: {Type: String, MaxLength: 3}}")
    assert "the value for Env does not meet its constraints" in reasons(checked(files, *PROD))


@pytest.mark.parametrize(
    ("name", "old", "new", "fixed"),
    [
        ("root.yaml", "Size: 9", "Sise: 9", 0),
        ("root.yaml", "Size: 9", "", 0),
        ("middle.yaml", "Size: !Ref Size", "", 0),
        ("root.yaml", "Size: 9", "Size: 3", 1),
    ],
)
def test_the_baseline_entry_of_a_rejected_stack_is_not_fixed(name, old, new, fixed):
    files = {
        "root.yaml": parent(nested("Middle", "middle.yaml", "Size: 9")),
        "middle.yaml": parent(nested("Child", "web.yaml", "Size: !Ref Size"), head=SIZE),
        "web.yaml": WEB,
    }
    write_files(Path.cwd(), files)
    cfn_asg("check", "--write-baseline", "known.json")
    write_files(Path.cwd(), {name: files[name].replace(old, new)})
    assert len(api.check(baseline="known.json").fixed) == fixed


@pytest.mark.parametrize(
    ("values", "child", "expected"),
    [
        ("Size: 9", WEB, ["root.yaml"]),
        ("Size: !If [IsProd, 9, 8]", WEB, ["root.yaml"] * 2),
        ("Size: !If [IsProd, 9, 3]", WEB, []),
        ("Size: 3", WEB, []),
        ("", WEB.replace("MaxValue: 20", "Default: 9"), ["web.yaml"]),
    ],
)
def test_a_rejected_root_reports_a_fault_that_holds_for_any_of_its_values(values, child, expected):
    document = checked(family(values, head=HEAD + ONLY_DEV, child=child), *PROD)
    assert [file for _, file, _ in places(document)] == expected
    assert "the rule Limit of a parent" in reasons(document)


def test_the_fault_has_the_same_fingerprint_as_under_an_accepted_root():
    files = family("Size: 9", head=HEAD + ONLY_DEV)
    (refused,), (accepted,) = (checked(files, *arguments)["findings"] for arguments in (PROD, DEV))
    assert refused == accepted


def test_a_nested_stack_that_rejects_one_value_is_checked_with_the_other_values():
    child = WEB.replace("{Size", "{Env: {Type: String}, Size") + ONLY_DEV
    document = checked(family("Size: 9, Env: prod", head="", child=child))
    assert [place[:2] for place in places(document)] == [("E9550", "root.yaml")]


def test_a_given_value_outside_the_allowed_values_names_the_root_once():
    files = family("Size: 3", more=nested("Other", "other.yaml", "Size: 3")) | {"other.yaml": WEB}
    write_files(Path.cwd(), files)
    result = api.check(parameters={"Env": "test"})
    assert [Path(entry.file).name for entry in result.failures] == ["root.yaml"]
    assert result.not_examined == result.failures


@pytest.mark.parametrize(
    ("value", "head", "reason"),
    [
        (
            "!If [IsOn, 9, 8]",
            f"Conditions: {{{INCLUDE}}}",
            "the condition root.yaml/IsOn, which is not defined",
        ),
        (
            "!FindInMap [Map, a, b]",
            f"Mappings: {{{INCLUDE}}}",
            "the mapping root.yaml/Map, which is included",
        ),
        ("!FindInMap [Map, a, b]", INCLUDE, "the mapping root.yaml/Map, which is included"),
    ],
)
def test_a_passed_value_that_depends_on_an_include(value, head, reason):
    (entry,) = checked(family(f"Size: {value}", head=head))["not_examined"]
    assert f"Web uses {reason}" in entry["reason"]


def test_a_launch_template_of_another_stack_that_depends_on_an_include():
    values = "Id: !GetAtt Images.Outputs.Id, Version: !GetAtt Images.Outputs.Version"
    files = family(values, head="", child=BORROWER, more=nested("Images", "images.yaml"))
    files["images.yaml"] = images("!If [IsOn, ami-1, ami-2]", f"Conditions: {{{INCLUDE}}}")
    assert "root.yaml/Images/Launch uses the condition root.yaml/Images/IsOn" in reasons(checked(files))
