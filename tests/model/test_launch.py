"""Tests which launch template a group refers to, and whether the group follows its latest version."""

import pytest

from tests.support.templates import group_of, group_template

RESOURCES = """
    Launch: {Type: 'AWS::EC2::LaunchTemplate', Properties: {LaunchTemplateData: {InstanceType: m6i.large}}}
    Other: {Type: 'AWS::EC2::LaunchTemplate', Properties: {LaunchTemplateData: {InstanceRequirements: {}}}}
    Chooser: {Type: 'Custom::Version'}
"""


def launch_of(**properties):
    return group_of(group_template(resources=RESOURCES, **properties)).launch


@pytest.mark.parametrize(
    ("version", "pinned"),
    [
        ("'3'", True),
        ("!GetAtt Launch.DefaultVersionNumber", True),
        ("!GetAtt Other.LatestVersionNumber", True),
        ("!GetAtt Launch.LatestVersionNumber", False),
        ("!GetAtt Chooser.DefaultVersionNumber", False),
        ("!ImportValue version", False),
        ("[1]", False),
    ],
)
def test_is_pinned(version, pinned):
    launch = launch_of(LaunchTemplate=f"{{LaunchTemplateId: !Ref Launch, Version: {version}}}")
    assert launch.main_reference.is_pinned is pinned


@pytest.mark.parametrize(
    ("template", "overrides", "answer"),
    [
        ("!Ref Launch", "[]", False),
        ("!Ref Other", "[]", True),
        ("lt-elsewhere", "[]", None),
        ("lt-elsewhere", "[{InstanceType: m6i.large}]", False),
        ("!Ref Launch", "[{InstanceRequirements: {}}]", True),
        ("!Ref Launch", "[{LaunchTemplateSpecification: {LaunchTemplateId: lt-elsewhere}}]", None),
        ("!Ref Launch", "not-a-list", None),
    ],
)
def test_selects_by_attributes(template, overrides, answer):
    inner = f"{{LaunchTemplateSpecification: {{LaunchTemplateId: {template}}}, Overrides: {overrides}}}"
    launch = launch_of(LaunchTemplate=None, MixedInstancesPolicy=f"{{LaunchTemplate: {inner}}}")
    assert launch.selects_by_attributes is answer
