"""Tests that an invalid value is reported exactly once, by cfn-lint or by this pack, in any version."""

import pytest

from tests.support.linting import errors, lint
from tests.support.templates import group_template

HEAD = """
    Parameters:
      Env: {Type: String}
    Conditions:
      IsProd: !Equals [!Ref Env, prod]
"""
LAUNCHING = "LifecycleTransition: 'autoscaling:EC2_INSTANCE_LAUNCHING'"
STEP = "{{MetricIntervalLowerBound: {0}, MetricIntervalUpperBound: {1}, ScalingAdjustment: 1}}"


def attached(kind, settings):
    properties = f"{{AutoScalingGroupName: !Ref Web, {settings}}}"
    return {"resources": f"Attached: {{Type: 'AWS::AutoScaling::{kind}', Properties: {properties}}}"}


def maintenance(least, most):
    return {"InstanceMaintenancePolicy": f"{{MinHealthyPercentage: {least}, MaxHealthyPercentage: {most}}}"}


def steps(count):
    ends = [*range(1, count), "!Ref AWS::NoValue"]
    listed = ", ".join(STEP.format(start, end) for start, end in enumerate(ends))
    settings = f"PolicyType: StepScaling, AdjustmentType: ChangeInCapacity, StepAdjustments: [{listed}]"
    return attached("ScalingPolicy", settings)


@pytest.mark.parametrize(
    "settings",
    [
        maintenance(101, 200),
        maintenance(-2, 100),
        maintenance(100, 201),
        maintenance(100, "'201'"),
        maintenance(50, 99),
        maintenance(100, "!If [IsProd, 201, 200]"),
        {"HealthCheckType": "'EC2,ELB'"},
        {"Tags": "[{Key: 'aws:team', Value: web, PropagateAtLaunch: true}]"},
        attached("WarmPool", "PoolState: Stop"),
        {"MaxInstanceLifetime": "a-day"},
        attached("LifecycleHook", "LifecycleTransition: launching"),
        attached("LifecycleHook", f"{LAUNCHING}, DefaultResult: PROCEED"),
        attached("LifecycleHook", f"{LAUNCHING}, DefaultResult: !If [IsProd, PROCEED, ABANDON]"),
        attached("LifecycleHook", f"{LAUNCHING}, HeartbeatTimeout: 7201"),
        attached("ScheduledAction", "MinSize: -1, Recurrence: 0 8 * * *"),
        steps(21),
        {"MinSize": "'5'"},
        {"MinSize": "!If [IsProd, '5', '1']"},
    ],
    ids=lambda settings: str(*settings.values())[-50:],
)
def test_reported_exactly_once(settings):
    assert len(errors(lint(group_template(HEAD, **settings)))) == 1


def test_twenty_steps_are_allowed():
    assert errors(lint(group_template(**steps(20)))) == []
