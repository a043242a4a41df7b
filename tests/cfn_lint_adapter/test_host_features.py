"""Tests that cfn-lint's suppression, parameters, regions and transforms apply to this pack's rules."""

import json

import pytest

from tests.support.linting import CFN_LINT_RELEASE, ROOT, ids, lint, ours
from tests.support.templates import group_template

pytestmark = pytest.mark.contract

FAULT = {"DesiredCapacity": 9}
DEFAULT = "Parameters: {Wanted: {Type: Number, Default: 9}}\n"
REGIONS = "Mappings: {Sizes: {us-east-1: {Wanted: 3}, eu-west-1: {Wanted: 9}, eu-west-2: {Wanted: 3}}}\n"
REGIONAL = "!FindInMap [Sizes, !Ref AWS::Region, Wanted]"
EXTENDED = "Transform: AWS::LanguageExtensions\n"
needs_parameters = pytest.mark.skipif(
    CFN_LINT_RELEASE < (1, 37), reason="cfn-lint takes parameter values from 1.37.0"
)


def found(text, *arguments):
    return ids(ours(lint(text, *arguments)))


def ignoring(rule_id):
    return f"Metadata: {{cfn-lint: {{config: {{ignore_checks: [{rule_id}]}}}}}}"


@pytest.mark.parametrize(
    ("ignored", "error", "warning_id"),
    [("E9550", [], []), ("W9550", ["E9550"], []), ("E9510", ["E9550"], ["W9550"])],
)
def test_ignoring_an_error_ignores_its_warning_form_in_every_place(ignored, error, warning_id):
    for desired, expected in ((9, error), ("!Ref Wanted", warning_id)):
        assert (
            found(group_template(DEFAULT, DesiredCapacity=desired), f"--ignore-checks={ignored}") == expected
        )
        assert found(group_template(DEFAULT + ignoring(ignored), DesiredCapacity=desired)) == expected
        assert (
            found(group_template(DEFAULT, attributes=ignoring(ignored), DesiredCapacity=desired)) == expected
        )


def test_a_mandatory_check_cannot_be_ignored():
    text = group_template(attributes=ignoring("E9550"), **FAULT)
    assert found(text, "--ignore-checks=E95", "--mandatory-checks=E9550") == ["E9550"]


def test_a_fault_in_a_shared_launch_template_is_reported_once_and_ignored_from_either_side():
    def text(first="", second="", launch=""):
        reference = "{LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}"
        resources = f"""
            Api:
              Type: AWS::AutoScaling::AutoScalingGroup
              {second}
              Properties: {{MinSize: 1, MaxSize: 2, AvailabilityZones: [a], LaunchTemplate: {reference}}}
            Launch:
              Type: AWS::EC2::LaunchTemplate
              {launch}
              Properties:
                LaunchTemplateData:
                  ImageId: ami-0123456789abcdef0
                  InstanceType: m6i.large
                  SecurityGroupIds: [sg-1]
                  NetworkInterfaces: [{{DeviceIndex: 0}}]
        """
        return group_template(attributes=first, LaunchTemplate=reference, resources=resources)

    ignore = ignoring("E9565")
    assert found(text()) == found(text(first=ignore)) == ["E9565"]
    assert found(text(first=ignore, second=ignore)) == found(text(launch=ignore)) == []


@needs_parameters
@pytest.mark.parametrize(("value", "expected"), [(3, []), (8, ["E9550"])])
def test_a_fault_from_a_supplied_parameter_value_is_an_error(value, expected):
    assert (
        found(group_template(DEFAULT, DesiredCapacity="!Ref Wanted"), f"--parameters=Wanted={value}")
        == expected
    )


@needs_parameters
def test_each_parameter_file_is_a_deployment(tmp_path):
    for value in (3, 8):
        (tmp_path / f"{value}.json").write_text(
            json.dumps([{"ParameterKey": "Wanted", "ParameterValue": str(value)}])
        )
    files = map(str, sorted(tmp_path.iterdir()))
    # Older releases lint once more without the files, which adds the warning form of the error.
    matches = ours(lint(group_template(DEFAULT, DesiredCapacity="!Ref Wanted"), "--parameter-files", *files))
    assert ["DesiredCapacity of 8" in match.message for match in matches if match.rule.id == "E9550"] == [
        True
    ]


@pytest.mark.parametrize("transform", ["", EXTENDED])
@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], ["E9550"]),
        (["--regions=us-east-1"], []),
        (["--regions=eu-west-1"], ["E9550"]),
        (["--regions=us-east-1,eu-west-2"], []),
        (["--regions=us-east-1,eu-west-1"], ["E9550"]),
    ],
)
def test_every_region_is_tried_unless_some_are_named(transform, arguments, expected):
    assert found(group_template(transform + REGIONS, DesiredCapacity=REGIONAL), *arguments) == expected


def test_regions_are_limited_by_template_metadata_but_not_by_the_aws_region_variable(monkeypatch):
    monkeypatch.setenv("AWS_REGION", "eu-west-2")
    assert found(group_template(REGIONS, DesiredCapacity=REGIONAL)) == ["E9550"]
    named = "Metadata: {cfn-lint: {config: {regions: [eu-west-2]}}}\n"
    assert found(group_template(REGIONS + named, DesiredCapacity=REGIONAL)) == []


def test_the_mapping_entry_that_cfn_lint_assumes_is_not_used():
    head = """
        Parameters: {Env: {Type: String, AllowedValues: [dev, prod]}}
        Conditions: {IsProd: !Equals [!Ref Env, prod]}
        Mappings: {Sizes: {dev: {Wanted: 3}, prod: {Wanted: 9}, unused: {Wanted: 99}}}
        Transform: AWS::LanguageExtensions
    """
    text = group_template(
        head, MaxSize="!If [IsProd, 9, 4]", DesiredCapacity="!FindInMap [Sizes, !Ref Env, Wanted]"
    )
    assert found(text) == []


@pytest.mark.parametrize("desired", ["!Ref Wanted", "!Sub ${Wanted}"])
def test_a_default_that_cfn_lint_inlines_under_the_sam_transform_is_still_only_a_warning(desired):
    head = f"Transform: [AWS::LanguageExtensions, AWS::Serverless-2016-10-31]\n{DEFAULT}"
    assert found(group_template(head, DesiredCapacity=desired)) == ["W9550"]


def test_a_line_in_a_script_is_found_under_the_transform():
    text = (ROOT / "examples" / "faulty.yaml").read_text(encoding="utf-8")
    plain, extended = (ours(lint(version), "9542") for version in (text, text + EXTENDED))
    assert [match.linenumber for match in plain] == [match.linenumber for match in extended] != []


LOOP = """
Transform: AWS::LanguageExtensions
Parameters:
  Env: {Type: String, AllowedValues: [dev, prod]}
  Names: {Type: CommaDelimitedList}
Mappings:
  Sizes:
    dev: {Web: 3, Api: 9}
    prod: {Web: 3, Api: 3}
    unused: {Web: 99, Api: 3}
Resources:
  Fn::ForEach::Groups:
    - Name
    - %s
    - ${Name}Group:
        Type: AWS::AutoScaling::AutoScalingGroup
        Properties:
          MinSize: 2
          MaxSize: 4
          DesiredCapacity: !FindInMap [Sizes, !Ref Env, %s]
          VPCZoneIdentifier: [subnet-0123456789abcdef0]
          LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
"""


def test_a_loop_is_expanded_and_keeps_its_lines():
    (match,) = ours(lint(LOOP % ("[Web, Api]", "!Ref Name")))
    assert (match.linenumber, match.message.split()[0], match.message[-17:]) == (
        20,
        "ApiGroup",
        "(when Env is dev)",
    )


def test_the_names_that_cfn_lint_generates_for_a_loop_cause_no_finding():
    assert found(LOOP % ("!Ref Names", "Web")) == []


def test_groups_that_share_a_yaml_anchor_are_both_named():
    text = group_template(**FAULT).replace("  Web:", "  Web: &web") + "  Api: *web\n"
    assert [match.message.split()[0] for match in ours(lint(text))] == ["Api", "Web"]
