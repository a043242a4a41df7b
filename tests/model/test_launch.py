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


def mixed(overrides="[]", distribution="{}", **properties):
    inner = f"{{LaunchTemplateSpecification: {{LaunchTemplateId: !Ref Launch}}, Overrides: {overrides} }}"
    policy = f"{{LaunchTemplate: {inner}, InstancesDistribution: {distribution}}}"
    return launch_of(**{"LaunchTemplate": None, "MixedInstancesPolicy": policy, **properties})


def test_launch_configuration_never_selects_by_attributes():
    assert launch_of(LaunchTemplate=None, LaunchConfigurationName="web").selects_by_attributes is False
    assert launch_of(LaunchTemplate=None).selects_by_attributes is None
    assert launch_of(LaunchConfigurationName="web").selects_by_attributes is None


def test_mixed_instances_policy_beside_a_launch_template_is_ignored():
    assert mixed().is_mixed
    assert not mixed(LaunchTemplate="{LaunchTemplateId: lt-1}").is_mixed
    assert not launch_of(LaunchTemplate=None).is_mixed


@pytest.mark.parametrize(
    ("percentage", "base", "uses_spot"),
    [(-1, 0, False), (0, 0, True), (99, 3, True), (100, 0, False), (50, 4, False)],
)
def test_group_uses_spot_instances(percentage, base, uses_spot):
    launch = mixed(
        distribution=f"{{OnDemandPercentageAboveBaseCapacity: {percentage}, OnDemandBaseCapacity: {base}}}"
    )
    assert (launch.on_demand_percentage_with_spot is not None) is uses_spot


@pytest.mark.parametrize(
    ("overrides", "unit", "counts_instances", "largest", "limit"),
    [
        ("[]", None, True, None, 1),
        ("[]", "vcpu", False, None, None),
        ("[{InstanceType: a}, {WeightedCapacity: '1'}]", None, True, None, 1),
        ("[{WeightedCapacity: '2'}]", None, False, 2, 2),
        ("[{WeightedCapacity: '2'}, {WeightedCapacity: '4'}]", "units", False, 4, 4),
        ("[{WeightedCapacity: '2'}, {WeightedCapacity: !ImportValue weight}]", None, False, 2, None),
        ("[{WeightedCapacity: '0'}]", None, False, None, None),
        ("!ImportValue overrides", None, True, None, None),
    ],
)
def test_instance_weights(overrides, unit, counts_instances, largest, limit):
    weights = mixed(overrides, DesiredCapacityType=unit).weights
    assert weights.sizes_count_instances is counts_instances
    assert (weights.largest_known and weights.largest_known.integer) == largest
    assert weights.limit == limit


@pytest.mark.parametrize(
    ("price", "is_spot"), [("'0.5'", True), ("'0'", False), ("''", False), ("!ImportValue price", False)]
)
def test_launch_configuration_found_by_name_requests_spot_instances(price, is_spot):
    properties = f"{{LaunchConfigurationName: web, SpotPrice: {price} }}"
    resource = f"Named: {{Type: 'AWS::AutoScaling::LaunchConfiguration', Properties: {properties}}}"
    group = group_of(group_template(resources=resource, LaunchTemplate=None, LaunchConfigurationName="web"))
    assert (group.launch.configuration.spot_request is not None) is is_spot


USES_OTHER = "LaunchTemplateSpecification: {LaunchTemplateId: !Ref Other}"


@pytest.mark.parametrize(
    ("overrides", "is_overridden"),
    [
        ("[{InstanceType: a}, {InstanceRequirements: {}}]", True),
        ("[{InstanceType: a}, !Ref AWS::NoValue ]", True),
        (f"[{{{USES_OTHER}}}]", True),
        ("[{InstanceType: a}, {ImageId: b}]", False),
        ("[{LaunchTemplateSpecification: {LaunchTemplateId: lt-1}}]", False),
        ("[{LaunchTemplateSpecification: text}]", False),
        ("[]", False),
    ],
)
def test_overrides_replace_the_instance_type_of_the_launch_template(overrides, is_overridden):
    launch = mixed(overrides)
    assert launch.is_always_overridden(launch.source, "InstanceType") is is_overridden
