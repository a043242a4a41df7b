"""Runs all rules on one group, to test that each mistake gives exactly one finding."""

import pytest

from tests.support.checking import found_ids
from tests.support.linting import errors, ids, lint, ours
from tests.support.templates import group_template

LOAD_BALANCED = {"LoadBalancerNames": "[web]", "HealthCheckType": "ELB", "HealthCheckGracePeriod": 300}
REPLACED = "UpdatePolicy: {AutoScalingReplacingUpdate: {WillReplace: true}}"
TERMINATING = "LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'"
TOPIC = "'arn:aws:sns:us-east-1:123456789012:drain'"
ROLE = "'arn:aws:iam::123456789012:role/drain'"
REQUIREMENTS = "InstanceRequirements: {VCpuCount: {Min: 2}, MemoryMiB: {Min: 4096}}"
KEEPS_SIZES = "AutoScalingScheduledAction: {IgnoreUnmodifiedGroupSizeProperties: true}"


def rolling(settings, other_policy=KEEPS_SIZES):
    return {"attributes": f"UpdatePolicy: {{AutoScalingRollingUpdate: {{{settings}}}, {other_policy}}}"}


def replaced(creation):
    return {"attributes": f"{REPLACED}\nCreationPolicy: {{{creation}}}", **LOAD_BALANCED}


def attached(kind, settings):
    properties = f"{{AutoScalingGroupName: !Ref Web, {settings}}}"
    return {"resources": f"Attached: {{Type: 'AWS::AutoScaling::{kind}', Properties: {properties}}}"}


def mixed(*overrides):
    template = "LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}"
    listed = ", ".join(f"{{{override}}}" for override in overrides)
    policy = f"{{LaunchTemplate: {{{template}, Overrides: [{listed}]}}}}"
    return {"LaunchTemplate": None, "MixedInstancesPolicy": policy}


def weighted(weight):
    return mixed(f"InstanceType: m6i.large, WeightedCapacity: '{weight}'")


SCHEDULED = attached("ScheduledAction", "Recurrence: 0 7 * * *, MinSize: 3")
LAUNCH_HOOK = attached("LifecycleHook", "LifecycleTransition: 'autoscaling:EC2_INSTANCE_LAUNCHING'")


@pytest.mark.parametrize(
    "settings",
    [
        rolling("WaitOnResourceSignal: true"),
        rolling("Pausetime: PT5M"),
        rolling("MaxBatchSize: 2, MinInstanceInService: 2"),
        rolling("MinInstancesInService: 4", other_policy="AutoScalingReplacingUpdate: {Willreplace: true}"),
        rolling("PauseTime: PT5M, SuspendProcess: [ScheduledActions]") | SCHEDULED,
        rolling("PauseTime: PT5M, SuspendProcesses: [ScheduledAction]") | SCHEDULED,
        replaced("ResourceSignals: {Count: 2}"),
        attached("ScheduledAction", "Recurrence: 0 7 * * *, Minsize: 3"),
        attached("LifecycleHook", f"{TERMINATING}, NotificationTargetARN: {TOPIC}, RoleArn: {ROLE}"),
        attached("LifecycleHook", f"{TERMINATING}, NotificationTargetArn: {TOPIC}, RoleARN: {ROLE}"),
        mixed(
            "InstanceType: m6i.large, WeightedCapacity: '1'", "InstanceType: m5.large, Weightedcapacity: '1'"
        ),
        {"VPCZoneIdentifier": None, "SubnetIds": "[subnet-0123456789abcdef0]"},
    ],
)
def test_a_misspelling_is_left_to_cfn_lint(settings):
    matches = lint(group_template(**settings))
    assert errors(matches)
    assert ids(ours(matches)) == []


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (replaced("ResourceSignal: {Count: -1}"), "W9503"),
        (
            LOAD_BALANCED
            | {
                "HealthCheckGracePeriod": None,
                "LifecycleHookSpecificationList": "[{LifecycleHookName: up, LifecycleTransition: LAUNCHING}]",
            },
            "E9504",
        ),
        (
            rolling("PauseTime: PT5M")
            | {"InstanceMaintenancePolicy": "{MinHealthyPercentage: 100, MaxHealthyPercentage: -1}"},
            "W9555",
        ),
        (
            {"attributes": "UpdatePolicy: {AutoScalingInstanceRefresh: {Strategy: Rolling}}"}
            | LOAD_BALANCED
            | mixed(f"InstanceType: m6i.large, {REQUIREMENTS}"),
            "E9564",
        ),
    ],
)
def test_an_invalid_value_causes_no_further_findings(settings, cause):
    assert found_ids(group_template(**settings), "--include-checks=I") == [cause]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        (rolling("MaxBatchSize: 2") | weighted(1), ["W9513"]),
        (rolling("MaxBatchSize: 4") | weighted(2) | {"MinSize": "'4'"}, ["W9513"]),
        (rolling("MaxBatchSize: 2") | weighted(2) | LOAD_BALANCED, ["W9513"]),
        (rolling("MaxBatchSize: 2") | weighted(2), []),
        (rolling("MaxBatchSize: 2") | weighted(2) | LOAD_BALANCED | {"MaxSize": "'2'"}, []),
        (rolling("MaxBatchSize: 2") | weighted(2) | {"MinSize": "'4'"}, []),
        (LAUNCH_HOOK | {"DesiredCapacity": "!ImportValue size"}, ["I9573"]),
        (LAUNCH_HOOK | {"DesiredCapacity": "!ImportValue size", "MinSize": "'0'"}, []),
        (replaced("") | {"LoadBalancerNames": "!Split [',', !ImportValue balancers]"}, ["W9506"]),
    ],
)
def test_faults_are_found_despite_weights_and_imports(settings, expected):
    assert found_ids(group_template(**settings), "--include-checks=I") == expected
