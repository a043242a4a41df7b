"""Tests each limit rule alone, on invalid values and on values that are just valid."""

import pytest

from cfnlint_asg.check.catalogue import load_rule
from tests.support.launch_templates import NO_VALUE, launching
from tests.support.selected_rules import assert_reports, cases
from tests.support.templates import group_of, group_template

FUNCTION = "'arn:aws:lambda:us-east-1:1:function:pick'"
RESERVATION = "{CapacityReservationPreference: %s, CapacityReservationTarget: {CapacityReservationIds: %s}}"


def update_policy(name, settings):
    return group_template(attributes=f"UpdatePolicy: {{AutoScaling{name}: {{{settings} }}}}")


def rolling(settings):
    return update_policy("RollingUpdate", settings)


def alarms(listed):
    return update_policy(
        "InstanceRefresh", f"Strategy: Rolling, Preferences: {{AlarmSpecification: {{Alarms: {listed} }}}}"
    )


def signal(settings):
    return group_template(attributes=f"CreationPolicy: {{ResourceSignal: {{{settings} }}}}")


def attached(kind, settings):
    properties = f"{{AutoScalingGroupName: !Ref Web, {settings} }}"
    return group_template(
        resources=f"Attached: {{Type: 'AWS::AutoScaling::{kind}', Properties: {properties}}}"
    )


def metric(name):
    return group_template(MetricsCollection=f"[{{Granularity: 1Minute, Metrics: [{name} ]}}]")


CASES = {
    "E9502": [
        (rolling("MaxBatchSize: '2.0'"), ""),
        (rolling("MaxBatchSize: '2.5'"), "E"),
        (rolling("MaxBatchSize: ' 2 '"), ""),
        (rolling("MaxBatchSize: two"), "E"),
        (rolling("MaxBatchSize: [2]"), "E: to a list"),
        (rolling("MaxBatchSize: null"), "E: to null"),
        (rolling("MaxBatchSize: {Fn::Transform: {Name: 'AWS::Include'}}"), ""),
        (rolling("WaitOnResourceSignals: 'True'"), ""),
        (rolling("WaitOnResourceSignals: maybe"), "E"),
        (rolling("SuspendProcesses: [null]"), "E: lists null"),
        (rolling("SuspendProcesses: ['']"), ""),
        (rolling("Pause: PT1M"), "W: the unknown key Pause"),
        (rolling("Pause: null"), "W: the unknown key Pause"),
        (rolling(f"Pause: {NO_VALUE}"), ""),
        (update_policy("InstanceRefresh", "Preferences: {}"), "E: has no Strategy"),
        (alarms("[]"), "W: an empty Alarms list"),
        (alarms("[" + "a, " * 10 + f"{NO_VALUE} ]"), ""),
        (alarms("[" + "a, " * 11 + "]"), "E: has 11 items"),
        (alarms("[" + "a, " * 11 + "{Fn::Transform: {Name: 'AWS::Include'}}]"), ""),
    ],
    "E9503": [(signal("Count: two"), "E"), (signal("Count: -1"), "W"), (signal("Timeout: PT12H"), "")],
    "E9504": [
        (launching(distribution="SpotMaxPrice: ''"), ""),
        (launching(distribution="SpotMaxPrice: cheap"), "E"),
        (
            launching(overrides="[{InstanceType: a, WeightedCapacty: '2'}]"),
            "E: the unknown key WeightedCapacty",
        ),
        (launching(overrides="[{InstanceType: a, WeightedCapacty: '2', WeightedCapacity: '2'}]"), ""),
        (launching(overrides=f"[{{InstanceType: a, WeightedCapacty: {NO_VALUE} }}]"), ""),
        (launching(overrides="[{InstanceType: a, Weight: '2'}]"), ""),
        (launching(DesiredCapacityType="vcpu"), "E: without InstanceRequirements"),
        (launching(DesiredCapacityType="units"), ""),
        (group_template(DesiredCapacityType="vcpu"), ""),
        (group_template(AutoScalingGroupName="!Sub '${AWS::StackName}:web'"), "E"),
        (group_template(TerminationPolicies=f"[{FUNCTION}, Default]"), ""),
        (group_template(TerminationPolicies=f"[Default, {FUNCTION}]"), "E: after another"),
        (
            group_template(
                TerminationPolicies=f"[Default, {FUNCTION}, {{Fn::Transform: {{Name: 'AWS::Include'}}}}]"
            ),
            "",
        ),
        (group_template(CapacityReservationSpecification=RESERVATION % ("none", "[cr-1]")), "E"),
        (group_template(CapacityReservationSpecification=RESERVATION % ("none", "[]")), ""),
        (group_template(CapacityReservationSpecification=RESERVATION % ("default", "[cr-1]")), "W"),
        (
            group_template(
                CapacityReservationSpecification=RESERVATION % ("capacity-reservations-only", "[cr-1]")
            ),
            "",
        ),
        (
            launching(
                distribution="DistributionSegments: [{}]",
                CapacityReservationSpecification=RESERVATION % ("default", "[cr-1]"),
            ),
            "",
        ),
        (attached("LifecycleHook", "RoleArn: role"), "E: the unknown key RoleArn"),
        (attached("ScheduledAction", "Recurence: 0 8 * * *"), "E: the unknown key Recurence"),
        (attached("WarmPool", "Minsize: 1"), ""),
        (group_template(TerminationPolicies=f"[{FUNCTION}, {FUNCTION}]"), "E"),
    ],
    "E9509": [
        (metric("GroupInServiceInstance"), "E: Write GroupInServiceInstances"),
        (metric("GroupBrandNewInstances"), "W: no known group metric"),
        (metric("CPUUtilization"), "E: Remove it"),
        (metric("''"), ""),
        (metric("GroupInServceInstances"), "E: Write GroupInServiceInstances"),
    ],
}


@cases(CASES)
def test_limit_rule(rule_id, text, expected):
    assert_reports(text, rule_id, expected)


@pytest.mark.parametrize(
    ("rule_id", "text", "is_about_shape"),
    [
        ("E9502", rolling("MaxBatchSize: 101"), False),
        ("E9502", rolling("MaxBatchSize: two"), True),
        ("E9502", rolling("Pause: PT1M"), True),
        ("E9503", signal("Count: two"), True),
        ("E9504", group_template(Cooldown="[1]"), True),
        ("E9504", group_template(Cooldown="null"), True),
        ("E9504", launching(overrides="[{WeightedCapacty: '2'}]"), True),
        ("E9566", group_template(VPCZoneIdentifier=None, Subnets="[subnet-1]"), True),
        ("E9566", group_template(VPCZoneIdentifier=None), False),
    ],
    ids=lambda value: value if len(str(value)) < 6 else "",
)
def test_wrong_types_and_unknown_keys_are_marked_as_left_to_cfn_lint(rule_id, text, is_about_shape):
    assert {finding.about_shape for finding in load_rule(rule_id).check(group_of(text))} == {is_about_shape}
