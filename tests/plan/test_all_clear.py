"""Tests that `unchanged` and `in-place` are reported for harmless changes, and only for those."""

import json

import pytest

from cfnlint_asg.cloudformation.scenarios import constraint_solver, input_combination_search
from tests.support.checking import check, found_ids
from tests.support.fleet import fleet, rolling
from tests.support.planning import outcome, outcomes, printed

REGIONS = [f"eu-west-{number}" for number in range(30)]
ENVS = [f"e{number}" for number in range(10)]
CELL = "!FindInMap [Table, !Ref AWS::Region, !Ref Env]"
BY_REGION = "!FindInMap [Images, !Ref AWS::Region, Id]"
SSM = "'AWS::SSM::Parameter::Value<String>'"


def summary(results):
    return [
        (result["when"], result["action"], *(one["id"] for one in result["findings"])) for result in results
    ]


def table(usual, last):
    cells = {region: dict.fromkeys(ENVS, usual) for region in REGIONS}
    cells[REGIONS[-1]][ENVS[-1]] = last
    declared = f"Parameters: {{Env: {{Type: String, AllowedValues: {ENVS}, Default: e0}}}}"
    return f"{declared}\nMappings: {json.dumps({'Table': cells})}"


def images(**ids):
    rows = {region.replace("_", "-"): {"Id": image} for region, image in ids.items()}
    return fleet(f"Mappings: {json.dumps({'Images': rows})}", image=BY_REGION)


def by_parameter(declaration, image="!Ref Image"):
    return fleet(f"Parameters: {{Image: {{{declaration}}}}}", image=image)


def test_the_last_cell_of_a_large_mapping_rolls():
    first, rest = outcomes(fleet(table("a", "a"), image=CELL), fleet(table("a", "b"), image=CELL))
    assert summary([first]) == [("the region is eu-west-29 and Env is e9", "rolling-update")]
    assert (first["at_defaults"], rest["action"], rest["at_defaults"]) == (False, "unchanged", True)


def test_the_last_cell_of_a_large_mapping_is_linted():
    assert "E9510" in found_ids(fleet(table(1, 4), attributes=rolling(f"MinInstancesInService: {CELL}")))


def test_a_limit_that_is_reached_gives_unknown(monkeypatch):
    monkeypatch.setattr(input_combination_search, "MAX_COMBINATIONS", 1)
    monkeypatch.setattr(input_combination_search, "RUNS_PER_ENTRY", 0)
    results = outcomes(fleet(table("a", "a"), image=CELL), fleet(table("a", "b"), image=CELL))
    assert summary(results) == [
        ("no other case applies", "unknown"),
        ("the inputs are among those tried", "unchanged"),
    ]


def only_the_last_of(count):
    values = [f"v{number}" for number in range(count)]
    return f"""
        Parameters: {{Kind: {{Type: String, AllowedValues: {values}, Default: v0}}}}
        Rules: {{Last: {{Assertions: [{{Assert: !Equals [!Ref Kind, {values[-1]}]}}]}}}}
    """


def test_a_long_search_through_rules_hides_nothing():
    head = only_the_last_of(700)
    assert outcome(fleet(head, image="a"), fleet(head, image="b"))["action"] == "rolling-update"
    assert "E9510" in found_ids(fleet(head, attributes=rolling("MinInstancesInService: 4")))


def test_a_search_through_rules_that_gives_up_is_listed(monkeypatch):
    monkeypatch.setattr(constraint_solver, "MAX_STEPS", -10)
    document = check(fleet(only_the_last_of(30), attributes=rolling("MinInstancesInService: 4")))
    assert "too many scenarios" in document["not_examined"][0]["reason"]


def test_a_dropped_region_is_an_outcome_and_a_new_one_no_change():
    one, two = images(us_east_1="a"), images(us_east_1="a", eu_west_1="b")
    assert summary(outcomes(two, one))[0] == ("the region is eu-west-1", "unknown", "W9580")
    assert summary(outcomes(two, one, "--region", "eu-west-1")) == [("", "unknown", "E9581")]
    assert summary(outcomes(one, two)) == [("", "unchanged")]


def test_no_value_is_legal_in_both_versions():
    versions = (by_parameter(f"Type: String, AllowedValues: [{value}1, {value}2]") for value in "ab")
    assert summary(outcomes(*versions)) == [("", "unknown", "W9580")]


def test_a_pattern_in_java_only_syntax_excludes_no_value():
    head = r"""
        Parameters: {Env: {Type: String, Default: dev, AllowedPattern: '\p{Lower}+'}}
        Conditions: {IsProd: !Equals [!Ref Env, prod]}
    """
    versions = (fleet(head, image=f"!If [IsProd, {image}, c]") for image in "ab")
    assert summary(outcomes(*versions))[0] == ("Env is prod", "rolling-update")


@pytest.mark.parametrize("image", ["a", "!Ref Other"])
def test_equal_defaults_do_not_make_two_values_equal(image):
    head = "Parameters: {Image: {Type: String, Default: a}, Other: {Type: String, Default: a}}"
    versions = fleet(head, image="!Ref Image"), fleet(head, image=image)
    rolls, stays = outcomes(*versions)
    assert (rolls["action"], rolls["at_defaults"]) == ("rolling-update", False)
    assert (stays["action"], stays["at_defaults"]) == ("unchanged", True)
    assert outcome(*versions, "--parameters", "Image=a", "Other=a")["action"] == "unchanged"


def test_a_constant_that_becomes_a_new_parameter_is_not_a_change():
    assert outcome(fleet(image="a"), by_parameter("Type: String, Default: a"))["action"] == "unchanged"


@pytest.mark.parametrize(
    "after",
    [
        fleet(f"Parameters: {{Ami: {{Type: {SSM}, Default: /a}}}}", image="!Ref Ami"),
        fleet(image="'{{resolve:ssm:/a}}'"),
        fleet(image="!Join ['', ['{{resolve:ssm:', /a, '}}']]"),
    ],
)
def test_another_way_to_read_the_same_ssm_path_is_not_a_change(after):
    assert outcome(by_parameter(f"Type: {SSM}, Default: /a"), after)["action"] == "unchanged"


def test_a_repeated_conditional_line_is_a_change_only_where_the_condition_is_true():
    head = "Parameters: {Env: {Type: String}}\nConditions: {IsProd: !Equals [!Ref Env, prod]}"
    line = "!If [IsProd, restart, '']"
    versions = (
        fleet(head, data=f"UserData: {{Fn::Base64: !Join ['', [{lines}]]}}")
        for lines in (line, f"{line}, {line}")
    )
    assert summary(outcomes(*versions)) == [
        ("Env is prod", "rolling-update"),
        ("Env is not prod", "unchanged"),
    ]


def test_a_new_default_beside_a_large_mapping_reaches_no_limit():
    head = table("a", "a").replace(
        "Mappings: {", "Mappings: {Kinds: " + json.dumps({env: {"Row": "e0"} for env in ENVS}) + ", "
    )
    image = "!FindInMap [Table, !Ref AWS::Region, !FindInMap [Kinds, !Ref Env, Row]]"
    before = fleet(head, image=image, data="InstanceType: !Ref Env")
    results = outcomes(before, before.replace("Default: e0", "Default: e1"))
    assert [result["action"] for result in results] == ["rolling-update", "unchanged"]
    assert len(results[0]["notes"]) == 1


def test_a_changed_nested_stack_is_not_examined():
    child = "Resources: {Child: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: %s}}}"
    result = printed(child % "a", child % "b", "--fail-on", "unknown")
    assert (result.code, "Not examined" in result.out, "No Auto Scaling" in result.out) == (2, True, False)
    assert printed(child % "a", child % "a", "--fail-on", "unknown").code == 0


ENV = "Parameters: {Env: {Type: String, AllowedValues: [dev, prod]}}\nConditions: {IsProd: !Equals [!Ref Env, prod]}"
REST = ("no other case applies", "unchanged")


def test_a_lookup_that_fails_in_another_resource_rejects_the_update():
    queue = "Queue: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: !FindInMap [Delays, !Ref Env, S]}}"
    before = fleet(f"{ENV}\nMappings: {{Delays: {{dev: {{S: 1}}, prod: {{S: 2}}}}}}", resources=queue)
    assert summary(outcomes(before, before.replace("prod: {S", "prd: {S"))) == [
        ("Env is prod", "unknown", "W9580"),
        REST,
    ]
    assert summary(outcomes(before, before.replace("S: 2", "S: 3"))) == [("", "unchanged")]


def test_a_reference_to_what_no_longer_exists_rejects_the_update():
    def with_targets(attributes, reference="!Ref Targets"):
        targets = f"Targets: {{Type: AWS::ElasticLoadBalancingV2::TargetGroup, {attributes}}}"
        return fleet(ENV, resources=targets * (attributes is not None), TargetGroupARNs=f"[{reference}]")

    before, in_prod = with_targets(""), with_targets("Condition: IsProd")
    assert summary(outcomes(before, in_prod))[0] == ("Env is dev", "unknown", "W9580")
    assert summary(outcomes(before, with_targets(None))) == [("", "unknown", "W9580")]
    guarded = with_targets("Condition: IsProd", "!If [IsProd, !Ref Targets, !Ref AWS::NoValue]")
    assert "unknown" not in [result["action"] for result in outcomes(before, guarded)]
    assert summary(outcomes(in_prod, in_prod + "Outputs: {A: {Value: a}}")) == [("", "unchanged")]


def test_a_changed_pattern_gives_unknown_without_a_finding_until_the_value_is_given():
    versions = [by_parameter(f"Type: String, AllowedPattern: '{start}.*'") for start in "ab"]
    assert summary(outcomes(*versions)) == [("Image has a value that is no longer allowed", "unknown"), REST]
    assert summary(outcomes(*versions, "--parameters", "Image=a1")) == [("", "unknown", "W9580")]
    assert summary(outcomes(versions[0], by_parameter("Type: String"))) == [("", "unchanged")]


def test_adding_an_allowed_value_is_not_a_change_but_removing_one_is():
    one, two = (by_parameter(f"Type: String, AllowedValues: [{values}]") for values in ("b", "a, b"))
    assert summary(outcomes(one, two)) == [("", "unchanged")]
    assert summary(outcomes(two, one)) == [("Image is a", "unknown", "W9580"), REST]


@pytest.mark.parametrize(
    "image", ["'{{resolve:ssm:/ami}}'", "resolve:ssm:/ami", "!Sub '{{resolve:ssm:${Ami}}}'"]
)
def test_a_new_value_of_the_stacks_own_ssm_parameter_is_unknown(image):
    stored = "Ami: {Type: AWS::SSM::Parameter, Properties: {Name: /ami, Type: String, Value: %s}}"
    before, after = (fleet(image=image, resources=stored % value) for value in "ab")
    assert outcome(before, after)["action"] == "unknown"
    assert (
        outcome(before, before.replace("Type: String,", "Type: String, Tier: Advanced,"))["action"]
        == "unchanged"
    )


@pytest.mark.parametrize(
    ("kind", "key", "action"),
    [
        ("Function", "FunctionName", "rolling-update"),
        ("Function", "Handler", "unchanged"),
        ("SimpleTable", "TableName", "unknown"),
    ],
)
def test_a_launch_setting_that_depends_on_a_sam_resource(kind, key, action):
    used = f"Used: {{Type: AWS::Serverless::{kind}, Properties: {{{key}: %s}}}}"
    head = "Transform: AWS::Serverless-2016-10-31"
    versions = (
        fleet(head, data="UserData: {Fn::Base64: !Ref Used}", resources=used % value) for value in "ab"
    )
    assert outcome(*versions)["action"] == action


@pytest.mark.parametrize(
    ("guard", "expected"),
    [("", [("Env is dev", "unknown", "W9580"), REST]), ("Condition: IsProd, ", [("", "unchanged")])],
)
@pytest.mark.parametrize("value", ["!Ref Queue", "!FindInMap [Names, !Ref Env, Short]"])
def test_an_output_can_reject_the_update(value, guard, expected):
    head = f"{ENV}\nMappings: {{Names: {{prod: {{Short: p}}}}}}\n"
    queue = "Queue: {Type: AWS::SQS::Queue, Condition: IsProd}"
    after = fleet(f"{head}Outputs: {{Name: {{{guard}Value: {value}}}}}", resources=queue)
    assert summary(outcomes(fleet(head, resources=queue), after)) == expected


@pytest.mark.parametrize(
    ("kind", "attribute", "properties", "action"),
    [
        ("DynamoDB::Table", "StreamArn", "StreamSpecification: {StreamViewType: %s}", "unknown"),
        ("DynamoDB::Table", "StreamArn", "Tags: [{Key: team, Value: %s}]", "unchanged"),
        ("DynamoDB::Table", "Arn", "StreamSpecification: {StreamViewType: %s}", "unchanged"),
        ("EC2::VPC", "CidrBlockAssociations", "EnableDnsSupport: %s", "unknown"),
        ("EC2::VPC", "CidrBlock", "EnableDnsSupport: %s", "unchanged"),
        ("SQS::Queue", "QueueUrl", "DelaySeconds: %s", "unchanged"),
        ("RDS::DBInstance", "Endpoint.Address", "AllocatedStorage: %s", "unchanged"),
        ("SSM::Parameter", "Value", "Value: same, Description: %s", "unchanged"),
        ("SSM::Parameter", "Value", "Value: %s", "rolling-update"),
    ],
)
def test_an_attribute_may_change_without_a_replacement(kind, attribute, properties, action):
    template = fleet(
        data=f"UserData: {{Fn::Base64: !Sub 'echo ${{Other.{attribute}}}'}}",
        resources=f"Other: {{Type: AWS::{kind}, Properties: {{{properties}}}}}",
    )
    assert outcome(template % "a", template % "b")["action"] == action


SETS = {"default": ["base"], "all": [{"ConfigSet": "default"}, "app", {"ConfigSet": "all"}], "one": "app"}


@pytest.mark.parametrize(
    ("options", "sets", "edited", "action"),
    [
        ("", None, "config", "in-place"),
        ("", None, "app", "unknown"),
        ("", SETS, "base", "in-place"),
        ("", SETS, "app", "unknown"),
        ("-c all", SETS, "base", "in-place"),
        ("--configsets=default,one", SETS, "app", "in-place"),
        ("--region 'us-east-1' --configsets \"one\"", SETS, "app", "in-place"),
        ("--region 'us-east-1' --configsets \"one\"", SETS, "base", "unknown"),
        ("\n  -c one", SETS, "base", "unknown"),
        ("-c $SETS", SETS, "base", "unknown"),
        ("-c one && cfn-init -r Web", SETS, "base", "in-place"),
        ("-c one && cfn-init -r Launch", SETS, "base", "unknown"),
        ("&& sh -c reload", SETS, "base", "in-place"),
    ],
)
def test_a_cfn_hup_hook_applies_only_the_configs_that_it_runs(options, sets, edited, action):
    def version(command):
        hook = "[a]\ntriggers=post.update\npath=Resources.Web.Metadata\naction=cfn-init -r Web " + options
        daemon = {"sysvinit": {"cfn-hup": {"ensureRunning": True}}}
        init = {
            "hup": {"files": {"/etc/cfn/hooks.conf": {"content": hook}}, "services": daemon},
            edited: {"commands": {"a": {"command": command}}},
            **({"configSets": sets} if sets else {}),
        }
        return fleet(attributes=f"Metadata: {json.dumps({'AWS::CloudFormation::Init': init})}")

    assert outcome(version("true"), version("false"))["action"] == action
