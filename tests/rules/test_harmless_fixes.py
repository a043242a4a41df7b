"""Tests that a suggested fix does not break other deployments of the template, or a newly created stack."""

import pytest

from cfnlint_asg import api
from tests.support.templates import group_template

INPUTS = """
Parameters:
  Env: {Type: String, AllowedValues: [dev, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
"""
CAUTION = "since other deployments share this line"
TRACKING = """
Policy:
  Type: AWS::AutoScaling::ScalingPolicy
  Properties:
    AutoScalingGroupName: !Ref Web
    PolicyType: TargetTrackingScaling
    TargetTrackingConfiguration:
      TargetValue: 50
      PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
"""
REPLACES = "UpdatePolicy: {AutoScalingReplacingUpdate: {WillReplace: true}}"


@pytest.fixture
def fix_of(tmp_path):
    def fix(rule_id, **settings):
        (path := tmp_path / "web.yaml").write_text(group_template(INPUTS, **settings))
        (found,) = (one for one in api.check([path], include_checks="I").findings if one.id == rule_id)
        return found.fix

    return fix


@pytest.mark.parametrize(
    ("desired", "attributes", "ending"),
    [
        (2, "", "let MinSize give the starting size"),
        (3, "", "if a new group may start at MinSize"),
        (3, "CreationPolicy: {ResourceSignal: {Count: 2}}", "if a new group may start at MinSize"),
        (3, "CreationPolicy: {ResourceSignal: {Count: 3}}", "lower the Count of signals to MinSize"),
        (3, REPLACES, "every replacing update may start at MinSize"),
    ],
)
def test_the_fix_for_desired_capacity_warns_of_its_effects(fix_of, desired, attributes, ending):
    fix = fix_of("I9552", DesiredCapacity=desired, attributes=attributes, resources=TRACKING)
    assert fix.endswith(ending)


def test_the_fix_for_desired_capacity_mentions_signals_only_if_the_group_waits_for_them(fix_of):
    assert "Count" not in fix_of("I9552", MinSize=0, DesiredCapacity=3, resources=TRACKING)


@pytest.mark.parametrize(
    ("desired", "count"),
    [
        ("3", "a Count of 3"),
        ("!If [IsProd, 4, 2]", "a Count that follows"),
        ("!If [IsProd, !Ref AWS::NoValue, 3]", "a Count that follows"),
    ],
)
def test_a_signal_count_is_suggested_only_if_every_deployment_reaches_it(fix_of, desired, count):
    assert count in fix_of("W9506", DesiredCapacity=desired, attributes=REPLACES, LoadBalancerNames="[web]")


def test_no_minimum_in_service_is_suggested_if_max_size_varies(fix_of):
    fix = fix_of(
        "W9518",
        MinSize="!If [IsProd, 6, 2]",
        MaxSize="!If [IsProd, 12, 3]",
        InstanceMaintenancePolicy="{MinHealthyPercentage: 100, MaxHealthyPercentage: 150}",
        attributes="UpdatePolicy: {AutoScalingRollingUpdate: {MinInstancesInService: 1}}",
    )
    assert "to 100% of the capacity, with MaxSize above it" in fix


def test_a_setting_that_the_other_policy_type_needs_is_kept(fix_of):
    policy = """
    Policy:
      Type: AWS::AutoScaling::ScalingPolicy
      Properties:
        AutoScalingGroupName: !Ref Web
        PolicyType: !If [IsProd, StepScaling, SimpleScaling]
        AdjustmentType: ChangeInCapacity
        ScalingAdjustment: 1
        StepAdjustments:
          !If [IsProd, [{MetricIntervalLowerBound: 0, ScalingAdjustment: 1}], !Ref AWS::NoValue]
    """
    assert CAUTION in fix_of("I9575", resources=policy)


@pytest.mark.parametrize(("name", "has_steps"), [("LifecycleHookName: ready", True), ("", False)])
def test_a_named_hook_is_moved_in_two_updates(fix_of, name, has_steps):
    hook = f"""
    Hook:
      Type: AWS::AutoScaling::LifecycleHook
      Properties:
        AutoScalingGroupName: !Ref Web
        LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
        {name}
    """
    assert ("one update earlier" in fix_of("I9573", resources=hook)) == has_steps
