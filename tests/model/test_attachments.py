"""Tests finding the hooks, scheduled actions, scaling policies and capacity providers of a group."""

import pytest

from cfnlint_asg.model.attachments import LAUNCHING, TERMINATING
from tests.support.templates import group_of, group_template

HEAD = """
Parameters:
  Open: {Type: String}
  Env: {Type: String, AllowedValues: [dev, prod]}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
"""
OTHER_GROUP = "Api: {Type: 'AWS::AutoScaling::AutoScalingGroup', Properties: {AutoScalingGroupName: api}}"


def attachment(kind, properties="", target="!Ref Web", attributes=""):
    return (
        f"Attached: {{Type: 'AWS::AutoScaling::{kind}', {attributes}"
        f"Properties: {{AutoScalingGroupName: {target}, {properties}}}}}"
    )


def group_with(*resources, env="dev", **properties):
    return group_of(group_template(HEAD, resources="\n".join(resources), **properties), Env=env)


@pytest.mark.parametrize(
    ("name", "target", "attached"),
    [
        (None, "!Ref Web", True),
        (None, "!Sub '${Web}'", True),
        (None, "!Sub ['${Name}', {Name: !Ref Web}]", True),
        (None, "!Join ['', [!Ref Web]]", True),
        (None, "!If [IsProd, !Ref Api, !Ref Web]", True),
        ("web", "web", True),
        ("!Ref Open", "!Sub '${Open}'", True),
        ("!Sub '${AWS::StackName}-web'", "!Join ['-', [!Ref 'AWS::StackName', web]]", True),
        (None, "!Ref Api", False),
        (None, "Web", False),
        (None, "!Ref Open", False),
        (None, "!Sub '${Web}-canary'", False),
        ("web", "api", False),
        ("web", "!If [IsProd, !Ref Web, !Ref Api]", False),
        ("web", "!Ref Open", None),
        ("!Ref Open", "web", None),
    ],
)
def test_ways_to_name_a_group(name, target, attached):
    group = group_with(OTHER_GROUP, attachment("ScheduledAction", target=target), AutoScalingGroupName=name)
    assert group.scheduled_actions.any() is attached
    assert [action.name for action in group.scheduled_actions] == (["Attached"] if attached else [])


@pytest.mark.parametrize(
    ("transition", "expected"), [(f"'{LAUNCHING}'", True), (f"'{TERMINATING}'", False), ("!Ref Open", None)]
)
def test_launch_hook_inline_or_standalone(transition, expected):
    settings = f"LifecycleTransition: {transition}"
    assert group_with(attachment("LifecycleHook", settings)).has_launch_hook is expected
    assert group_with(LifecycleHookSpecificationList=f"[{{{settings}}}]").has_launch_hook is expected


@pytest.mark.parametrize(("env", "expected"), [("prod", True), ("dev", False)])
def test_conditional_launch_hook(env, expected):
    settings = f"LifecycleTransition: '{LAUNCHING}'"
    standalone = attachment("LifecycleHook", settings, attributes="Condition: IsProd, ")
    inline = f"[!If [IsProd, {{{settings}}}, !Ref 'AWS::NoValue']]"
    assert group_with(standalone, env=env).has_launch_hook is expected
    assert group_with(env=env, LifecycleHookSpecificationList=inline).has_launch_hook is expected


def test_an_include_may_contain_a_hook():
    include = "Fn::Transform: {Name: 'AWS::Include', Parameters: {Location: 's3://bucket/more.yaml'}}"
    assert group_with(include).has_launch_hook is None
    assert group_with(include, attachment("ScheduledAction")).scheduled_actions.any() is True


def predictive(mode):
    return attachment(
        "ScalingPolicy", f"PolicyType: PredictiveScaling, PredictiveScalingConfiguration: {{{mode}}}"
    )


def provider(target, status):
    settings = f"AutoScalingGroupArn: {target}, ManagedScaling: {{Status: {status}}}"
    properties = f"{{AutoScalingGroupProvider: {{{settings}}}}}"
    return f"Attached: {{Type: 'AWS::ECS::CapacityProvider', Properties: {properties}}}"


@pytest.mark.parametrize(
    ("resource", "roles"),
    [
        (attachment("ScalingPolicy"), ["scaler", "scaled_out_by"]),
        (attachment("ScalingPolicy", "PolicyType: !Ref Open"), []),
        (predictive(""), []),
        (predictive("Mode: ForecastAndScale"), ["scaler", "scaled_out_by"]),
        (provider("!Ref Web", "ENABLED"), ["scaler", "scaled_out_by"]),
        (provider("!GetAtt Web.AutoScalingGroupARN", "ENABLED"), ["scaler", "scaled_out_by"]),
        (provider("!Ref Web", "DISABLED"), []),
        (attachment("ScheduledAction", "DesiredCapacity: 3"), ["scaled_out_by"]),
        (attachment("ScheduledAction", "MinSize: 0, MaxSize: 9"), []),
    ],
)
def test_resources_that_scale_the_group(resource, roles):
    group = group_with(resource)
    assert [role for role in ("scaler", "scaled_out_by") if getattr(group, role)] == roles
    assert group.is_scaled or not roles
