"""Tests references whose name is computed by a function, which AWS::LanguageExtensions allows."""

import pytest

from tests.support.planning import LATEST, ROLLING, plan

GROUP = f"""
      Type: AWS::AutoScaling::AutoScalingGroup
      {ROLLING}
      Properties: {{MinSize: 1, MaxSize: 2, VPCZoneIdentifier: [subnet-1], LaunchTemplate: {LATEST}}}
"""
LOOP = f"""
Transform: AWS::LanguageExtensions
Resources:
  Fn::ForEach::Groups:
  - Name
  - [Web, Api]
  - Launch${{Name}}:
      Type: AWS::EC2::LaunchTemplate
      Properties: {{LaunchTemplateData: {{ImageId: ami-1, InstanceType: t3.small}}}}
    Group${{Name}}:{GROUP}"""
STACK = f"""
Transform: AWS::LanguageExtensions
Parameters:
  Env: {{Type: String, Default: dev, AllowedValues: [dev, prod]}}
  Key: {{Type: String, Default: GroupId}}
  Iddev: {{Type: String, Default: sg-1}}
  Idprod: {{Type: String, Default: sg-2}}
Mappings:
  Names: {{dev: {{Group: Sgdev}}, prod: {{Group: Sgprod}}}}
  Mapdev: {{a: {{b: sg-3}}}}
  Mapprod: {{a: {{b: sg-4}}}}
Conditions:
  Isdev: !Equals [left, left]
Resources:
    Sgdev: {{Type: AWS::EC2::SecurityGroup, Properties: {{GroupDescription: first, VpcId: vpc-1}}}}
    Sgprod: {{Type: AWS::EC2::SecurityGroup, Properties: {{GroupDescription: second, VpcId: vpc-1}}}}
    Topic: {{Type: AWS::SNS::Topic, Properties: {{TopicName: alerts}}}}
    Launch:
      Type: AWS::EC2::LaunchTemplate
      Properties: {{LaunchTemplateData: {{ImageId: ami-1, SecurityGroupIds: [VALUE]}}}}
    Group:{GROUP}"""


def outcomes_after(template, old, new):
    return [found for group in plan(template, template.replace(old, new)) for found in group["outcomes"]]


def loop_with(name):
    reference = f"{{LaunchTemplateId: {{Ref: {name}}}, Version: !GetAtt [{name}, LatestVersionNumber]}}"
    return LOOP.replace(LATEST, reference)


@pytest.mark.parametrize(
    "name",
    [
        '!Sub "Launch${Name}"',
        '!Sub "Launch&{Name}"',
        '!Sub ["Launch${Item}", {Item: !Ref Name}]',
        '!Join ["", [Launch, !Ref Name]]',
    ],
)
def test_a_name_made_of_constants_is_planned_as_a_written_name(name):
    found = outcomes_after(loop_with(name), "t3.small", "t3.large")
    assert [one["action"] for one in found] == ["rolling-update"] * 2
    written = outcomes_after(loop_with('"Launch${Name}"'), "t3.small", "t3.large")
    assert [one["because"] for one in found] == [one["because"] for one in written]


@pytest.mark.parametrize(
    ("value", "edited"),
    [
        ('{Ref: !Sub "Sg${Env}"}', "first"),
        ('{Ref: !Sub "Sg${Env}"}', "second"),
        ("{Ref: !FindInMap [Names, !Ref Env, Group]}", "second"),
        ('!GetAtt [!Sub "Sg${Env}", GroupId]', "second"),
        ("!GetAtt [!If [Isdev, Sgdev, Sgprod], GroupId]", "first"),
        ('{Fn::GetAtt: !Sub "Sg${Env}.GroupId"}', "first"),
        ("!GetAtt [Sgdev, !Ref Key]", "first"),
        ('{Ref: !Sub "Id${Env}"}', "sg-1"),
        ('{Ref: !Sub "Id${Env}"}', "sg-2"),
        ('!FindInMap [!Sub "Map${Env}", a, b]', "sg-4"),
        ('!If [!Sub "Is${Env}", sg-5, sg-6]', "[left"),
    ],
)
def test_a_computed_name_does_not_hide_a_change(value, edited):
    found = outcomes_after(STACK.replace("VALUE", value), edited, f"{edited}0")
    assert {one["action"] for one in found} & {"rolling-update", "unknown"}


def test_a_computed_name_is_tried_with_each_of_many_values():
    template = STACK.replace("VALUE", '{Ref: !Sub "Sg${Env}"}').replace(
        "[dev, ", "[dev, a, b, c, d, e, f, g, h, "
    )
    found = outcomes_after(template, "second", "other")
    assert [one["when"] for one in found if one["action"] == "rolling-update"] == ["Env is prod"]


@pytest.mark.parametrize("name", ['!Sub "Sg${Env}"', "!FindInMap [Names, !Ref Env, Group]"])
def test_a_computed_name_does_not_match_an_unrelated_resource(name):
    found = outcomes_after(STACK.replace("VALUE", f"{{Ref: {name}}}"), "alerts", "alarms")
    assert [one["action"] for one in found] == ["unchanged"]
