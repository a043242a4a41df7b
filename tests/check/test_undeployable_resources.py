"""If no deployment can create a group, `check` lists that and reports only faults that hold for any values."""

import pytest

from cfnlint_asg import api
from tests.support.checking import check
from tests.support.fleet import fleet
from tests.support.linting import lint
from tests.support.projects import checked, nested, parent, reasons
from tests.support.templates import group_template

ENV = "Parameters: {Env: {Type: String, AllowedValues: [dev, prod]}}\n"
IS_PROD = "Conditions: {IsProd: !Equals [!Ref Env, prod]}\n"
INCLUDE = "Fn::Transform: {Name: AWS::Include, Parameters: {Location: other.yaml}}"
ONLY_IN_PROD = "!If [IsProd, 9, 3]"


def rules(*tests):
    return f"Rules: {{Limit: {{Assertions: [{', '.join(f'{{Assert: {test}}}' for test in tests)}]}}}}\n"


ONLY_DEV = rules("!Equals [!Ref Env, dev]")


def outcome(document):
    return [found["id"] for found in document["findings"]], reasons(document)


@pytest.mark.parametrize(
    ("head", "attributes", "arguments", "reason"),
    [
        (IS_PROD + ONLY_DEV, "", ["--parameters", "Env=prod"], "do not satisfy the rule Limit"),
        (
            IS_PROD + rules("!Equals [!Ref 'AWS::Region', eu-west-1]"),
            "",
            ["--region=us-east-1"],
            "rule Limit",
        ),
        (IS_PROD + rules("!Equals [!Ref Env, dev]", "!Equals [!Ref Env, prod]"), "", [], "rule Limit"),
        (IS_PROD, "Condition: Undefined", [], "the condition of Web cannot be evaluated"),
        (IS_PROD, "Condition: Undefined", ["--parameters", "Env=prod"], "cannot be evaluated"),
        (IS_PROD.replace("{", f"{{{INCLUDE}, "), "Condition: IsOn", [], "cannot be evaluated"),
        (
            IS_PROD.replace("{", "{IsOn: !Equals [!FindInMap [Map, a, b], c], ") + f"Mappings: {{{INCLUDE}}}",
            "Condition: IsOn",
            [],
            "cannot be evaluated",
        ),
    ],
    ids=["value", "region", "contradiction", "undefined", "undefined and given", "included", "mapping"],
)
@pytest.mark.parametrize(("desired", "expected"), [("9", ["E9550"]), (ONLY_IN_PROD, [])])
def test_only_a_fault_that_holds_for_any_values_is_reported(
    head, attributes, arguments, reason, desired, expected
):
    text = group_template(ENV + head, attributes=attributes, DesiredCapacity=desired)
    ids, listed = outcome(check(text, *arguments))
    assert (ids, reason in listed) == (expected, True), listed


def test_a_group_is_checked_with_its_own_condition_true():
    text = group_template(attributes="Condition: IsOn", DesiredCapacity="!If [IsOn, 9, 3]")
    assert outcome(check(text))[0] == ["E9550"]
    assert outcome(check(text.replace("9, 3", "3, 9")))[0] == []


@pytest.mark.parametrize(
    ("head", "arguments"),
    [
        (IS_PROD, ["--parameters", "Env=dev"]),
        (IS_PROD + ONLY_DEV, []),
        (
            "Conditions: {IsProd: !And [!Condition Undefined, !Equals [!Ref Env, prod]]}",
            ["--parameters", "Env=dev"],
        ),
    ],
)
def test_a_group_that_is_not_created_is_not_listed(head, arguments):
    text = group_template(ENV + head, attributes="Condition: IsProd", DesiredCapacity=9)
    assert outcome(check(text, *arguments)) == ([], "")


def test_an_undefined_condition_in_a_group_that_is_not_created_is_not_listed():
    text = group_template(ENV + IS_PROD, attributes="Condition: IsProd", Cooldown="!If [Undefined, 1, 2]")
    assert reasons(check(text, "--parameters", "Env=dev")) == ""


def test_other_values_are_checked_if_the_rules_reject_only_the_default():
    head = ENV.replace("String", "String, Default: prod") + IS_PROD + ONLY_DEV
    assert outcome(check(group_template(head, DesiredCapacity="!If [IsProd, 3, 9]"))) == (["E9550"], "")


def test_a_condition_that_looks_up_the_region():
    head = "Mappings: {Map: {eu-west-1: {Use: a}}}\nConditions: {IsOn: !Equals [!FindInMap [Map, !Ref 'AWS::Region', Use], a]}"
    text = group_template(head, attributes="Condition: IsOn")
    assert reasons(check(text)) == ""
    assert "the condition of Web" in reasons(check(text, "--region=us-east-1"))


def test_an_image_that_is_not_mapped_for_the_region():
    text = fleet(
        "Mappings: {Images: {us-east-1: {Id: ami-0123456789abcdef0}}}",
        image="!FindInMap [Images, !Ref 'AWS::Region', Id]",
    )
    assert reasons(check(text)) == reasons(check(text, "--region=us-east-1")) == ""
    assert "Mappings lack an entry that Launch needs" in reasons(check(text, "--region=eu-west-1"))


def test_a_lookup_that_always_fails():
    head = ENV + "Mappings: {Sizes: {dev: {Min: 1}}}"
    text = group_template(head, MinSize="!FindInMap [Sizes, !Ref Env, Min]", DesiredCapacity=9)
    assert outcome(check(text)) == (["E9550"], "")
    ids, listed = outcome(check(text, "--parameters", "Env=prod"))
    assert (ids, "Mappings lack an entry that Web needs" in listed) == (["E9550"], True)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (group_template(DesiredCapacity="!If [IsOn, 9, 3]"), "uses the condition IsOn"),
        (
            group_template(f"Mappings: {{{INCLUDE}}}", MinSize="!FindInMap [Map, a, b]"),
            "uses the mapping Map",
        ),
        (group_template(INCLUDE, MinSize="!FindInMap [Map, a, b]"), "uses the mapping Map"),
        (
            fleet().replace("Type: AWS::EC2::L", "Condition: IsOn\n    Type: AWS::EC2::L"),
            "condition of Launch",
        ),
    ],
    ids=["Fn::If", "mapping", "whole section", "launch template"],
)
def test_a_setting_that_depends_on_another_file_is_listed(text, reason):
    assert reason in reasons(check(text))


@pytest.mark.parametrize("limit", ["AllowedPattern: '[a-z]+'", "MaxLength: 2"])
def test_a_given_value_outside_its_constraints_is_listed_and_not_shown(limit):
    text = group_template(f"Parameters: {{Env: {{Type: String, {limit}}}}}", DesiredCapacity=9)
    ids, listed = outcome(check(text, "--parameters", "Env=PROD"))
    assert (ids, "the value for Env does not meet" in listed, "PROD" in listed) == (["E9550"], True, False)


@pytest.mark.usefixtures("in_empty_folder")
@pytest.mark.parametrize(
    ("passed", "head", "attributes", "child_head", "reason"),
    [
        ("test", "", "", "", "not among"),
        ("!Ref Stage", "", "", "", "the value passed for Env is not among"),
        ("!Ref Stage", "", "Condition: IsOn, ", "", "the value passed for Env is not among"),
        ("prod", "", "", ONLY_DEV, "do not satisfy the rule Limit"),
        ("!If [IsOn, prod, dev]", rules("!Equals [!Ref Stage, c]"), "", "", "the rule Limit of a parent"),
        ("!If [IsOn, prod, dev]", "", "Condition: Undefined, ", "", "the condition of Web"),
    ],
)
@pytest.mark.parametrize(("desired", "expected"), [("9", ["E9550"]), (ONLY_IN_PROD, [])])
def test_an_undeployable_nested_stack_reports_only_faults_that_hold_for_any_values(
    passed, head, attributes, child_head, reason, desired, expected
):
    head += "Parameters: {Stage: {Type: String, AllowedValues: [a, b]}}\nConditions: {IsOn: !Equals [!Ref Stage, a]}"
    files = {
        "root.yaml": parent(nested("Child", "web.yaml", f"Env: {passed}", attributes), head=head),
        "web.yaml": group_template(ENV + IS_PROD + child_head, DesiredCapacity=desired),
    }
    ids, listed = outcome(checked(files))
    assert (ids, reason in listed) == (expected, True), listed
    assert api.check().failures == ()


@pytest.mark.parametrize(
    ("head", "attributes", "arguments", "reason"),
    [
        (IS_PROD, "Condition: IsProd", [], "Mappings lack an entry that Web needs"),
        (rules("!Equals [!Ref Env, prod]"), "", [], "Mappings lack an entry for the values that its Rules"),
        (IS_PROD, "Condition: IsProd", ["--parameters", "Env=dev"], None),
        (ONLY_DEV, "", [], None),
    ],
)
def test_a_lookup_that_fails_wherever_the_group_exists(head, attributes, arguments, reason):
    head = f"{ENV}{head}Mappings: {{Sizes: {{dev: {{Min: 1}}}}}}"
    text = group_template(head, attributes=attributes, MinSize="!FindInMap [Sizes, !Ref Env, Min]")
    listed = reasons(check(text, *arguments))
    assert reason in listed if reason else listed == ""


@pytest.mark.parametrize(
    ("conditions", "reason"),
    [
        (f"IsOn: !Not [!Condition Other], {INCLUDE}", "IsOn, which depends on Other, which is not defined"),
        (
            "IsOn: !And [!Condition Next, !Equals [!Ref Env, dev]], Next: !Not [!Condition Other]",
            "IsOn, which depends on Other, which is not defined",
        ),
        ("IsOn: !Not [!Condition IsOn]", "IsOn, which depends on itself"),
        ("IsOn: !Not [!Condition A], A: !Not [!Condition A]", "depends on A, which depends on itself"),
        (f"IsOn: {{{INCLUDE}}}", "IsOn, which comes from Fn::Transform"),
        ("IsOn: !Equals [!FindInMap [Map, a, b], c]", "IsOn, which uses the included mapping Map"),
        ("IsOn: !And [!Condition Other, !Equals [a, b]]", None),
        ("IsOn: !And [!Condition A, !Not [!Condition A]], A: !Equals [!Ref Env, dev]", None),
    ],
)
def test_a_condition_that_depends_on_one_that_cannot_be_evaluated(conditions, reason):
    head = f"{ENV}Mappings: {{{INCLUDE}}}\nConditions: {{{conditions}}}"
    ids, listed = outcome(check(group_template(head, DesiredCapacity="!If [IsOn, 9, 3]")))
    assert ids == []
    assert reason in listed if reason else listed == ""


def test_the_plugin_reports_faults_that_hold_for_any_values():
    text = group_template(f"Conditions: {{{INCLUDE}}}", attributes="Condition: IsOn", DesiredCapacity=9)
    assert "E9550" in [match.rule.id for match in lint(text)]
